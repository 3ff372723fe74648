import { DIMENSIONS, LIMITS } from './dimensions.ts';
import type { TrackFault } from './fault.ts';
import { centred, cyclic, runsOf } from './loop.ts';
import { planDistance, type Road } from './road.ts';
import type { Fork, Station, Stretch } from './track.ts';

export interface Crossings {
  bridges: Stretch[];
  /** For each station, the height up to the road above it, or Infinity. */
  headroom: number[];
}

/** A station of one of the roads. */
interface Post {
  road: Road;
  route: number;
  index: number;
  station: Station;
  /** True metres along its road, and round all of it. */
  metres: number;
  lap: number;
}

/** Two stations with too little room, `gap` apart where they need `reach`. */
interface Clash {
  upper: Post;
  lower: Post;
  gap: number;
  reach: number;
}

const tilt = (station: Station): number => Math.abs(station.right[1]) * station.wall;

/** One fault for each pair of stretches that clash, where they are nearest. A branch is blamed before the road. */
function clashFaults(posts: readonly Post[], clashes: readonly Clash[]): TrackFault[] {
  const involved = new Set(clashes.flatMap(({ upper, lower }) => [upper, lower]));
  const runs = runsOf(posts.map((post) => involved.has(post)));
  const runOf = new Map(runs.flatMap((run, k) => run.map((i) => [posts[i], k])));
  const nearest = new Map<string, Clash>();
  for (const clash of clashes) {
    const pair = [runOf.get(clash.upper), runOf.get(clash.lower)].sort().join();
    if (!(clash.gap >= (nearest.get(pair)?.gap ?? Number.NaN))) nearest.set(pair, clash);
  }
  return [...nearest.values()].map(({ upper, lower, reach }) => {
    const [blamed, other] = lower.route > upper.route ? [lower, upper] : [upper, lower];
    const meeting = blamed.route > other.route ? 'the branch runs into the road' : 'the road runs into itself';
    return {
      path: blamed.road.pathNear(blamed.index),
      cause:
        `${meeting} near ${other.road.nameNear(other.index)}; keep the two ${Math.ceil(reach - 1e-6)} m ` +
        `apart, or raise one until ${DIMENSIONS.headroom} m is clear`,
      position: blamed.station.position,
    };
  });
}

/** Metres past a fork's nose in which its routes are still parting. */
const PARTING = 16;

/** Stations this close along the lap are neighbours, even round the tightest bend, unless a fork has parted them. */
function areNeighbours(a: Post, b: Post, reach: number, forks: readonly Fork[]): boolean {
  const { road } = a;
  if (road === b.road) return Math.abs(centred(a.metres - b.metres, a.lap)) < (Math.PI / 2) * reach;
  const distances = [a, b].map(({ station }) => station.distance);
  const parted = forks.some(({ apart }) => distances.every((distance) => road.within(distance, apart, -PARTING)));
  return !parted && Math.abs(centred(distances[0] - distances[1], road.length)) < Math.PI * reach;
}

function postsOf(road: Road, route: number): Post[] {
  const { stations } = road;
  const along = [0];
  for (const [i, { position }] of stations.entries())
    along.push(along[i] + planDistance(position, cyclic(stations, i + 1).position));
  return stations
    .map((station, index) => ({ road, route, index, station, metres: along[index], lap: along[stations.length] }))
    .filter(({ station }) => road.owns(station.distance));
}

/** Finds where each road passes over a road, and where it runs into one. */
export function findCrossings(
  roads: readonly Road[],
  forks: readonly Fork[],
): { crossings: Crossings[]; faults: TrackFault[] } {
  const posts = roads.flatMap(postsOf);
  const headrooms = roads.map(({ stations }) => stations.map(() => Number.POSITIVE_INFINITY));
  const spans = roads.map(({ stations }) => stations.map(() => false));
  const clashes: Clash[] = [];
  for (const upper of posts) {
    const { position, wall } = upper.station;
    let nearest: Clash | undefined;
    for (const lower of posts) {
      const reach = wall + lower.station.wall + LIMITS.wallGap;
      const gap = planDistance(position, lower.station.position);
      if (gap > reach || position[1] < lower.station.position[1] || areNeighbours(upper, lower, reach, forks)) continue;
      const room = position[1] - tilt(upper.station) - lower.station.position[1] - tilt(lower.station);
      if (room >= DIMENSIONS.headroom) {
        headrooms[lower.route][lower.index] = Math.min(headrooms[lower.route][lower.index], room);
        spans[upper.route][upper.index] = true;
      } else if (!nearest || gap < nearest.gap) nearest = { upper, lower, gap, reach };
    }
    if (nearest) clashes.push(nearest);
  }
  const crossings = roads.map(({ step }, route) => ({
    // A bridge across the start line ends past the lap's length.
    bridges: runsOf(spans[route]).map((run) => ({ from: run[0] * step, to: (run[0] + run.length - 1) * step })),
    headroom: headrooms[route],
  }));
  return { crossings, faults: clashFaults(posts, clashes) };
}
