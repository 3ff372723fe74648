// Stage: collide. Turns each pair of shapes into one contact record, as it stands at their time of impact.
import { add, addScaled, cross, dot, scale, sub, unit, type Vec3 } from '../../base/vector.ts';
import { CONTACT, FLAG } from '../flags.ts';
import type { Body } from '../records.ts';
import { MAX_MEMBERS } from '../settings.ts';
import { TUNING } from '../tuning.ts';
import { brace } from './brace.ts';
import { classify, newContact, recall, warmStart } from './contact.ts';
import { type ContactPoint, facingPoints, Patch } from './manifold.ts';
import { centerOffset, massOf, spinMargin, travelOf } from './mass.ts';
import { moved, type Solid, solidOf } from './solid.ts';
import { type Contact, has, isMovable, rootOf, type State } from './state.ts';
import { claimOf } from './strikes.ts';
import { leastGap, type Sweep, sweepSolids, sweepSpheres, touchTime } from './sweep.ts';

/** The points of a sweep that may close in this step, with their gaps taken back to its start. `b` is at the sweep's time. */
export function pointsOf(
  a: Solid,
  b: Solid,
  sweep: Sweep,
  margin: number,
  slack: number,
  certain: boolean,
): ContactPoint[] {
  const single = certain && (a.kind === FLAG.SHAPE_SPHERE || b.kind === FLAG.SHAPE_SPHERE);
  const facing = single ? [] : facingPoints(a, b, sweep.normal, slack);
  const points = facing.filter(({ gap }) => leastGap({ ...sweep, gap }) <= margin);
  // Faces can miss the nearest point, as at a rounded edge.
  if (certain && points.every(({ gap }) => gap > sweep.gap + TUNING.SLOP)) {
    points.push({ point: addScaled(sweep.point, sweep.normal, a.rounding + sweep.gap / 2), gap: sweep.gap });
  }
  return points.map(({ point, gap }) => ({ point, gap: gap + sweep.closing * sweep.time }));
}

const sticksTo = (state: State, loose: Body, root: Body): boolean =>
  has(loose, FLAG.FLAG_LOOSE) &&
  !has(loose, FLAG.FLAG_TETHERED) &&
  has(root, FLAG.FLAG_PILE) &&
  state.piles[root.pile].sticky !== 0 &&
  state.piles[root.pile].members.length < MAX_MEMBERS;

/** Only under gravity can a load last. Without it, replaying one could only add energy. */
export const remembers = (state: State): boolean => state.settings.gravity.some((g) => g !== 0);

/** Returns whether the contact was braced in the last step. */
function resume(state: State, contact: Contact, owner: number, other: number): boolean {
  if (!remembers(state) || [owner, other].some((slot) => state.bodies[slot].born === state.tick)) return false;
  const own = recall(state.ledgers[owner].memories, contact.b, contact.normal);
  const theirs = own ? null : recall(state.ledgers[other].memories, contact.a, scale(contact.normal, -1));
  const couple = (torque: Vec3, arm: Vec3, impulse: Vec3) => sub(torque, cross(arm, impulse));
  if (own) warmStart(contact, own.impulse, couple(own.torque, contact.armA, own.impulse));
  if (theirs)
    warmStart(contact, scale(theirs.impulse, -1), scale(couple(theirs.torque, contact.armB, theirs.impulse), -1));
  return (own ?? theirs)?.braced ?? false;
}

/** Phantoms and sticky meetings skip the solver. Returns false for a pair that needs no record. */
function decide(state: State, contact: Contact, sweep: Sweep): boolean {
  const [a, b] = [state.bodies[contact.a], state.bodies[contact.b]];
  const time = sweep.gap < 2 * TUNING.SLOP ? Math.min(touchTime(sweep), sweep.time) : touchTime(sweep);
  if (has(a, FLAG.FLAG_PHANTOM) || has(b, FLAG.FLAG_PHANTOM)) {
    contact.kind = CONTACT.CONTACT_PHANTOM;
    return touchTime(sweep) <= 1;
  }
  const [loose, root] = has(a, FLAG.FLAG_LOOSE) ? [contact.a, b] : [contact.b, a];
  if (time <= 1 && sticksTo(state, state.bodies[loose], root)) {
    contact.kind = CONTACT.CONTACT_STICKY;
    state.ledgers[loose].claim = Math.min(state.ledgers[loose].claim, claimOf(time, root.pile));
    return true;
  }
  classify(contact, a, b);
  // A body's mass is split among its contacts in proportion to their reduced masses.
  const [easeA, easeB] = [contact.a, contact.b].map((slot) =>
    isMovable(state, slot) ? 1 / massOf(state, state.bodies[slot]) : 0,
  );
  if (easeA + easeB === 0) return false;
  contact.weightA = Math.ceil((TUNING.WEIGHT_POINT * easeA) / (easeA + easeB));
  contact.weightB = Math.ceil((TUNING.WEIGHT_POINT * easeB) / (easeA + easeB));
  return true;
}

/** Their piles would mesh like gears and never part, so they meet as smooth balls do: along the line of their centres. */
const areLadenKarts = (a: Body, b: Body): boolean =>
  (a.flags & b.flags & FLAG.FLAG_KART) !== 0 && ((a.flags | b.flags) & FLAG.FLAG_LADEN) !== 0;

export function collide(state: State, owner: number, other: number): Contact | null {
  const [shapeA, shapeB] = [state.bodies[owner], state.bodies[other]];
  const [a, b] = [solidOf(state, shapeA), solidOf(state, shapeB)];
  const travel = sub(travelOf(state, other), travelOf(state, owner));
  const spheres = a.kind === FLAG.SHAPE_SPHERE && b.kind === FLAG.SHAPE_SPHERE;
  const sweep = spheres
    ? sweepSpheres(a.position, b.position, travel, a.rounding + b.rounding)
    : sweepSolids(a, b, travel);
  const margin = TUNING.MARGIN + spinMargin(shapeA) + spinMargin(shapeB);
  if (leastGap(sweep) > margin) return null;

  let points = pointsOf(a, moved(b, scale(travel, sweep.time)), sweep, margin, 0, true);
  if (points.length > 1) {
    const patch = new Patch(sweep.normal, a.orientation);
    for (const point of points) patch.include(point);
    points = patch.points;
  }
  const roots = [rootOf(state, owner), rootOf(state, other)];
  const [centerA, centerB] = roots.map((root) =>
    add(state.bodies[root].position, centerOffset(state, state.bodies[root])),
  );
  const arrivedB = addScaled(centerB, travel, sweep.time);
  let { normal } = sweep;
  let friction = Math.sqrt(shapeA.friction * shapeB.friction);
  if (areLadenKarts(state.bodies[roots[0]], state.bodies[roots[1]])) {
    [normal, friction] = [unit(sub(arrivedB, centerA), normal), 0];
    points = [{ point: centerA, gap: sweep.gap + Math.max(-dot(travel, normal), 0) * sweep.time }];
  }
  const contact = newContact(roots[0], roots[1], normal, friction, points, centerA, arrivedB);
  if (!decide(state, contact, sweep)) return null;
  const wasBraced = contact.kind < CONTACT.CONTACT_IMPACT && resume(state, contact, owner, other);
  if (contact.kind <= CONTACT.CONTACT_IMPACT) brace(state, contact, wasBraced);
  state.ledgers[owner].owned.push(contact);
  for (const root of roots) state.ledgers[root].contacts.push(contact);
  return contact;
}
