// Starts each contact from what the last step found, and keeps what this one finds. A body keeps its heaviest loads
// itself, so they last while it sleeps.
import {
  add,
  addScaled,
  clamp,
  cross,
  dot,
  flatten,
  length,
  lengthSq,
  sub,
  unit,
  type Vec3,
} from '../../base/vector.ts';
import { NONE } from '../flags.ts';
import type { CachedImpulse } from '../records.ts';
import { DT } from '../settings.ts';
import type { State } from '../state.ts';
import { TUNING } from '../tuning.ts';
import { type Approach, approachOf } from './bounce.ts';
import { liftWanted, pushWanted, total } from './contact.ts';
import { rowSpeeds, wrenchOf } from './contact-rows.ts';
import { unite } from './islands.ts';
import type { ContactConstraint, ContactImpulses, SolverBody } from './records.ts';
import { added, engage, handOver, NO_WRENCH } from './solver-body.ts';

function keyOf({ b, frame, shapes }: ContactConstraint): number {
  if (b !== NONE) return (Math.imul(shapes[0], 0x9e3779b1) + shapes[1]) >>> 0;
  const cell = frame[0].map((part) => Math.round(4 * part) + 4);
  return ~dot(cell, [1, 9, 81]) >>> 0;
}

const heaviestFirst = (a: CachedImpulse, b: CachedImpulse): number => b.load - a.load || b.key - a.key;

function recall(state: State, contact: ContactConstraint): CachedImpulse | undefined {
  const key = keyOf(contact);
  const caches = contact.isStatic
    ? state.impulseCaches[contact.a]
    : state.impulseCaches[contact.a].concat(state.impulseCaches[contact.b]);
  return caches.filter((entry) => entry.key === key).sort(heaviestFirst)[0];
}

/**
 * The solver makes a stack a little springy, so a contact that bears a load ignores the smallest movements:
 * - It keeps the offset between its bodies until they have really shifted, as Box3D's recycled contacts keep their
 *   anchors. A tall, springy stack would otherwise buckle under its own weight.
 * - A corner that has only just lifted counts as touching. Letting it fall back would pump up the stack's rocking.
 */
function hold(contact: ContactConstraint, offset: Vec3): void {
  const { armA, armB, frame, gaps } = contact;
  const arm = Math.min(length(armA), length(armB));
  const drift = flatten(sub(sub(armA, armB), offset), frame[0]);
  if (length(drift) < TUNING.OFFSET_SLACK * arm) {
    contact.armA = addScaled(armA, drift, -0.5);
    contact.armB = addScaled(armB, drift, 0.5);
  }
  contact.gaps = gaps.map((gap) => gap - clamp(gap, 0, Math.min(TUNING.GAP_SLACK * arm, TUNING.SLOP)));
}

/**
 * The normal part of a cached impulse is shared among the new points by least squares, so that its centre of pressure
 * stays where it was and points need no identity from step to step.
 */
function resumed({ frame, armA, us, vs, friction }: ContactConstraint, cached: CachedImpulse): ContactImpulses {
  const [normal, alongU, alongV] = frame.map((axis) => dot(cached.impulse, axis));
  const load = Math.max(normal, 0);
  const gripping = (twist: number) => (friction > 0 ? [alongU, alongV, twist] : [0, 0, 0]);
  if (us.length === 1) return { loads: [load], grip: gripping(0) };
  // Solve S x = moment in the contact plane, where S = Σ spot spotᵀ, eased so that points in a line do no harm.
  const couple = sub(cached.torque, cross(armA, cached.impulse));
  const [twist, aboutU, aboutV] = frame.map((axis) => dot(couple, axis));
  const [uu, uv, vv] = [
    [us, us],
    [us, vs],
    [vs, vs],
  ].map(([x, y]) => total(x.map((part, i) => part * y[i])));
  const [easedU, easedV] = [uu, vv].map((square) => square + 1e-5 * (uu + vv));
  const determinant = Math.max(easedU * easedV - uv * uv, 1e-30);
  const [slopeU, slopeV] = [
    (-aboutV * easedV - aboutU * uv) / determinant,
    (aboutU * easedU + aboutV * uv) / determinant,
  ];
  const shares = us.map((along, i) => Math.max(load / 4 + along * slopeU + vs[i] * slopeV, 0));
  const sum = Math.max(total(shares), 1e-20);
  return { loads: shares.map((share) => (share * load) / sum), grip: gripping(twist) };
}

/**
 * An impact that the rounds of bounces did not reach waits for the next step, where stopping it now would cost its
 * bounce. Only the position solver keeps those bodies apart. A light body that has bounced twice off a much heavier one
 * is pinched, and could not hold that one off for as long as its bounces would take.
 */
