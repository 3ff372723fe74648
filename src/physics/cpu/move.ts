// Stage: move. Carries each body through the step at its solved velocity (semi-implicit Euler), sweeping it against
// the track and bouncing at each time of impact.
import {
  add,
  addScaled,
  cross,
  distance,
  dot,
  flatten,
  length,
  scale,
  sub,
  type Vec3,
  zero,
} from '../../base/vector.ts';
import { CLASH, FLAG, NEWS, NONE } from '../flags.ts';
import { HANDLING } from '../handling.ts';
import { invert, transform, turnTensor } from '../matrix.ts';
import type { Body } from '../records.ts';
import { DT } from '../settings.ts';
import { TUNING } from '../tuning.ts';
import { leashEnd, rimSpeed } from './bin.ts';
import { ballRadius, meetsTrack, rollsAsBall, trackFriction } from './ground.ts';
import { centerOffset, isPlainBall, localInertia, turned } from './mass.ts';
import { gather, motionOf, noteImpact } from './solve.ts';
import { has, isAsleep, isFree, isMovable, type Motion, type State, shapeOf, wake } from './state.ts';
import { claimTime } from './strikes.ts';
import { bounceNormal } from './touches.ts';
import { sweepTrack, type TrackHit } from './track-cast.ts';

/** The last straight leg of a path that left the one for which contacts were found. */
export interface Detour {
  slot: number;
  from: Vec3;
  time: number;
}

export const innerRadius = (state: State, body: Body): number =>
  shapeOf(body) === FLAG.SHAPE_HULL
    ? state.hulls[body.identity >>> 16].innerRadius
    : Math.min(...body.core) + body.rounding;

/** A shape that is no ball has met the track through its contacts. A small ball inside it is its safety net. */
const sweepRadius = (state: State, body: Body): number =>
  rollsAsBall(body) ? ballRadius(body) : innerRadius(state, body) / 2;

function hitTrack(state: State, slot: number, motion: Motion, place: Vec3, hit: TrackHit, time: number): void {
  const [body, ledger, material] = [state.bodies[slot], state.ledgers[slot], state.track.materials[hit.material]];
  // A step's velocity is that of its middle. Bouncing the velocity of the moment of impact keeps the energy exact.
  const lead = ledger.ground.length === 0 ? scale(state.settings.gravity, (time - 0.5) * DT) : zero();
  const arriving = add(motion.velocity, lead);
  const approach = -dot(arriving, hit.normal);
  noteImpact(ledger, approach, hit.material);
  const driven = has(body, FLAG.FLAG_KART | FLAG.FLAG_CRUISING);
  const lands = driven && !material.wall && hit.normal[1] > HANDLING.STEEPEST_GROUND;
  const before = motion.velocity;
  if (approach >= TUNING.BOUNCE_SPEED && !lands) {
    const restitution = Math.min(body.restitution, material.restitution);
    const normal =
      driven || !isPlainBall(body)
        ? hit.normal
        : bounceNormal(state.track, place, body.rounding, arriving, restitution, hit.normal);
    motion.velocity = addScaled(before, normal, -(1 + restitution) * Math.min(dot(arriving, normal), 0));
  }
  motion.velocity = addScaled(motion.velocity, hit.normal, Math.max(-dot(motion.velocity, hit.normal), 0));
  if (!isPlainBall(body)) return;
  // Two sevenths of the slip is what it takes to make a solid ball roll.
  const arm = scale(hit.normal, -body.rounding);
  const slip = flatten(add(motion.velocity, cross(motion.angularVelocity, arm)), hit.normal);
  const limit = trackFriction(state, body, hit.material) * distance(motion.velocity, before);
  const change = scale(slip, -Math.min(2 / 7, limit / Math.max(length(slip), 1e-9)));
  motion.velocity = add(motion.velocity, change);
  motion.angularVelocity = addScaled(motion.angularVelocity, cross(arm, change), 2.5 / body.rounding ** 2);
}

/** Returns the body's displacement, and the start of its last straight leg. */
function travel(state: State, slot: number, motion: Motion): { travelled: Vec3; detour: Detour } {
  const body = state.bodies[slot];
  // A ball that rests a little in the track sweeps as if it were that much smaller, or it would trip over every fold.
  const whole = sweepRadius(state, body);
  const radius = Math.max(whole - state.ledgers[slot].sunk, whole / 4);
  const clearance = radius - TUNING.GRAZE;
  let detour = { slot, from: addScaled(body.position, body.travel, motion.bendTime % 1), time: motion.bendTime % 1 };
  let [start, aside, time] = [body.position, add(motion.shift, motion.push), 0];
  for (let i = 0; i < TUNING.MAX_REBOUNDS; i++) {
    const leg = addScaled(aside, motion.velocity, DT);
    const path = { start, travel: leg, until: 1 - time, radius, clearance, graze: TUNING.GRAZE };
    const hit = meetsTrack(body) ? sweepTrack(state.track, path) : null;
    start = addScaled(start, leg, hit?.time ?? 1 - time);
    if (!hit) break;
    time += hit.time;
    hitTrack(state, slot, motion, start, hit, time);
    aside = addScaled(aside, hit.normal, Math.max(-dot(aside, hit.normal), 0));
    detour = { slot, from: start, time };
  }
  return { travelled: sub(start, body.position), detour };
}

