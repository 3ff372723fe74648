import type { Racer } from '../../race/racer.ts';
import type { KartPose } from '../frame.ts';

export function poseOf({ kart, state, items, controls, rescue, progress, finishSeconds }: Racer): KartPose {
  const { position, velocity, forward, yawRate, steer, drift, grounded, boost, stun, pileCount, pileMass } = state;
  return {
    ...{ kart, position, velocity, yawRate, drift, grounded, boost, stun, pileCount, pileMass, progress, controls },
    heading: Math.atan2(forward[0], forward[2]),
    wheel: steer,
    protection: items.protection,
    flattened: items.flattened,
    rescue: rescue ?? -1,
    finishSeconds: finishSeconds ?? -1,
  };
}