function isDeferred(
  { restitution, bounces, bodyA, bodyB, isStatic }: ContactConstraint,
  { speeds, time }: Approach,
): boolean {
  const lively = time > 1 ? restitution > 0 : restitution >= TUNING.DEFERRED_RESTITUTION;
  const ratio = bodyA.inverseMass / bodyB.inverseMass;
  const pinched = bounces > 1 && !isStatic && Math.max(ratio, 1 / ratio) > TUNING.PINCH_RATIO;
  return Math.max(...speeds) >= TUNING.BOUNCE_SPEED && lively && !pinched;
}

const mean = (values: number[]): number => total(values) / values.length;

export function warmStart(state: State, contact: ContactConstraint): void {
  const approach = approachOf(state, contact);
  contact.deferred = isDeferred(contact, approach);
  contact.startGap = Math.min(...contact.gaps);
  contact.startSpeed = -mean(approach.speeds);
  contact.gaps = approach.gaps;
  if (contact.deferred) return;
  if (approach.time <= 1) contact.impactSpeed = Math.max(contact.impactSpeed, ...approach.speeds);
  const cached = recall(state, contact);
  if (!cached) return;
  engage(contact);
  if (!contact.isStatic && contact.us.length > 1) hold(contact, cached.offset);
  contact.result = contact.guess = resumed(contact, cached);
  handOver(contact, wrenchOf(contact, contact.result));
}

/**
 * The share of a contact's impulse that is worth replaying. One that took much speed from an approach would give as
 * much back, so no more of it is kept than what is left of the approach needs.
 */
function lastingShare(startSpeed: number, endSpeed: number): number {
  const taken = Math.min(endSpeed, 0) - startSpeed;
  return taken > TUNING.LASTING_SPEED ? clamp(-endSpeed / taken, 0, 1) : 1;
}

/**
 * The lower body, if it bears a load far above the lighter one's weight. Pushing such bodies apart by their masses
 * would lift nothing.
 */
function bearerOf(
  { settings: { gravity } }: State,
  { isStatic, bodyA, bodyB, frame, result }: ContactConstraint,
): SolverBody | null {
  const carried = total(result.loads) * Math.max(bodyA.inverseMass, bodyB.inverseMass);
  const fall = dot(frame[0], unit(gravity, [0, 0, 0]));
  const bears =
    !isStatic && carried > TUNING.BEARING_LOAD * length(gravity) * DT && Math.abs(fall) > TUNING.BEARING_SLOPE;
  return bears ? (fall < 0 ? bodyA : bodyB) : null;
}

/** After the velocity solver: joins the contact's bodies into an island, and sets the position solver its task. */
export function finishContact(state: State, contact: ContactConstraint): void {
  if (!contact.isStatic) unite(state, contact.a, contact.b);
  const { opening } = rowSpeeds(contact, contact.bodyA, contact.bodyB);
  const endGaps = opening.map((speed, i) => contact.gaps[i] + speed * DT);
  contact.bearer = bearerOf(state, contact);
  contact.wantedPush = contact.bearer ? liftWanted(mean(endGaps)) : pushWanted(contact.startGap, Math.min(...endGaps));
  handOver(contact, added(NO_WRENCH, contact, lastingShare(contact.startSpeed, mean(opening))));
}

/** A body caches its heaviest loads, and notes its hardest knock. */
export function storeImpulses(state: State, slot: number): void {
  const status = state.statuses[slot];
  const contacts = [...status.pairs, ...status.statics];
  // Only under gravity can a load last. Without it, replaying one could only add energy.
  const lasting = state.settings.gravity.some((part) => part !== 0) ? contacts : [];
  state.impulseCaches[slot] = lasting
    .filter(({ impulse }) => lengthSq(impulse) > 0)
    .map((contact) => {
      const { impulse, couple, armA, armB } = contact;
      const torque = add(cross(armA, impulse), couple);
      return { impulse, key: keyOf(contact), torque, load: lengthSq(impulse), offset: sub(armA, armB) };
    })
    .sort(heaviestFirst)
    .slice(0, TUNING.CACHED_IMPULSES);
  state.bodies[slot].cached = state.impulseCaches[slot].length;
  for (const { impactSpeed: speed, bounceImpulse, result, material } of contacts) {
    const impulse = bounceImpulse + total(result.loads);
    const harder = speed > status.impact.speed || (speed === status.impact.speed && impulse > status.impact.impulse);
    if (speed > 0 && impulse > 0 && harder) status.impact = { speed, impulse, material };
  }
}
