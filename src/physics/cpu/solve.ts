// Stages: bounce and solve. Contacts between bodies are resolved side by side (Jacobi). Each computes its impulse
// with a share of each body's mass and applies it to the whole mass, which conserves momentum, never adds energy,
// and is exact for an isolated pair. Each body's contacts with the track then have the last word.
import { add, addScaled, dot, scale, sub, unrotate, zero } from '../../base/vector.ts';
import { CONTACT, FLAG, NONE } from '../flags.ts';
import { uniform } from '../matrix.ts';
import { DT } from '../settings.ts';
import { TUNING } from '../tuning.ts';
import { takenBy } from './brace.ts';
import { remembers } from './collide.ts';
import { classify, memoriesOf } from './contact.ts';
import { rollsAsBall } from './ground.ts';
import { inverseInertia, massOf, turned } from './mass.ts';
import { bounce, forget, receive, relax, STILL, share } from './relax.ts';
import { type Contact, has, isMovable, type Ledger, type Motion, type State } from './state.ts';
import { claimant, claimTime } from './strikes.ts';

export function motionOf(state: State, slot: number): Motion {
  const body = state.bodies[slot];
  const movable = isMovable(state, slot);
  return {
    velocity: body.velocity,
    angularVelocity: body.angularVelocity,
    inverseMass: movable ? 1 / massOf(state, body) : 0,
    inverseInertia: movable ? inverseInertia(state, body) : uniform(0),
    push: zero(),
    shift: zero(),
    bendTime: 1,
  };
}

const isSolved = ({ kind }: Contact): boolean => kind <= CONTACT.CONTACT_IMPACT;
const isImpact = ({ kind }: Contact): boolean => kind === CONTACT.CONTACT_IMPACT;
const weightOn = (contact: Contact, slot: number): number => (contact.a === slot ? contact.weightA : contact.weightB);
const motionAt = (state: State, slot: number): Motion => state.ledgers[slot].motion as Motion;

/** For each contact, how many parts each of its two bodies is split into. */
function splits(state: State, contacts: Contact[], weigh: (contact: Contact, slot: number) => number): number[][] {
  const totals = new Float64Array(state.bodies.length);
  for (const contact of contacts) for (const slot of [contact.a, contact.b]) totals[slot] += weigh(contact, slot);
  return contacts.map((contact) =>
    [contact.a, contact.b].map((slot) => totals[slot] / Math.max(weigh(contact, slot), 1)),
  );
}

function collect(motion: Motion, contact: Contact, slot: number, part = 1): void {
  const sign = contact.a === slot ? -part : part;
  receive(motion, sign < 0 ? contact.armA : contact.armB, contact.impulse, contact.couple, sign);
  motion.push = addScaled(motion.push, contact.normal, sign * contact.push * motion.inverseMass);
}

export function noteImpact(ledger: Ledger, speed: number, material: number): void {
  if (speed <= ledger.impactSpeed) return;
  ledger.impactSpeed = speed;
  ledger.impactMaterial = material;
}

/** A body travels at its old velocity until an impact. The shift makes up for moving it at the new one throughout. */
function takeBounce(motion: Motion, before: Motion['velocity'], time: number): void {
  motion.shift = addScaled(motion.shift, sub(before, motion.velocity), time * DT);
  motion.bendTime = Math.min(motion.bendTime, time);
}

function rebound(state: State, slot: number): void {
  const [body, ledger, motion] = [state.bodies[slot], state.ledgers[slot], motionAt(state, slot)];
  for (const contact of ledger.contacts.filter(isImpact)) {
    const before = motion.velocity;
    collect(motion, contact, slot);
    takeBounce(motion, before, contact.time);
    noteImpact(ledger, contact.approach, NONE);
  }
  for (const contact of rollsAsBall(body) ? [] : ledger.ground) {
    classify(contact, motion, STILL);
    if (!isImpact(contact)) continue;
    const before = motion.velocity;
    forget(contact);
    bounce(contact, motion, STILL, Math.min(body.restitution, state.track.materials[contact.b].restitution));
    forget(contact);
    takeBounce(motion, before, contact.time);
    noteImpact(ledger, contact.approach, contact.b);
  }
  for (const contact of ledger.ground)
    contact.gaps = contact.gaps.map((gap) => gap - dot(motion.shift, contact.normal));
  body.velocity = motion.velocity;
  body.angularVelocity = motion.angularVelocity;
}

