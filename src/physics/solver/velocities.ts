// The velocity solver: projected Jacobi with mass splitting, accelerated by Nesterov's momentum, so that a load crosses
// n contacts in about n iterations rather than n². Every impulse is equal and opposite.
//
// An iteration has two halves. Each constraint between movable bodies solves itself from their velocities, and hands
// over a guess at its next result. Each body then sums what it was handed, and its static contacts have the last word.
import { addScaled, distance } from '../../base/vector.ts';
import { DT } from '../settings.ts';
import type { BodyStatus, State } from '../state.ts';
import { TUNING } from '../tuning.ts';
import { type Response, responseOf, rowSpeeds, solveContact, wrenchOf } from './contact-rows.ts';
import type { SolverEffort } from './iterations.ts';
import { solveJoint } from './joints.ts';
import type { ContactConstraint, JointConstraint, Mass, Motion, SolverBody } from './records.ts';
import {
  added,
  changed,
  changeOf,
  engage,
  handed,
  handOver,
  isEngaged,
  setMotion,
  splitMasses,
} from './solver-body.ts';

/** Worked out when a contact first needs it. */
type Responses = (contact: ContactConstraint) => Response;

function staysOpen(contact: ContactConstraint): boolean {
  const { opening } = rowSpeeds(contact, contact.bodyA, contact.bodyB);
  return opening.every((speed, i) => speed + Math.max(contact.gaps[i], 0) / DT >= 0);
}

function solvePair(contact: ContactConstraint, responses: Responses, momentum: number): void {
  if (!contact.engaged && staysOpen(contact)) return;
  const [last, result] = [contact.result, solveContact(contact, responses(contact), contact.guess)];
  const onward = (now: number[], before: number[]) => now.map((value, i) => value + (value - before[i]) * momentum);
  contact.result = result;
  contact.guess = { loads: onward(result.loads, last.loads), grip: onward(result.grip, last.grip) };
  handOver(contact, wrenchOf(contact, contact.guess));
  engage(contact);
}

function solveStatic(contact: ContactConstraint, response: Response): void {
  const { bodyA, armA } = contact;
  contact.result = solveContact(contact, response, contact.result);
  const wrench = wrenchOf(contact, contact.result);
  setMotion(bodyA, changed(bodyA, changeOf(bodyA, armA, added(wrench, contact, -1)), -1));
  handOver(contact, wrench);
}

const isSettled = (before: Motion, now: Motion): boolean =>
  distance(before.velocity, now.velocity) + distance(before.angularVelocity, now.angularVelocity) <=
  TUNING.STATIC_TOLERANCE;

function solveBody({ solver, pairs, joints, statics }: BodyStatus, responses: Responses, sweeps: number): void {
  const body = solver as SolverBody;
  setMotion(body, handed(body, handed(body, handed(body, body.free, pairs), joints), statics));
  for (let sweep = 0; sweep < sweeps; sweep++) {
    const before = { velocity: body.velocity, angularVelocity: body.angularVelocity };
    for (const contact of statics) if (!contact.deferred) solveStatic(contact, responses(contact));
    if (isSettled(before, body)) break;
  }
}

/** `movable` are the statuses of the busy bodies that constraints can move. */
export function solveVelocities(
  state: State,
  effort: SolverEffort,
  movable: BodyStatus[],
  contacts: ContactConstraint[],
  joints: JointConstraint[],
): void {
  const pairs = contacts.filter(({ deferred, isStatic }) => !deferred && !isStatic);
  const known = new Map<ContactConstraint, Response>();
  const responses: Responses = (contact) => {
    const response = known.get(contact) ?? responseOf(contact, ...(splitMasses(contact) as [Mass, Mass]));
    known.set(contact, response);
    return response;
  };
  for (const body of movable.map(({ solver }) => solver as SolverBody)) {
    body.free = {
      velocity: addScaled(body.velocity, state.settings.gravity, DT),
      angularVelocity: body.angularVelocity,
    };
  }
  // A body with static contacts alone needs no other body's result, so it is solved in the last iteration only.
  const coupled = movable.filter((status) => status.pairs.length + status.joints.length > 0);
  for (let left = effort.iterations; left > 0; left--) {
    for (const status of left === effort.iterations ? coupled : coupled.filter(isEngaged))
      solveBody(status, responses, 1);
    // The last guess is the result itself.
    const momentum = left > 1 ? effort.momentum : 0;
    for (const contact of pairs) solvePair(contact, responses, momentum);
    for (const joint of joints) solveJoint(joint, momentum);
  }
  for (const status of movable) solveBody(status, responses, TUNING.STATIC_SWEEPS);
}
