// Stage: search. Finds the pairs of shapes that may touch in this step. One shape of each pair owns it, and keeps
// its most pressing pairs if they do not all fit, so that what survives an overflow never depends on timing.
import { dot, rotate, sub, unrotate, type Vec3 } from '../../base/vector.ts';
import { FLAG } from '../flags.ts';
import type { Body } from '../records.ts';
import { TUNING } from '../tuning.ts';
import { reachOf } from './bin.ts';
import type { Bounds } from './grid.ts';
import { spinMargin, travelOf } from './mass.ts';
import { AXES } from './solid.ts';
import { collidersOf, has, meet, rootOf, type State, shapeOf } from './state.ts';
import { leastGap, sweepSpheres } from './sweep.ts';

export interface Found {
  owner: number;
  /** Most pressing first. */
  partners: number[];
}

/** Hazards meet karts and each other in a stage of their own. */
export const isStrike = (a: Body, b: Body): boolean =>
  has(a, FLAG.FLAG_HAZARD) && has(b, FLAG.FLAG_HAZARD | FLAG.FLAG_KART);

function wanted(a: Body, b: Body, tick: number): boolean {
  const solid = (body: Body) => body.inverseMass > 0 && !has(body, FLAG.FLAG_TETHERED);
  const bothFixed = !solid(a) && !solid(b) && has(a, FLAG.FLAG_PHANTOM) === has(b, FLAG.FLAG_PHANTOM);
  return (
    !(a.flags & b.flags & FLAG.FLAG_ASLEEP) && !bothFixed && !isStrike(a, b) && !isStrike(b, a) && meet(a, b, tick)
  );
}

/** The widest gap that stays open, throughout the step, along one of the axes of a's box. */
function faceGap(a: Body, b: Body, travel: Vec3): number {
  if (shapeOf(a) === FLAG.SHAPE_SPHERE) return -Infinity;
  const gaps = AXES.map((local, k) => {
    const axis = rotate(a.orientation, local);
    const start = dot(sub(b.position, a.position), axis);
    const nearest = Math.abs(start + dot(travel, axis) / 2) - Math.abs(dot(travel, axis)) / 2;
    return nearest - a.core[k] - dot(unrotate(b.orientation, axis).map(Math.abs), b.core);
  });
  return Math.max(...gaps) - a.rounding - b.rounding;
}

/** How pressing a pair of shapes is, lower first, or null if they cannot touch. */
function urgency(state: State, owner: number, other: number): number | null {
  const [a, b] = [state.bodies[owner], state.bodies[other]];
  const travel = sub(travelOf(state, other), travelOf(state, owner));
  const sweep = sweepSpheres(a.position, b.position, travel, a.reach + b.reach);
  if (leastGap(sweep) > TUNING.MARGIN) return null;
  const gap = Math.max(
    leastGap(sweep),
    faceGap(a, b, travel),
    faceGap(
      b,
      a,
      travel.map((x) => -x),
    ),
  );
  return gap > TUNING.MARGIN + spinMargin(a) + spinMargin(b) ? null : gap + sweep.closing * sweep.time;
}

/** Of two bodies on one level, the one that is farther back owns the pair, which halves the search. */
const owns = (mine: Bounds, slot: number, theirs: Bounds, other: number): boolean =>
  theirs.level > mine.level ||
  theirs.center[2] > mine.center[2] ||
  (theirs.center[2] === mine.center[2] && other > slot);

/** The rigid bodies that a body owns a pair with. */
function neighboursOf(state: State, slot: number, bounds: Bounds): number[] {
  const neighbours: number[] = [];
  state.grid.query(bounds, (other, theirs) => {
    if (owns(bounds, slot, theirs, other) && wanted(state.bodies[slot], state.bodies[other], state.tick))
      neighbours.push(other);
  });
  return neighbours;
}

/** A pile's members are looked at only by a shape that comes within the pile's bounding sphere. */
function nearPile(state: State, owner: number, root: number): boolean {
  const [a, b] = [state.bodies[owner], state.bodies[root]];
  const sweep = sweepSpheres(
    a.position,
    b.position,
    sub(b.travel, travelOf(state, owner)),
    a.reach + reachOf(state, b),
  );
  return leastGap(sweep) <= TUNING.MARGIN;
}

function partnersOf(state: State, owner: number, neighbours: number[]): number[] {
  const ranked: { other: number; rank: number }[] = [];
  for (const root of neighbours) {
    if (has(state.bodies[root], FLAG.FLAG_LADEN) && !nearPile(state, owner, root)) continue;
    for (const other of collidersOf(state, root)) {
      const rank = urgency(state, owner, other);
      if (rank === null) continue;
      ranked.push({ other, rank });
      const own = rootOf(state, owner);
      if (has(state.bodies[own], FLAG.FLAG_RESTLESS)) state.ledgers[root].woken = true;
      if (has(state.bodies[root], FLAG.FLAG_RESTLESS)) state.ledgers[own].woken = true;
    }
  }
  return ranked.sort((a, b) => a.rank - b.rank || a.other - b.other).map(({ other }) => other);
}

export function search(state: State): Found[] {
  const found: Found[] = [];
  state.grid.bounds.forEach((bounds, slot) => {
    const neighbours = bounds ? neighboursOf(state, slot, bounds) : [];
    if (neighbours.length === 0) return;
    for (const owner of collidersOf(state, slot)) {
      const partners = partnersOf(state, owner, neighbours);
      if (partners.length > 0) found.push({ owner, partners });
    }
  });
  return found;
}

/** If the pairs do not all fit, cuts every owner's to the largest quota with which they do. Returns how many were cut. */
export function ration(found: Found[], budget: number): number {
  const kept = (quota: number) => found.reduce((sum, { partners }) => sum + Math.min(partners.length, quota), 0);
  if (kept(Infinity) <= budget) return 0;
  let quota: number = TUNING.MAX_OWNED;
  while (kept(quota) > budget) quota--;
  const lost = kept(Infinity) - kept(quota);
  for (const { partners } of found) partners.splice(quota);
  return lost;
}
