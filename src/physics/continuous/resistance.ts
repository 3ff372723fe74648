// How bodies slow down and come to rest.
import {
  add,
  addScaled,
  cross,
  dot,
  flatten,
  length,
  lengthSq,
  limited,
  scale,
  sub,
  unit,
  type Vec3,
  zero,
} from '../../base/vector.ts';
import { FLAG } from '../flags.ts';
import { transform } from '../matrix.ts';
import type { Body } from '../records.ts';
import { DT } from '../settings.ts';
import { total } from '../solver/contact.ts';
import type { ContactConstraint, Motion, SolverBody } from '../solver/records.ts';
import { has, type State } from '../state.ts';
import { TUNING } from '../tuning.ts';

/** To a contact's centre of pressure, if it grips. */
function pivotOf({ armA, frame, us, vs, friction, result: { loads, grip } }: ContactConstraint): Vec3 {
  const load = total(loads);
  if (Math.hypot(grip[0], grip[1]) >= TUNING.GRIPPING * friction * load) return zero();
  const [u, v] = [us, vs].map((spots) => total(spots.map((spot, i) => spot * loads[i])) / load);
  return addScaled(addScaled(armA, frame[1], u), frame[2], v);
}

/**
 * A body that grips is braked about the pivot of its heaviest static contact, so that it stays in step with the
 * ground, and can be held on a slope.
 */
function afterRollingResistance(body: Body, solved: SolverBody, statics: ContactConstraint[]): Motion {
  const loads = statics.map(({ result }) => total(result.loads));
  const torque = body.rollingResistance * total(loads) * body.reach;
  if (torque <= 0) return solved;
  const support = statics[loads.indexOf(Math.max(...loads))];
  const [pivot, rolling] = [pivotOf(support), sub(solved.angularVelocity, support.bodyB.angularVelocity)];
  const ease = length(transform(solved.inverseInertia, unit(rolling)));
  const braking = limited(
    rolling,
    (torque * ease) / (1 + (ease * lengthSq(cross(unit(rolling), pivot))) / solved.inverseMass),
  );
  return {
    velocity: add(solved.velocity, cross(braking, pivot)),
    angularVelocity: sub(solved.angularVelocity, braking),
  };
}

/** The solved motion after rolling resistance, the speed limits and drag. */
export function resisted(body: Body, solved: SolverBody, statics: ContactConstraint[]): Motion {
  const { velocity, angularVelocity } = afterRollingResistance(body, solved, statics);
  const kept = 1 - body.drag * DT;
  return {
    velocity: scale(limited(velocity, TUNING.MAX_SPEED), kept),
    angularVelocity: scale(limited(angularVelocity, TUNING.MAX_SPIN), kept),
  };
}

/**
 * Counts a moved body's still ticks. Only a body that stays still although gravity pulls on it is supported, so only
 * such a body counts them, or settles. `free` is its velocity with gravity, before the solver.
 */
export function countStillTicks({ settings: { gravity } }: State, body: Body, free: Vec3): void {
  if (has(body, FLAG.FLAG_NEVER_SLEEPS | FLAG.FLAG_GLIDES | FLAG.FLAG_CONVEYS)) return;
  // Drag is no support.
  const falling = scale(addScaled(free, gravity, -0.1 * DT), 1 - body.drag * DT);
  const supported = dot(sub(body.velocity, falling), gravity) < 0;
  const rimSpeed = length(body.velocity) + length(body.angularVelocity) * body.reach;
  const still = rimSpeed < TUNING.SLEEP_SPEED && length(body.travel) < TUNING.SLEEP_SPEED * DT;
  const change = dot(sub(body.velocity, addScaled(free, gravity, -DT)), unit(body.velocity));
  const settles = has(body, FLAG.FLAG_SETTLES);
  const waits = body.stillTicks >= TUNING.SLEEP_TICKS - Number(!settles && Math.abs(change) > TUNING.SLEEP_CHANGE);
  body.stillTicks = still && supported ? body.stillTicks + Number(!waits) : 0;
  if (settles && supported && rimSpeed < TUNING.SETTLING_SPEED) {
    body.velocity = scale(body.velocity, 1 - TUNING.SETTLING);
    body.angularVelocity = scale(body.angularVelocity, 1 - TUNING.SETTLING);
  }
}

/**
 * Friction on a ball that touches the track, changing its velocity by `limit` at most. Two sevenths of the slip is what
 * it takes to make a solid ball roll.
 */
export function rollAlong(motion: Motion, normal: Vec3, radius: number, limit: number): void {
  const arm = scale(normal, -radius);
  const slip = flatten(add(motion.velocity, cross(motion.angularVelocity, arm)), normal);
  const change = limited(scale(slip, -2 / 7), limit);
  motion.velocity = add(motion.velocity, change);
  motion.angularVelocity = addScaled(motion.angularVelocity, cross(arm, change), 2.5 / radius ** 2);
}
