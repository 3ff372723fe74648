// Piles. A pile is one rigid body: a sticky body, and members that keep their slots as its further shapes.
import {
  add,
  addScaled,
  compose,
  conjugate,
  cross,
  length,
  rotate,
  scale,
  sub,
  unit,
  type Vec3,
  zero,
} from '../../base/vector.ts';
import { CONTACT, FLAG, NEWS } from '../flags.ts';
import { addMatrices, diagonalOf, pointInertia, productsOf, scaleMatrix, transform, turnTensor } from '../matrix.ts';
import type { Body, Member, Pile } from '../records.ts';
import { DT, MAX_MEMBERS } from '../settings.ts';
import { TUNING } from '../tuning.ts';
import { centerOffset, inverseInertia, localInertia, massOf, shapeInertia, velocityAt } from './mass.ts';
import { innerRadius } from './move.ts';
import { has, isLive, type State, wake } from './state.ts';
import { claimant } from './strikes.ts';
import { castTrack } from './track-cast.ts';

/** Sums mass, inertia and thrust over the parts, about their centre of mass. Every part keeps its velocity. */
export function refit(state: State, pile: Pile): void {
  const root = state.bodies[pile.root];
  pile.members = pile.members.filter(({ slot }) => has(state.bodies[slot], FLAG.FLAG_MEMBER));
  let mass = 1 / root.inverseMass;
  let inertia = scaleMatrix(shapeInertia(state, root), mass);
  let [moment, thrust, torque] = [zero(), zero(), zero()];
  pile.radius = 0;
  for (const { slot, offset, orientation } of pile.members) {
    const part = state.bodies[slot];
    const own = addMatrices(turnTensor(orientation, shapeInertia(state, part)), pointInertia(offset));
    const force = scale(has(root, FLAG.FLAG_KART) ? [0, 0, 1] : rotate(orientation, [0, 0, 1]), part.drive);
    mass += 1 / part.inverseMass;
    moment = addScaled(moment, offset, 1 / part.inverseMass);
    inertia = addMatrices(inertia, scaleMatrix(own, 1 / part.inverseMass));
    thrust = add(thrust, force);
    torque = add(torque, cross(offset, force));
    pile.radius = Math.max(pile.radius, length(offset) + part.reach);
  }
  const center = scale(moment, 1 / mass);
  inertia = addMatrices(inertia, scaleMatrix(pointInertia(center), -mass));
  root.velocity = add(root.velocity, cross(root.angularVelocity, rotate(root.orientation, sub(center, pile.center))));
  root.flags = (root.flags & ~FLAG.FLAG_LADEN) | (pile.members.length > 0 ? FLAG.FLAG_LADEN : 0);
  Object.assign(pile, { mass, center, thrust, torque: sub(torque, cross(center, thrust)), dirty: 0 });
  [pile.moments, pile.products] = [diagonalOf(inertia), productsOf(inertia)];
}

/** Gives a member the world pose and the velocity of its place in the pile. */
function pose(state: State, root: Body, { slot, offset, orientation }: Member): void {
  const body = state.bodies[slot];
  const arm = rotate(root.orientation, offset);
  body.position = add(root.position, arm);
  body.orientation = compose(root.orientation, orientation);
  body.velocity = velocityAt(state, root, body.position);
  body.angularVelocity = root.angularVelocity;
  body.travel = addScaled(root.travel, cross(root.angularVelocity, arm), DT);
}

export function poseMembers(state: State, pile: Pile): void {
  for (const member of pile.members) pose(state, state.bodies[pile.root], member);
}

/** The newest members leave, each at the velocity of its own place, plus `scatter` outward and `velocity`. */
export function shed(state: State, pile: Pile, count: number, scatter: number, velocity: Vec3): void {
  const root = state.bodies[pile.root];
  for (const member of pile.members.splice(Math.max(pile.members.length - count, 0))) {
    const body = state.bodies[member.slot];
    pose(state, root, member);
    const outward = unit(sub(body.position, root.position));
    // A kart's members ignore the track, so one may lie inside it.
    const hit = castTrack(state.track, root.position, outward, length(member.offset), 0.9 * innerRadius(state, body));
    if (hit) body.position = addScaled(root.position, outward, hit.time);
    body.velocity = add(addScaled(body.velocity, outward, scatter), rotate(root.orientation, velocity));
    body.flags &= ~FLAG.FLAG_MEMBER;
    body.spareUntil = state.tick + TUNING.SHED_TICKS;
    body.calm = 0;
    state.ledgers[member.slot].news = (state.ledgers[member.slot].news & ~NEWS.NEWS_STUCK) | NEWS.NEWS_SHED;
  }
  pile.dirty = 1;
}

/** Stage: merge. What a pile has claimed joins it in slot order, conserving momentum and angular momentum. */
export function merge(state: State, pile: Pile): void {
  const root = state.bodies[pile.root];
  const touched = state.ledgers[pile.root].contacts.filter(({ kind }) => kind === CONTACT.CONTACT_STICKY);
  const joining = [...new Set(touched.map(({ a, b }) => (a === pile.root ? b : a)))]
    .filter((slot) => claimant(state.ledgers[slot].claim) === root.pile && isLive(state.bodies[slot]))
    .sort((a, b) => a - b)
    .slice(0, MAX_MEMBERS - pile.members.length);
  if (joining.length === 0) return;

  // Positions are taken from the sticky body's.
  let [moment, momentum, spin] = [zero(), zero(), zero()];
  for (const body of [root, ...joining.map((slot) => state.bodies[slot])]) {
    const mass = massOf(state, body);
    const place = add(sub(body.position, root.position), centerOffset(state, body));
    moment = addScaled(moment, place, mass);
    momentum = addScaled(momentum, body.velocity, mass);
    spin = add(
      addScaled(spin, cross(place, body.velocity), mass),
      transform(turnTensor(body.orientation, localInertia(state, body)), body.angularVelocity),
    );
  }
  for (const slot of joining) {
    const body = state.bodies[slot];
    pile.members.push({
      slot,
      offset: state.ledgers[slot].seat,
      orientation: compose(conjugate(root.orientation), body.orientation),
    });
    wake(body);
    body.flags = (body.flags | FLAG.FLAG_MEMBER) & ~FLAG.FLAG_CRUISING;
    body.pile = root.pile;
    body.calm = 0;
    state.ledgers[slot].news |= NEWS.NEWS_STUCK;
    state.departed.push(slot);
  }
  refit(state, pile);
  const center = scale(moment, 1 / pile.mass);
  root.velocity = scale(momentum, 1 / pile.mass);
  root.angularVelocity = transform(inverseInertia(state, root), sub(spin, cross(center, momentum)));
  // The parts flew on freely after they touched, so their common centre is where the pile's belongs. A kart keeps
  // its place on the road instead.
  if (!has(root, FLAG.FLAG_KART)) root.position = add(root.position, sub(center, centerOffset(state, root)));
}

/** Thrusters push from where they sit, so a lopsided pile turns. */
export function fireThrusters(state: State, pile: Pile, throttle: number): void {
  const root = state.bodies[pile.root];
  root.velocity = addScaled(root.velocity, rotate(root.orientation, pile.thrust), (throttle * DT) / pile.mass);
  root.angularVelocity = addScaled(
    root.angularVelocity,
    transform(inverseInertia(state, root), rotate(root.orientation, pile.torque)),
    throttle * DT,
  );
}
