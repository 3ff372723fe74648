import { rotate, scale, sub, unrotate } from '../../base/vector.ts';
import { HEAVY_BODIES } from '../../items/litter/heavy.ts';
import { packLook } from '../../items/looks.ts';
import type { World } from '../../karts/world.ts';
import type { Handle } from '../../physics/bodies.ts';
import { DT, TICKS_PER_SECOND } from '../../physics/settings.ts';
import { angleAt, MACHINES, posesAt } from '../../track/set-pieces/machines.ts';
import type { Mechanism } from '../../track/set-pieces/set-piece.ts';
import type { Obstacle } from './obstacle.ts';

/** Drives a mechanism's parts, which are fixed bodies. Their poses follow from the tick alone. */
export class MechanismDrive {
  readonly obstacle: Obstacle;
  readonly bodies: (Handle | null)[];

  constructor(
    private readonly world: World,
    private readonly mechanism: Mechanism,
  ) {
    const { kind, position, orientation, halfWidth } = mechanism;
    const poses = posesAt(mechanism, world.tick * DT);
    this.bodies = MACHINES[kind].parts.map(([part], i) => {
      const { body, model } = HEAVY_BODIES[part];
      return world.spawn({ ...body, ...poses[i], look: packLook(model) });
    });
    const sway = (seconds: number) => {
      const [ball] = posesAt(mechanism, world.tick * DT + seconds);
      return -unrotate(orientation, sub(ball.position, position))[0];
    };
    this.obstacle =
      kind === 'wrecking-ball'
        ? { position, halfWidth: HEAVY_BODIES.wreckingBall.model.reach, yields: false, sway }
        : { position, halfWidth: MACHINES[kind].swath ?? halfWidth, yields: false };
  }

  /** Sets the motion that takes each part to its pose after the next step. */
  tick(): void {
    const { world, mechanism } = this;
    const { axis, period } = MACHINES[mechanism.kind];
    const times = [world.tick * DT, (world.tick + 1) * DT];
    const [now, next] = times.map((seconds) => posesAt(mechanism, seconds));
    const [from, to] = times.map((seconds) => angleAt(mechanism, seconds));
    const angularVelocity = scale(rotate(mechanism.orientation, axis), (to - from) / DT);
    // Once a beat, what rounding has added up is put right.
    const resets = world.tick % (period * TICKS_PER_SECOND) === 0;
    this.bodies.forEach((body, i) => {
      if (body === null) return;
      const motion = { body, velocity: scale(sub(next[i].position, now[i].position), 1 / DT), angularVelocity };
      world.command(resets ? { type: 'teleport', ...motion, ...now[i] } : { type: 'setMotion', ...motion });
    });
  }
}
