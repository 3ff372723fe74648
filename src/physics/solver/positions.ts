// The position solver. It parts shapes that overlap, or that the velocities would leave overlapping, by moving them:
// what it does never reaches a velocity. It iterates as the velocity solver does, along the normals alone.
import { addScaled, dot, sub } from '../../base/vector.ts';
import type { BodyStatus, State } from '../state.ts';
import { TUNING } from '../tuning.ts';
import { pushJoint } from './joints.ts';
import type { ContactConstraint, JointConstraint, SolverBody } from './records.ts';
import { engage, handed, isEngaged, partsFor, STILL } from './solver-body.ts';

/** How far a unit of a contact's push moves one of its bodies. One that bears the other stays where it is. */
const yielding = (contact: ContactConstraint, body: SolverBody): number =>
  body === contact.bearer ? 0 : body.inverseMass;

function pushContact(contact: ContactConstraint): void {
  const { bodyA, bodyB, frame, wantedPush } = contact;
  const missing = wantedPush - dot(sub(bodyB.push.velocity, bodyA.push.velocity), frame[0]);
  if (missing <= 0 && contact.push === 0) return;
  const [partsA, partsB] = partsFor(contact).map((parts) => Math.max(TUNING.PUSH_SPLIT * parts, 1));
  contact.push = Math.max(
    contact.push + missing / (partsA * yielding(contact, bodyA) + partsB * yielding(contact, bodyB)),
    0,
  );
  engage(contact);
}

function pushBody({ solver, pairs, joints, statics }: BodyStatus): void {
  const body = solver as SolverBody;
  let { velocity: push, angularVelocity } = handed(body, STILL, joints);
  for (const contact of pairs) {
    const { bodyA, frame, push: impulse } = contact;
    if (impulse > 0) push = addScaled(push, frame[0], (bodyA === body ? -impulse : impulse) * yielding(contact, body));
  }
  for (const { frame, wantedPush } of [...statics, ...statics]) {
    push = addScaled(push, frame[0], -Math.max(wantedPush + dot(push, frame[0]), 0));
  }
  body.push = { velocity: push, angularVelocity };
}

export function solvePositions(
  state: State,
  movable: BodyStatus[],
  contacts: ContactConstraint[],
  joints: JointConstraint[],
): void {
  const pairs = contacts.filter(({ isStatic }) => !isStatic);
  for (let left = state.settings.passes; left > 0; left--) {
    for (const contact of pairs) pushContact(contact);
    for (const joint of joints) pushJoint(state, joint);
    for (const status of left > 1 ? movable.filter(isEngaged) : movable) pushBody(status);
  }
}
