// Reports are up to 24 ticks old: ten metres at full speed. Steering from them would weave, so drivers steer from a
// forecast, which replays the controls sent since the report through a flat copy of the kart's handling.
import { clamp } from '../base/vector.ts';
import type { KartControls, KartState } from '../physics/karts.ts';
import { DT, MAX_LAG } from '../physics/settings.ts';
import { fullLock, HANDLING, lockOf, wheelFor } from './steering-model.ts';

const HISTORY = MAX_LAG + 1;
/** How hard a driver works against a slide. At 0 the kart runs wide on ice; past 2 it twitches. */
const COUNTERSTEER = 1;

export const wrapAngle = (angle: number): number => angle - 2 * Math.PI * Math.round(angle / (2 * Math.PI));

/** Where a kart will be when the next controls reach it. Angles are headings, which grow to the left. */
export class Forecast {
  position = [0, 0, 0];
  /** Where it points, and where it goes. They differ in a slide. */
  heading = 0;
  course = 0;
  /** Along its course; negative in reverse. */
  speed = 0;
  drift = 0;
  /** Per second: how quickly its course follows its heading. */
  #grip: number = HANDLING.grip;
  readonly #turning: number;
  readonly #sent = Array.from({ length: HISTORY }, () => ({ wheel: 0, steer: 0, drift: false }));
  #ticks = 0;

  constructor(turning: number) {
    this.#turning = turning;
  }

  /** Notes the controls of the step that is about to be taken. */
  record({ steer, drift }: KartControls): void {
    const { wheel } = this.#sent[this.#ticks % HISTORY];
    const turn = HANDLING.wheelRate * DT;
    const sent = this.#sent[++this.#ticks % HISTORY];
    sent.wheel = wheel + clamp(steer - wheel, -turn, turn);
    sent.steer = steer;
    sent.drift = drift;
  }

  /** Runs on from a state that is `age` steps old, on ground of this grip. */
  update(state: KartState, age: number, surfaceGrip: number): void {
    const { forward, velocity } = state;
    const level = Math.hypot(velocity[0], velocity[2]);
    const speed = state.speed < 0 ? -level : level;
    const tightest = fullLock(speed) * this.#turning;
    let [x, y, z] = state.position;
    let { drift, yawRate } = state;
    let heading = Math.atan2(forward[0], forward[2]);
    let slide = level > 2 ? wrapAngle(Math.atan2(velocity[0] * speed, velocity[2] * speed) - heading) : 0;
    for (let tick = this.#ticks - age + 1; tick <= this.#ticks; tick++) {
      const sent = this.#sent[tick % HISTORY];
      if (!sent.drift || speed < HANDLING.driftSpeed) drift = 0;
      else if (drift === 0 && Math.abs(sent.steer) > HANDLING.driftSteer) drift = Math.sign(sent.steer);
      const wanted = state.stun > 0 ? 0 : -speed * tightest * lockOf(sent.wheel, drift);
      yawRate += (wanted - yawRate) * HANDLING.yawResponse * DT;
      heading += yawRate * DT;
      slide -= yawRate * DT + slide * (drift === 0 ? HANDLING.grip : HANDLING.driftGrip) * surfaceGrip * DT;
      x += Math.sin(heading + slide) * speed * DT;
      z += Math.cos(heading + slide) * speed * DT;
    }
    y += velocity[1] * age * DT;
    this.position = [x, y, z];
    this.heading = heading;
    this.course = heading + slide;
    this.speed = speed;
    this.drift = drift;
    this.#grip = (drift === 0 ? HANDLING.grip : HANDLING.driftGrip) * surfaceGrip;
  }

  /** Radians from its course to a point; positive to the right. */
  bearing(point: readonly number[]): number {
    return wrapAngle(this.course - Math.atan2(point[0] - this.position[0], point[2] - this.position[2]));
  }

  range(point: readonly number[]): number {
    return Math.hypot(point[0] - this.position[0], point[2] - this.position[2]);
  }

  /**
   * The share of full lock, positive to the right, that takes it through a point. The arc to a point at range L and
   * bearing a has the curvature 2 sin(a) / L. Its course is already turning at grip × slide, and the shortfall is added.
   */
  lockToward(point: readonly number[]): number {
    const bearing = this.bearing(point);
    if (Math.abs(bearing) > Math.PI / 2) return 2 * Math.sign(bearing);
    const wanted = (2 * Math.sin(bearing)) / Math.max(this.range(point), 1);
    const present = this.speed > 5 ? (this.#grip * (this.course - this.heading)) / this.speed : wanted;
    return (wanted + COUNTERSTEER * (wanted - present)) / (fullLock(this.speed) * this.#turning);
  }

  /** The stick that takes it through a point. */
  steerToward(point: readonly number[]): number {
    return wheelFor(this.lockToward(point), this.drift);
  }
}
