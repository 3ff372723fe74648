// Rigid bodies as the solver sees them.
import { add, addScaled, cross, scale, sub, type Vec3, zero } from '../../base/vector.ts';
import { NONE } from '../flags.ts';
import { type Mat3, scaleMatrix, transform, uniform } from '../matrix.ts';
import type { BodyStatus, State } from '../state.ts';
import { TUNING } from '../tuning.ts';
import type { Constraint, ContactConstraint, Mass, Motion, SolverBody, Wrench } from './records.ts';

export const STILL: Motion = { velocity: zero(), angularVelocity: zero() };
export const NO_WRENCH: Wrench = { impulse: zero(), couple: zero() };

export const solverBody = (
  { velocity, angularVelocity }: Motion,
  inverseMass = 0,
  inverseInertia: Mat3 = uniform(0),
): SolverBody => ({
  velocity,
  angularVelocity,
  inverseMass,
  inverseInertia,
  weight: 0,
  engaged: false,
  free: STILL,
  shift: STILL,
  firstBounceTime: 1,
  bounceTime: 0,
  push: STILL,
});

const WORLD = solverBody(STILL);

/** The track, and any body that has no part in this step's solve, stand still. */
export const solverBodyOf = (state: State, slot: number): SolverBody =>
  (slot !== NONE && state.statuses[slot].solver) || WORLD;

export function setMotion(body: Motion, { velocity, angularVelocity }: Motion): void {
  body.velocity = velocity;
  body.angularVelocity = angularVelocity;
}

/** The change of a body's motion from a wrench at `arm`. */
export const changeOf = (mass: Mass, arm: Vec3, { impulse, couple }: Wrench): Motion => ({
  velocity: scale(impulse, mass.inverseMass),
  angularVelocity: transform(mass.inverseInertia, add(cross(arm, impulse), couple)),
});

/** `motion` plus `times` a change. */
export const changed = (motion: Motion, change: Motion, times: number): Motion => ({
  velocity: addScaled(motion.velocity, change.velocity, times),
  angularVelocity: addScaled(motion.angularVelocity, change.angularVelocity, times),
});

/** `wrench` plus `times` another. */
export const added = (wrench: Wrench, other: Wrench, times: number): Wrench => ({
  impulse: addScaled(wrench.impulse, other.impulse, times),
  couple: addScaled(wrench.couple, other.couple, times),
});

/** The motion of b against a, at the ends of their arms. */
export const relativeMotion = (a: Motion, armA: Vec3, b: Motion, armB: Vec3): Motion => ({
  velocity: sub(add(b.velocity, cross(b.angularVelocity, armB)), add(a.velocity, cross(a.angularVelocity, armA))),
  angularVelocity: sub(b.angularVelocity, a.angularVelocity),
});

/**
 * Mass splitting (Tonge, Benevolenski and Voroshilov, 2012): constraints are solved side by side, each with a share of
 * each body's mass, so that together they cannot overshoot. A share is in proportion to the constraint's reduced mass.
 */
export function claimMass(constraint: Constraint): void {
  const bodies = [constraint.bodyA, constraint.bodyB];
  const sum = bodies[0].inverseMass + bodies[1].inverseMass;
  constraint.weights = bodies.map(({ inverseMass }) => Math.ceil(TUNING.WEIGHT_POINT * (inverseMass / sum)));
  for (const [side, body] of bodies.entries()) body.weight += constraint.weights[side];
}

/** Into how many parts a constraint sees the masses of a and of b split. */
export const partsFor = ({ bodyA, bodyB, weights }: Constraint): number[] =>
  [bodyA, bodyB].map(({ weight }, side) => (weights[side] > 0 ? weight / weights[side] : 1));

export function splitMasses(constraint: Constraint): Mass[] {
  return partsFor(constraint).map((parts, side) => {
    const { inverseMass, inverseInertia } = side === 0 ? constraint.bodyA : constraint.bodyB;
    return { inverseMass: inverseMass * parts, inverseInertia: scaleMatrix(inverseInertia, parts) };
  });
}

/** Most speculative contacts never push. The solvers iterate on a body only once one of its pairs has. */
export function engage(contact: ContactConstraint): void {
  if (!contact.isStatic) contact.engaged = contact.bodyA.engaged = contact.bodyB.engaged = true;
}

export const isEngaged = ({ solver, joints }: BodyStatus): boolean => joints.length > 0 || solver?.engaged === true;

export function handOver(constraint: Constraint, { impulse, couple }: Wrench): void {
  constraint.impulse = impulse;
  constraint.couple = couple;
}

/** `motion`, changed by the wrenches that some of a body's constraints hand it. */
export function handed(body: SolverBody, motion: Motion, constraints: readonly Constraint[]): Motion {
  if (constraints.length === 0) return motion;
  let { impulse, couple } = NO_WRENCH;
  for (const constraint of constraints) {
    const [sign, arm] = constraint.bodyA === body ? [-1, constraint.armA] : [1, constraint.armB];
    impulse = addScaled(impulse, constraint.impulse, sign);
    couple = addScaled(couple, add(cross(arm, constraint.impulse), constraint.couple), sign);
  }
  return changed(motion, changeOf(body, zero(), { impulse, couple }), 1);
}
