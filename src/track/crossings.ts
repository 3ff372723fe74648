import { DIMENSIONS } from './dimensions.ts';
import { TrackFault } from './format.ts';
import { centred } from './loop.ts';
import { planDistance, type Road } from './road.ts';
import type { Station, Stretch } from './track.ts';

/** Metres between the walls of two stretches that run side by side. */
const GAP = 2;

export interface Crossings {
  bridges: Stretch[];
  /** For each station, the height up to the road above it, or Infinity. */
  headroom: number[];
}

const tilt = (station: Station): number => Math.abs(station.right[1]) * station.wall;

/** The unbroken runs of marked stations. A run across the start line ends past the lap's length. */
function runsOf(marked: boolean[], step: number): Stretch[] {
  const runs: Stretch[] = [];
  marked.forEach((mark, first) => {
    if (!mark || marked.at(first - 1)) return;
    let last = first;
    while (marked[(last + 1) % marked.length]) last++;
    runs.push({ from: first * step, to: last * step });
  });
  return runs;
}

/** Finds where the road passes over itself, and refuses a road that runs into itself. */
export function findCrossings(road: Road): Crossings {
  const { stations } = road;
  const headroom = stations.map(() => Number.POSITIVE_INFINITY);
  const spans = stations.map(() => false);
  stations.forEach((upper, i) => {
    stations.forEach((lower, j) => {
      const reach = upper.wall + lower.wall + GAP;
      if (upper.position[1] < lower.position[1] || planDistance(upper.position, lower.position) > reach) return;
      // Stations this close along the lap are neighbours, even round the tightest bend.
      if (Math.abs(centred(upper.distance - lower.distance, road.length)) < (Math.PI / 2) * reach) return;
      const room = upper.position[1] - tilt(upper) - lower.position[1] - tilt(lower);
      if (room < DIMENSIONS.headroom) {
        throw new TrackFault(
          ['road', road.pointNear(i)],
          `the road runs into itself near point ${road.pointNear(j)}; keep the two ${Math.ceil(reach)} m apart, or ` +
            `raise one until ${DIMENSIONS.headroom} m is clear`,
        );
      }
      headroom[j] = Math.min(headroom[j], room);
      spans[i] = true;
    });
  });
  return { bridges: runsOf(spans, road.step), headroom };
}
