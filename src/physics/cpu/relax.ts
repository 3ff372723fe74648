// The response to one contact. For a single point with arms r, the impulse along the normal n is
//
//     j = -(1 + e) vn / (1/m1 + 1/m2 + (r1 × n) · I1⁻¹ (r1 × n) + (r2 × n) · I2⁻¹ (r2 × n))
//
// A manifold's points take turns at this. Coulomb friction acts at their middle.
import {
  add,
  addScaled,
  clamp,
  cross,
  dot,
  flatten,
  length,
  scale,
  sub,
  unit,
  type Vec3,
  zero,
} from '../../base/vector.ts';
import { scaleMatrix, transform, uniform } from '../matrix.ts';
import { DT } from '../settings.ts';
import { TUNING } from '../tuning.ts';
import { openingSpeeds, relativeVelocity } from './contact.ts';
import type { Contact, Motion } from './state.ts';

/** The track. */
export const STILL: Motion = Object.freeze({
  velocity: zero(),
  angularVelocity: zero(),
  inverseMass: 0,
  inverseInertia: uniform(0),
  push: zero(),
  shift: zero(),
  bendTime: 1,
});

/** A copy of a body with one part in `parts` of its mass. */
export const share = (motion: Motion, parts: number): Motion => ({
  ...motion,
  inverseMass: motion.inverseMass * parts,
  inverseInertia: scaleMatrix(motion.inverseInertia, parts),
});

export function receive(motion: Motion, arm: Vec3, impulse: Vec3, couple: Vec3, sign: number): void {
  if (motion.inverseMass === 0) return;
  motion.velocity = addScaled(motion.velocity, impulse, sign * motion.inverseMass);
  motion.angularVelocity = addScaled(
    motion.angularVelocity,
    transform(motion.inverseInertia, add(cross(arm, impulse), couple)),
    sign,
  );
}

function exchange(contact: Contact, a: Motion, b: Motion, impulse: Vec3, couple: Vec3): void {
  contact.impulse = add(contact.impulse, impulse);
  contact.couple = add(contact.couple, couple);
  receive(a, contact.armA, impulse, couple, -1);
  receive(b, contact.armB, impulse, couple, 1);
}

/** The change of relative speed along `way` at one offset from the middle, for a unit impulse at another. */
function response(contact: Contact, a: Motion, b: Motion, way: Vec3, at: Vec3, from: Vec3): number {
  const turning = (motion: Motion, arm: Vec3) =>
    dot(cross(add(arm, at), way), transform(motion.inverseInertia, cross(add(arm, from), way)));
  return a.inverseMass + b.inverseMass + turning(a, contact.armA) + turning(b, contact.armB);
}

/** The changes of load that keep each point from closing faster than its allowance, and the speeds that they leave. */
function pressPoints(contact: Contact, a: Motion, b: Motion, allowances: number[]) {
  const { spots, normal, loads } = contact;
  const responses = spots.map((from) => spots.map((at) => response(contact, a, b, normal, at, from)));
  const before = openingSpeeds(contact, a, b);
  const after = [...before];
  const changes = spots.map(() => 0);
  for (let sweep = 0; sweep < (spots.length === 1 ? 1 : TUNING.MANIFOLD_SWEEPS); sweep++) {
    for (let i = 0; i < spots.length; i++) {
      const change = Math.max(-(after[i] + allowances[i]) / responses[i][i], -(loads[i] + changes[i]));
      changes[i] += change;
      for (let k = 0; k < spots.length; k++) after[k] += responses[i][k] * change;
    }
  }
  return { changes, before, after };
}

function applyLoads(contact: Contact, a: Motion, b: Motion, changes: number[]): void {
  const { spots, normal } = contact;
  contact.loads = contact.loads.map((load, i) => load + changes[i]);
  const moment = spots.reduce((sum, spot, i) => addScaled(sum, spot, changes[i]), zero());
  exchange(
    contact,
    a,
    b,
    scale(
      normal,
      changes.reduce((sum, change) => sum + change),
    ),
    cross(moment, normal),
  );
}

/** Opposes sliding, and twisting for a manifold, with no more than the load allows. */
function rub(contact: Contact, a: Motion, b: Motion): void {
  if (contact.friction === 0) return;
  const { normal, spots } = contact;
  const limit = contact.friction * Math.max(dot(contact.impulse, normal), 0);
  const slip = flatten(relativeVelocity(contact, a, b), normal);
  const held = flatten(contact.impulse, normal);
  const wanted = addScaled(held, slip, -1 / response(contact, a, b, unit(slip, normal), zero(), zero()));
  exchange(contact, a, b, sub(scale(wanted, Math.min(1, limit / Math.max(length(wanted), 1e-20))), held), zero());
  if (spots.length === 1) return;
  const most = (limit * spots.reduce((sum, spot) => sum + length(spot), 0)) / 6;
  const twist = dot(contact.couple, normal);
  const ease = dot(normal, add(transform(a.inverseInertia, normal), transform(b.inverseInertia, normal)));
  const spin = dot(sub(b.angularVelocity, a.angularVelocity), normal);
  exchange(contact, a, b, zero(), scale(normal, clamp(twist - spin / Math.max(ease, 1e-12), -most, most) - twist));
}

/**
 * Stops the points that arrive first, then gives back `restitution` of that again. The loads are first scaled to
 * where they leave the least kinetic energy, so that doubling them can never add any.
 */
export function bounce(contact: Contact, a: Motion, b: Motion, restitution: number): void {
  const arrivals = openingSpeeds(contact, a, b).map(
    (speed, i) => contact.gaps[i] + Math.min(speed, 0) * contact.time * DT,
  );
  const { changes, before, after } = pressPoints(
    contact,
    a,
    b,
    arrivals.map((gap) => (gap < TUNING.SLOP ? 0 : 1e9)),
  );
  const work = changes.reduce((sum, change, i) => sum - change * before[i], 0);
  const stiffness = changes.reduce((sum, change, i) => sum + change * (after[i] - before[i]), 0);
  const gain = stiffness > 1e-20 ? ((1 + restitution) * Math.max(work, 0)) / stiffness : 0;
  applyLoads(
    contact,
    a,
    b,
    changes.map((change) => change * gain),
  );
  rub(contact, a, b);
}

/** One pass: a gap may close within the step but no further, and what overlap would remain is pushed apart. */
export function relax(contact: Contact, a: Motion, b: Motion): void {
  const { gaps, normal } = contact;
  const { changes, after } = pressPoints(
    contact,
    a,
    b,
    gaps.map((gap) => Math.max(gap, 0) / DT),
  );
  applyLoads(contact, a, b, changes);
  rub(contact, a, b);

  const depth = -Math.min(...gaps.map((gap, i) => gap + after[i] * DT)) - TUNING.SLOP;
  const wanted = Math.min(depth, depth * TUNING.PUSH_FRACTION, TUNING.MAX_PUSH);
  const change = Math.max((wanted - dot(sub(b.push, a.push), normal)) / (a.inverseMass + b.inverseMass), -contact.push);
  contact.push += change;
  a.push = addScaled(a.push, normal, -change * a.inverseMass);
}

export function forget(contact: Contact): void {
  contact.impulse = zero();
  contact.couple = zero();
  contact.loads = contact.loads.map(() => 0);
}
