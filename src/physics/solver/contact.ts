// Making a contact's record from points.
import { add, cross, distance, dot, scale, sub, unit, type Vec3, zero } from '../../base/vector.ts';
import type { ContactPoint } from '../narrowphase/manifold.ts';
import type { State } from '../state.ts';
import { TUNING } from '../tuning.ts';
import type { ContactConstraint, ContactImpulses, Manifold } from './records.ts';
import { claimMass, solverBodyOf } from './solver-body.ts';

/** The normal, and two tangents whose cross product it is. */
export function frameOf(normal: Vec3): Vec3[] {
  const u = unit(cross(normal, Math.abs(normal[1]) > 0.6 ? [0, 0, 1] : [0, 1, 0]));
  return [normal, u, cross(normal, u)];
}

/** `centerA` and `centerB` are the centres of mass at the moment for which the points were found. */
export function manifoldOf(normal: Vec3, points: ContactPoint[], centerA: Vec3, centerB: Vec3): Manifold {
  const middle = scale(points.map(({ point }) => point).reduce(add), 1 / points.length);
  const single = points.every(({ point }) => distance(point, middle) < 1e-3);
  const spots = single ? [zero()] : points.map(({ point }) => sub(point, middle));
  const gaps = points.map(({ gap }) => gap);
  const frame = frameOf(normal);
  return {
    frame,
    armA: sub(middle, centerA),
    armB: sub(middle, centerB),
    us: spots.map((spot) => dot(spot, frame[1])),
    vs: spots.map((spot) => dot(spot, frame[2])),
    gaps: single ? [Math.min(...gaps)] : gaps,
  };
}

export const noImpulses = ({ gaps }: Manifold): ContactImpulses => ({ loads: gaps.map(() => 0), grip: [0, 0, 0] });

type Surfaces = Pick<ContactConstraint, 'shapes' | 'material' | 'friction' | 'restitution' | 'surfaceVelocity'>;

/** Makes a record, and lists it with its bodies. */
export function addContact(
  state: State,
  a: number,
  b: number,
  manifold: Manifold,
  surfaces: Surfaces,
): ContactConstraint {
  const bodyB = solverBodyOf(state, b);
  const none = noImpulses(manifold);
  const { frame, armA, armB, us, vs, gaps } = manifold;
  const { shapes, material, friction, restitution, surfaceVelocity } = surfaces;
  const contact: ContactConstraint = {
    a,
    b,
    bodyA: solverBodyOf(state, a),
    bodyB,
    isStatic: bodyB.inverseMass === 0,
    frame,
    armA,
    armB,
    us,
    vs,
    gaps,
    shapes,
    material,
    friction,
    restitution,
    surfaceVelocity,
    impulse: zero(),
    couple: zero(),
    weights: [0, 0],
    bounces: 0,
    deferred: false,
    engaged: false,
    bearer: null,
    result: none,
    guess: none,
    impactSpeed: 0,
    bounceImpulse: 0,
    startGap: 0,
    startSpeed: 0,
    wantedPush: 0,
    push: 0,
  };
  if (contact.isStatic) {
    state.statuses[a].statics.unshift(contact);
  } else {
    for (const slot of [a, b]) state.statuses[slot].pairs.push(contact);
    claimMass(contact);
  }
  return contact;
}

export const total = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0);

/**
 * How far the position solver is to part two shapes that the velocities would leave `endGap` apart. It allows no new
 * overlap beyond the slop, and takes back a part of what there was.
 */
export function pushWanted(startGap: number, endGap: number): number {
  const depth = Math.max(-startGap - TUNING.SLOP, 0);
  return Math.min(depth * TUNING.PUSH_FRACTION, TUNING.MAX_PUSH) - depth - TUNING.SLOP - endGap;
}

/**
 * The same, where one body bears the other. A heavy load sinks while the velocity solver takes it up. It is lifted back
 * slowly, or it would spring clear and fall again, unless it has sunk deep.
 */
export function liftWanted(endGap: number): number {
  const depth = -endGap - TUNING.SLOP;
  return Math.min(depth, depth * TUNING.LIFT_FRACTION) + Math.max(depth - TUNING.LIFT_DEPTH, 0) * TUNING.PUSH_FRACTION;
}
