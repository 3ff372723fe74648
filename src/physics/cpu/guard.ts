// Stage: guard. A bounce can send a body down a path for which no contacts were found. It is stopped at the first
// body on that path and keeps its velocity, so that the next step resolves the meeting and nothing tunnels.
import { add, distance, lerp, sub, type Vec3 } from '../../base/vector.ts';
import { FLAG } from '../flags.ts';
import type { Body } from '../records.ts';
import { sweptBounds } from './bin.ts';
import { type Detour, innerRadius } from './move.ts';
import { collidersOf, has, isFree, meet, type State } from './state.ts';
import { ballTouchTime } from './strikes.ts';

type Bend = Pick<Detour, 'from' | 'time'>;

/** A body with no detour went straight. */
const straight = (body: Body): Bend => ({ from: sub(body.position, body.travel), time: 0 });

/** Where a body was at a time of the step: it went straight to its bend, and straight on from there. */
function placeAt(body: Body, bend: Bend, time: number): Vec3 {
  if (time < bend.time) return lerp(straight(body).from, bend.from, time / bend.time);
  return lerp(bend.from, body.position, (time - bend.time) / Math.max(1 - bend.time, 1e-6));
}

/** The farthest that any body has left the path by which it was filed. Piles and trailed items are not counted. */
function widestStray(state: State, bends: ReadonlyMap<number, Bend>): number {
  return state.bodies.reduce((widest, body, slot) => {
    const bounds = state.grid.bounds[slot];
    if (!bounds || !isFree(body) || has(body, FLAG.FLAG_PILE | FLAG.FLAG_TETHERED)) return widest;
    const { from, time } = bends.get(slot) ?? straight(body);
    const filedAt = (when: number) => lerp(straight(body).from, bounds.center, 2 * when);
    return Math.max(widest, distance(from, filedAt(time)), distance(body.position, filedAt(1)));
  }, 0);
}

/** The time of the step at which a ball on the last leg of `body` first touches `target`, or 1. */
function meeting(state: State, body: Body, mine: Bend, radius: number, target: Body, theirs: Bend): number {
  const times = [mine.time, Math.max(mine.time, theirs.time), 1];
  const apart = times.map((time) => sub(placeAt(target, theirs, time), placeAt(body, mine, time)));
  for (const part of [0, 1].filter((i) => times[i + 1] > times[i])) {
    const center = sub(target.position, apart[part]);
    const touch = ballTouchTime(state, center, radius, target, sub(apart[part + 1], apart[part]));
    if (touch <= 1) return times[part] + touch * (times[part + 1] - times[part]);
  }
  return 1;
}

function stopOf(state: State, detour: Detour, bends: ReadonlyMap<number, Bend>, stray: number): Vec3 {
  const { slot, from } = detour;
  const body = state.bodies[slot];
  const radius = 0.9 * innerRadius(state, body);
  const reach = radius + stray;
  let stop = 1;
  state.grid.query({ ...sweptBounds(from, sub(body.position, from), [reach, reach, reach]), level: 0 }, (root) => {
    const other = state.bodies[root];
    const known = state.ledgers[slot].contacts.some(({ a, b }) => a === root || b === root);
    if (root === slot || known || !isFree(other) || has(other, FLAG.FLAG_PHANTOM) || !meet(body, other, state.tick))
      return;
    for (const part of collidersOf(state, root)) {
      const target = state.bodies[part];
      stop = Math.min(stop, meeting(state, body, detour, radius, target, bends.get(part) ?? straight(target)));
    }
  });
  return stop < 1 ? placeAt(body, detour, stop) : body.position;
}

export function guard(state: State, detours: Detour[]): void {
  const free = detours.filter(({ slot }) => isFree(state.bodies[slot]));
  if (free.length === 0) return;
  const bends = new Map(free.map((detour) => [detour.slot, detour]));
  const stray = widestStray(state, bends);
  free
    .map((detour) => stopOf(state, detour, bends, stray))
    .forEach((place, i) => {
      const body = state.bodies[free[i].slot];
      body.travel = add(body.travel, sub(place, body.position));
      body.position = place;
    });
}
