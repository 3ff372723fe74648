// Making a contact record from points, and starting it from what the last step found.
import { add, addScaled, cross, distance, dot, flatten, scale, sub, type Vec3, zero } from '../../base/vector.ts';
import { CONTACT, NONE } from '../flags.ts';
import { DT } from '../settings.ts';
import { TUNING } from '../tuning.ts';
import type { ContactPoint } from './manifold.ts';
import type { Contact, Memory, Motion } from './state.ts';
import { NEVER } from './sweep.ts';

type Moving = Pick<Motion, 'velocity' | 'angularVelocity'>;

/** `centerA` and `centerB` are the centres of mass at the moment for which the points were found. */
export function newContact(
  a: number,
  b: number,
  normal: Vec3,
  friction: number,
  points: ContactPoint[],
  centerA: Vec3,
  centerB: Vec3,
): Contact {
  const middle = scale(
    points.reduce((sum, { point }) => add(sum, point), zero()),
    1 / points.length,
  );
  const single = points.every(({ point }) => distance(point, middle) < 1e-3);
  const gaps = points.map(({ gap }) => gap);
  return {
    a,
    b,
    kind: CONTACT.CONTACT_CLOSING,
    normal,
    friction,
    armA: sub(middle, centerA),
    armB: sub(middle, centerB),
    spots: single ? [zero()] : points.map(({ point }) => flatten(sub(point, middle), normal)),
    gaps: single ? [Math.min(...gaps)] : gaps,
    loads: single ? [0] : [0, 0, 0, 0],
    impulse: zero(),
    couple: zero(),
    push: 0,
    time: NEVER,
    approach: 0,
    weightA: 0,
    weightB: 0,
    braced: NONE,
  };
}

/** The velocity of b relative to a, at the middle of the contact. */
export const relativeVelocity = (contact: Contact, a: Moving, b: Moving): Vec3 =>
  sub(add(b.velocity, cross(b.angularVelocity, contact.armB)), add(a.velocity, cross(a.angularVelocity, contact.armA)));

/** How fast the gap opens at each point. */
export function openingSpeeds(contact: Contact, a: Moving, b: Moving): number[] {
  const speed = dot(relativeVelocity(contact, a, b), contact.normal);
  const tilt = cross(contact.normal, sub(b.angularVelocity, a.angularVelocity));
  return contact.spots.map((spot) => speed + dot(tilt, spot));
}

/** Sets the kind, from the speeds before gravity: an impact if some point arrives in this step fast enough to bounce. */
export function classify(contact: Contact, a: Moving, b: Moving): void {
  const approaches = openingSpeeds(contact, a, b).map((speed) => -speed);
  const times = approaches.map((speed, i) =>
    speed >= TUNING.BOUNCE_SPEED ? Math.max(contact.gaps[i], 0) / (speed * DT) : NEVER,
  );
  const fastest = Math.max(0, ...approaches);
  contact.time = Math.min(...times);
  contact.approach = Math.min(Math.ceil(fastest * TUNING.APPROACH_POINT), 1023) / TUNING.APPROACH_POINT;
  const gentle = fastest < TUNING.LASTING_SPEED ? CONTACT.CONTACT_LASTING : CONTACT.CONTACT_CLOSING;
  contact.kind = contact.time <= 1 ? CONTACT.CONTACT_IMPACT : gentle;
}

/** An impact's impulse is forgotten, because replaying it would give energy back. */
export function memoriesOf(contacts: Contact[], partner?: number): Memory[] {
  return contacts.flatMap(({ kind, b, normal, impulse, couple, armA, braced }) => {
    if (kind !== CONTACT.CONTACT_LASTING && braced === NONE) return [];
    const kept = kind === CONTACT.CONTACT_LASTING ? 1 : TUNING.BRACE_REPLAY;
    const torque = scale(add(cross(armA, impulse), couple), kept);
    return { partner: partner ?? b, normal, impulse: scale(impulse, kept), torque, braced: braced !== NONE };
  });
}

/** The memory with this partner whose normal is nearest, if it is near at all. */
export function recall(memories: Memory[], partner: number, normal: Vec3): Memory | null {
  let found: Memory | null = null;
  for (const memory of memories) {
    if (memory.partner === partner && dot(memory.normal, normal) > (found ? dot(found.normal, normal) : 0.9))
      found = memory;
  }
  return found;
}

/**
 * Starts a contact with last step's impulse and couple. The normal part is shared among the new points by least
 * squares, so that its centre of pressure stays where it was and points need no identity from step to step.
 */
export function warmStart(contact: Contact, impulse: Vec3, couple: Vec3): void {
  const { normal, spots } = contact;
  const load = Math.max(dot(impulse, normal), 0);
  contact.impulse = addScaled(flatten(impulse, normal), normal, load);
  contact.loads = [load];
  if (spots.length === 1) return;
  // Solve S x = moment in the contact plane, where S = Σ spot spotᵀ. Its adjugate there is trace - S.
  const moment = cross(normal, couple);
  const spread = (v: Vec3) => spots.reduce((sum, spot) => addScaled(sum, spot, dot(spot, v)), zero());
  const trace = spots.reduce((sum, spot) => sum + dot(spot, spot), 0);
  const determinant = (trace * trace - spots.reduce((sum, spot) => sum + dot(spot, spread(spot)), 0)) / 2;
  const easing = 1e-3 * trace;
  const slope = scale(
    sub(scale(moment, trace + easing), spread(moment)),
    1 / (determinant + easing * (trace + easing)),
  );
  const shares = spots.map((spot) => Math.max(load / 4 + dot(spot, slope), 0));
  const total = shares.reduce((sum, share) => sum + share);
  contact.loads = shares.map((share) => (share * load) / Math.max(total, 1e-20));
  contact.couple = spots.reduce(
    (sum, spot, i) => addScaled(sum, cross(spot, normal), contact.loads[i]),
    scale(normal, dot(couple, normal)),
  );
}
