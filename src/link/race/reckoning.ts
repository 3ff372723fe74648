import { addScaled, dot, type Vec3 } from '../../base/vector.ts';
import { idleControls, type KartState } from '../../karts/karts.ts';
import { DT, MAX_LAG } from '../../physics/settings.ts';
import { Forecast } from '../../race/forecast.ts';
import { standingAt } from '../../race/racer.ts';
import type { KartPose } from '../frame.ts';

/** Ticks past which a pose says nothing of where its kart is now. */
export const HORIZON = 75;

export interface Bearing {
  position: Vec3;
  heading: number;
  /** Level. */
  velocity: Vec3;
}

export const bearingOf = ({ position, heading, course, speed }: Forecast): Bearing => ({
  position,
  heading,
  velocity: [Math.sin(course) * speed, 0, Math.cos(course) * speed],
});

/** Dead reckoning: where a remote kart is by now, if its driver has held the controls that were last heard of. */
export class Reckoning {
  readonly #forecast: Forecast;
  readonly #state: KartState;

  constructor(pose: KartPose, turning: number) {
    const { position, velocity, yawRate, drift, stun, wheel } = pose;
    const standing = standingAt(pose);
    const speed = dot(velocity, standing.forward);
    this.#state = { ...standing, position, velocity, speed, yawRate, drift, stun, steer: wheel };
    this.#forecast = new Forecast(turning);
    const controls = { ...idleControls(), ...pose.controls };
    for (let tick = 0; tick <= HORIZON + MAX_LAG; tick++) this.#forecast.record(controls);
  }

  /** `age` ticks after the pose, up to the `HORIZON`. It is negative on a machine that has fallen behind. */
  after(age: number, grip: number): Bearing {
    this.#forecast.update(this.#state, Math.max(age, 0), grip);
    const bearing = bearingOf(this.#forecast);
    return { ...bearing, position: addScaled(bearing.position, this.#state.velocity, Math.min(age, 0) * DT) };
  }
}
