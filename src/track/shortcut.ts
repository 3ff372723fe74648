// A shortcut fills the inside of a bend like a ladder: its first rung is a wall from the bend's start to its end, and
// each further rung joins the next station in from either end, up to the apex.

import type { Path } from '../base/user-file/place.ts';
import { lerp, type Vec3 } from '../base/vector.ts';
import type { TrackFault } from './fault.ts';
import { cyclic, mix } from './loop.ts';
import { across, planDistance, type Road, wallFoot } from './road.ts';
import type { Shortcut, Station, Stretch } from './track.ts';

/** Radians. */
const MIN_TURN = Math.PI / 3;
const MAX_TURN = Math.PI;
/** Rise over run, across the sand. */
const MAX_SLOPE = 0.2;
/** Stations from either end of the wall to the run across. */
const RUN_INSET = 3;

/** The rungs of a shortcut through these stations, from its wall to the apex. */
export const rungsOf = (stations: readonly Station[], side: number): [Vec3, Vec3][] =>
  stations
    .slice(0, Math.floor(stations.length / 2))
    .map((station, k) => [wallFoot(station, side), wallFoot(stations[stations.length - 1 - k], side)]);

/** How far a point is past a rung, toward the apex. */
const beyond = ([a, b]: [Vec3, Vec3], side: number, point: Vec3): number =>
  (side * ((b[2] - a[2]) * (point[0] - a[0]) - (b[0] - a[0]) * (point[2] - a[2]))) / planDistance(a, b);

export class Sand {
  readonly shortcut: Shortcut;
  readonly #rungs: [Vec3, Vec3][];
  readonly #step: number;

  constructor(road: Road, { from, to }: Stretch, side: number) {
    const stations = road.along({ from, to });
    this.#rungs = rungsOf(stations, side);
    this.#step = road.step;
    const [entry, exit] = [RUN_INSET, -1 - RUN_INSET].map((k) => {
      const station = cyclic(stations, k);
      return across(station, side * station.halfWidth);
    });
    this.shortcut = { from, to, side, entry, exit };
  }

  /** The distance along the lap that a point over the sand stands for, and the sand's height there. */
  locate(point: Vec3): { distance: number; ground: number } | null {
    const { from, to, side } = this.shortcut;
    const next = this.#rungs.findIndex((rung) => beyond(rung, side, point) < 0);
    if (next <= 0) return null;
    const [before, after] = [this.#rungs[next - 1], this.#rungs[next]];
    const t = beyond(before, side, point) / (beyond(before, side, point) - beyond(after, side, point));
    const [a, b] = [lerp(before[0], after[0], t), lerp(before[1], after[1], t)];
    const u = ((point[0] - a[0]) * (b[0] - a[0]) + (point[2] - a[2]) * (b[2] - a[2])) / planDistance(a, b) ** 2;
    if (u < 0 || u > 1) return null;
    const inset = (next - 1 + t) * this.#step;
    return { distance: mix(from + inset, to - inset, u), ground: mix(a[1], b[1], u) };
  }
}

/** The sand between two places, or why there can be none. `path` leads to them in the file. */
export function laySand(roads: readonly Road[], places: Stretch, path: Path): Sand | TrackFault {
  const [road] = roads;
  const { from, to } = road.stretchOf(places);
  if (to <= from) return { path: [...path, 'to'], cause: 'expected a place after "from", within the same lap' };
  const stations = road.along({ from, to });
  const turn = stations.reduce((sum, station) => sum + station.curvature * road.step, 0);
  const side = Math.sign(turn);
  const rungs = rungsOf(stations, side);
  const turnsBack = rungs.slice(1).some((rung, k) => rung.some((end) => beyond(rungs[k], side, end) <= 0));
  if (Math.abs(turn) < MIN_TURN || Math.abs(turn) > MAX_TURN || turnsBack) {
    const found = `turns ${Math.round((Math.abs(turn) * 180) / Math.PI)}°${turnsBack ? ' and winds' : ''}`;
    return { path, cause: `a shortcut cuts one bend of 60° to 180°, and this stretch ${found}` };
  }
  if (rungs.some(([a, b]) => Math.abs(a[1] - b[1]) > MAX_SLOPE * planDistance(a, b))) {
    return { path, cause: 'the two sides of this bend differ too much in height to be joined' };
  }
  const sand = new Sand(road, { from, to }, side);
  for (const other of roads) {
    const index = other.stations.findIndex(
      (station) =>
        (other === road ? !road.within(station.distance, { from, to }, 1) : other.owns(station.distance)) &&
        [-1, 0, 1].some((edge) => sand.locate(across(station, edge * station.halfWidth))),
    );
    if (index >= 0) return { path, cause: `the road near ${other.nameNear(index)} lies across it` };
  }
  return sand;
}