/** A free body keeps its angular momentum L, so its spin I⁻¹L changes as it turns. The turn uses the midpoint's. */
function turn(state: State, body: Body): void {
  const spin = body.angularVelocity;
  if (rollsAsBall(body) || dot(spin, spin) < 1e-12) {
    body.orientation = turned(body.orientation, spin, DT);
    return;
  }
  const inertia = localInertia(state, body);
  const momentum = transform(turnTensor(body.orientation, inertia), spin);
  const spinAfter = (guess: Vec3, seconds: number) =>
    transform(turnTensor(turned(body.orientation, guess, seconds), invert(inertia)), momentum);
  const middle = spinAfter(spinAfter(spin, DT / 2), DT / 2);
  const end = spinAfter(middle, DT);
  body.orientation = turned(body.orientation, middle, DT);
  // What error is left must not add energy.
  body.angularVelocity = scale(end, Math.min(1, Math.sqrt(dot(spin, momentum) / dot(end, momentum))));
}

const limited = (v: Vec3, most: number): Vec3 => scale(v, Math.min(1, most / Math.max(length(v), 1e-9)));

function resist(state: State, slot: number, motion: Motion): void {
  const body = state.bodies[slot];
  const load = state.ledgers[slot].ground.reduce((sum, { impulse, normal }) => sum + dot(impulse, normal), 0);
  const spin = limited(motion.angularVelocity, TUNING.MAX_SPIN);
  const kept = 1 - body.drag * DT;
  const braking =
    load > 0
      ? (body.rollingResistance * load * body.reach * length(transform(motion.inverseInertia, spin))) /
        Math.max(dot(spin, spin), 1e-12)
      : 0;
  motion.angularVelocity = scale(spin, kept * Math.max(1 - braking, 0));
  motion.velocity = scale(limited(motion.velocity, TUNING.MAX_SPEED), kept);
}

/** Only a body that stays still although gravity pulls on it is supported, so only such a body sleeps. */
function doze(state: State, body: Body, before: Vec3): void {
  const { gravity } = state.settings;
  // Drag is no support.
  const falling = scale(addScaled(before, gravity, 0.9 * DT), 1 - body.drag * DT);
  const supported = dot(sub(body.velocity, falling), gravity) < 0;
  const still = rimSpeed(body) < TUNING.SLEEP_SPEED && length(body.travel) < TUNING.SLEEP_SPEED * DT;
  body.calm = still && supported && !has(body, FLAG.FLAG_NEVER_SLEEPS | FLAG.FLAG_CRUISING) ? body.calm + 1 : 0;
  if (body.calm < TUNING.SLEEP_TICKS) return;
  body.flags |= FLAG.FLAG_ASLEEP;
  body.velocity = body.angularVelocity = body.travel = zero();
}

/** Returns the detour of a body that has strayed far enough to pass through another. */
function moveSolved(state: State, slot: number): Detour | null {
  const [body, ledger] = [state.bodies[slot], state.ledgers[slot]];
  wake(body);
  const motion = ledger.motion ?? motionOf(state, slot);
  if (!ledger.motion)
    for (let pass = 0; pass < (ledger.ground.length > 1 ? state.settings.passes : 1); pass++)
      gather(state, slot, motion);
  resist(state, slot, motion);
  const { travelled, detour } = travel(state, slot, motion);
  const strayed = distance(travelled, body.travel) > innerRadius(state, body) / 2 && !has(body, FLAG.FLAG_PILE);
  const [before, offset] = [body.velocity, centerOffset(state, body)];
  body.velocity = motion.velocity;
  body.angularVelocity = motion.angularVelocity;
  turn(state, body);
  body.travel = add(travelled, sub(offset, centerOffset(state, body)));
  body.position = add(body.position, body.travel);
  doze(state, body, before);
  if (ledger.impactSpeed >= state.settings.impactSpeed) ledger.news |= NEWS.NEWS_IMPACT;
  return strayed ? detour : null;
}

function spend(state: State, slot: number, news: number): void {
  state.bodies[slot].flags |= FLAG.FLAG_SPENT;
  state.ledgers[slot].news |= news;
  state.departed.push(slot);
}

export function move(state: State): Detour[] {
  const detours: Detour[] = [];
  state.bodies.forEach((body, slot) => {
    if (!isFree(body)) return;
    const { claim } = state.ledgers[slot];
    if (has(body, FLAG.FLAG_HAZARD) && claim !== NONE) {
      body.position = addScaled(body.position, body.travel, claim === CLASH ? 0 : claimTime(claim));
      spend(state, slot, claim === CLASH ? NEWS.NEWS_CLASH : NEWS.NEWS_HIT);
      return;
    }
    if (isAsleep(state, slot)) return;
    if (isMovable(state, slot)) {
      const detour = moveSolved(state, slot);
      if (detour) detours.push(detour);
    } else {
      body.position = has(body, FLAG.FLAG_TETHERED) ? leashEnd(state, body) : add(body.position, body.travel);
      body.orientation = turned(body.orientation, body.angularVelocity, DT);
    }
    if (body.position[1] < state.settings.killHeight && !has(body, FLAG.FLAG_KART | FLAG.FLAG_TETHERED))
      spend(state, slot, NEWS.NEWS_LOST);
  });
  return detours;
}