/** Works a body's velocity out afresh from gravity and all impulses so far, and relaxes its track contacts. */
export function gather(state: State, slot: number, motion: Motion): void {
  const [body, ledger] = [state.bodies[slot], state.ledgers[slot]];
  motion.velocity = addScaled(body.velocity, state.settings.gravity, DT);
  motion.angularVelocity = body.angularVelocity;
  motion.push = zero();
  for (const contact of ledger.contacts) if (isSolved(contact)) collect(motion, contact, slot, takenBy(contact, slot));
  for (const contact of ledger.ground) collect(motion, contact, slot);
  for (const contact of ledger.ground) relax(contact, motion, STILL);
}

/** Notes where a claimed object sits in its pile's frame at the moment that they touch. */
function seat(state: State, { a, b }: Contact): void {
  const [slot, root] = has(state.bodies[a], FLAG.FLAG_LOOSE) ? [a, state.bodies[b]] : [b, state.bodies[a]];
  const [loose, ledger] = [state.bodies[slot], state.ledgers[slot]];
  if (claimant(ledger.claim) !== root.pile) return;
  const time = claimTime(ledger.claim);
  const offset = add(sub(loose.position, root.position), scale(sub(loose.travel, root.travel), time));
  ledger.seat = unrotate(turned(root.orientation, root.angularVelocity, time * DT), offset);
}

export function solve(state: State, all: Contact[]): void {
  const movable: number[] = [];
  state.ledgers.forEach((ledger, slot) => {
    if (ledger.contacts.length === 0 && (ledger.ground.length === 0 || rollsAsBall(state.bodies[slot]))) return;
    ledger.motion = motionOf(state, slot);
    if (ledger.motion.inverseMass > 0) movable.push(slot);
  });
  const sides = (contact: Contact, parts: number[]): [Motion, Motion] => [
    share(motionAt(state, contact.a), parts[0]),
    share(motionAt(state, contact.b), parts[1]),
  ];

  // Weighting by speed too keeps a graze from taking mass away from a hard hit in the same step.
  const impacts = all.filter(isImpact);
  splits(state, impacts, (contact, slot) => weightOn(contact, slot) * contact.approach).forEach((parts, i) => {
    const { a, b } = impacts[i];
    bounce(impacts[i], ...sides(impacts[i], parts), Math.min(state.bodies[a].restitution, state.bodies[b].restitution));
  });
  for (const slot of movable) rebound(state, slot);

  const contacts = all.filter(isSolved);
  const eagerness = remembers(state) ? TUNING.SPLIT_SHARE : 1;
  const parts = splits(state, contacts, weightOn).map((both, i) =>
    [contacts[i].a, contacts[i].b].map(
      (slot, side) => Math.max(eagerness * both[side], 1) * takenBy(contacts[i], slot),
    ),
  );
  for (const contact of all) if (contact.kind === CONTACT.CONTACT_STICKY) seat(state, contact);
  for (const contact of impacts) forget(contact);
  for (const contact of contacts) {
    const opened = dot(sub(motionAt(state, contact.b).shift, motionAt(state, contact.a).shift), contact.normal);
    contact.gaps = contact.gaps.map((gap) => gap + opened);
  }
  for (let pass = 0; pass <= state.settings.passes; pass++) {
    if (pass > 0) for (const [i, contact] of contacts.entries()) relax(contact, ...sides(contact, parts[i]));
    for (const slot of movable) gather(state, slot, motionAt(state, slot));
  }

  for (const ledger of state.ledgers) {
    if (ledger.owned.length + ledger.memories.length > 0) ledger.memories = memoriesOf(ledger.owned);
    if (ledger.motion || ledger.groundMemories.length > 0) ledger.groundMemories = memoriesOf(ledger.ground, NONE);
  }
}
