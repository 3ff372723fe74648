// Stage: strikes. Each hazard finds the first kart that it touches, or else any other hazard. It needs no contact
// record, so no overflow can cost a hit. Here a hazard counts as its bounding sphere, and a hull as its bounding box.
import { sub, type Vec3, zero } from '../../base/vector.ts';
import { CLASH, FLAG } from '../flags.ts';
import type { Body } from '../records.ts';
import { TUNING } from '../tuning.ts';
import { travelOf } from './mass.ts';
import { isStrike } from './search.ts';
import { ballSeparation } from './separation.ts';
import { type Solid, solidOf } from './solid.ts';
import { collidersOf, has, meet, type State } from './state.ts';
import { NEVER, sweepSolids, sweepSpheres, touchTime } from './sweep.ts';

export const claimOf = (time: number, claimant: number): number =>
  Math.floor(time * TUNING.CLAIM_POINT) * 65536 + claimant;
export const claimTime = (claim: number): number => (claim >>> 16) / TUNING.CLAIM_POINT;
export const claimant = (claim: number): number => claim & 0xffff;

/** When a ball first touches a shape that travels relative to it. */
export function ballTouchTime(state: State, center: Vec3, radius: number, target: Body, travel: Vec3): number {
  if (touchTime(sweepSpheres(center, target.position, travel, radius + target.reach)) > 1) return NEVER;
  const ball: Solid = {
    kind: FLAG.SHAPE_SPHERE,
    position: center,
    orientation: [0, 0, 0, 1],
    core: zero(),
    rounding: radius,
    hull: null,
  };
  return touchTime(sweepSolids(ball, solidOf(state, target), travel, ballSeparation));
}

export function strikes(state: State): void {
  state.bodies.forEach((hazard, slot) => {
    const bounds = state.grid.bounds[slot];
    if (!bounds || !has(hazard, FLAG.FLAG_HAZARD)) return;
    const ledger = state.ledgers[slot];
    state.grid.query({ ...bounds, level: 0 }, (root) => {
      const target = state.bodies[root];
      if (root === slot || !isStrike(hazard, target) || !meet(hazard, target, state.tick)) return;
      if (has(target, FLAG.FLAG_HAZARD)) {
        const sweep = sweepSpheres(
          hazard.position,
          target.position,
          sub(target.travel, hazard.travel),
          hazard.reach + target.reach,
        );
        if (touchTime(sweep) <= 1) ledger.claim = Math.min(ledger.claim, CLASH);
        return;
      }
      for (const part of collidersOf(state, root)) {
        const time = ballTouchTime(
          state,
          hazard.position,
          hazard.reach,
          state.bodies[part],
          sub(travelOf(state, part), hazard.travel),
        );
        if (time <= 1) ledger.claim = Math.min(ledger.claim, claimOf(time, target.pile));
      }
    });
  });
}
