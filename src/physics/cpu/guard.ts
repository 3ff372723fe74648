// Stage: guard. A bounce can send a body down a path for which no contacts were found. It is stopped at the first
// body on that path and keeps its velocity, so that the next step resolves the meeting and nothing tunnels.
import { add, lerp, scale, sub } from '../../base/vector.ts';
import { FLAG } from '../flags.ts';
import { sweptBounds } from './bin.ts';
import { type Detour, innerRadius } from './move.ts';
import { collidersOf, has, isFree, meet, type State } from './state.ts';
import { ballTouchTime } from './strikes.ts';

function stopOf(state: State, { slot, from, time }: Detour) {
  const body = state.bodies[slot];
  const radius = 0.9 * innerRadius(state, body);
  const leg = sub(body.position, from);
  let stop = 1;
  state.grid.query({ ...sweptBounds(from, leg, [radius, radius, radius]), level: 0 }, (root) => {
    const other = state.bodies[root];
    const known = state.ledgers[slot].contacts.some(({ a, b }) => a === root || b === root);
    if (root === slot || known || !isFree(other) || has(other, FLAG.FLAG_PHANTOM) || !meet(body, other, state.tick))
      return;
    for (const part of collidersOf(state, root)) {
      const target = state.bodies[part];
      const rest = scale(target.travel, 1 - time);
      const touch = ballTouchTime(state, add(from, rest), radius, target, sub(rest, leg));
      stop = Math.min(stop, touch);
    }
  });
  return lerp(from, body.position, stop);
}

export function guard(state: State, detours: Detour[]): void {
  const free = detours.filter(({ slot }) => isFree(state.bodies[slot]));
  free
    .map((detour) => stopOf(state, detour))
    .forEach((place, i) => {
      const body = state.bodies[free[i].slot];
      body.travel = add(body.travel, sub(place, body.position));
      body.position = place;
    });
}
