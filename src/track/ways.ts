// What lines and covers each of a circuit's roads: open edges, tunnels and bridges.
import { type Crossings, findCrossings } from './crossings.ts';
import { DIMENSIONS, LIMITS } from './dimensions.ts';
import type { TrackFault } from './fault.ts';
import { onRoute } from './forks.ts';
import type { CircuitFile } from './format.ts';
import { cyclic, wrap } from './loop.ts';
import type { Road } from './road.ts';
import type { Fork, OpenEdge, Stretch } from './track.ts';

/** A road and what is over and beside it. Its `headroom` is less in a tunnel. */
export interface Way extends Crossings {
  road: Road;
  edges: OpenEdge[];
  tunnels: Stretch[];
}

const SIDES = { left: [-1], right: [1], both: [-1, 1] };

/** The least height up to whatever is above a stretch, and what that is. */
export function coverOver({ road, headroom, tunnels }: Way, stretch: Stretch): { room: number; name: string } {
  const room = Math.min(...road.along(stretch).map(({ distance }) => cyclic(headroom, road.stepsIn(distance))));
  const roofed = tunnels.some((tunnel) => road.overlap(tunnel, stretch));
  return { room, name: roofed ? "the tunnel's roof" : 'the bridge' };
}

export function layWays(
  file: CircuitFile,
  roads: readonly Road[],
  forks: readonly Fork[],
): { ways: Way[]; faults: TrackFault[] } {
  const { crossings, faults } = findCrossings(roads, forks);
  const ways = roads.map((road, i): Way => ({ road, ...crossings[i], edges: [], tunnels: [] }));
  /** Lays each entry of a list that is long enough. `lay` returns what else is wrong with it. */
  function layAll<List extends 'edges' | 'tunnels'>(
    list: List,
    lay: (way: Way, stretch: Stretch, entry: CircuitFile[List][number]) => (string | false)[],
  ): void {
    file[list].forEach((entry, i) => {
      const way = onRoute(ways, entry);
      const { from, to } = way.road.stretchOf(entry);
      if (to - from < LIMITS.span) {
        const cause = `expected a place ${LIMITS.span} m or more after "from", within the same lap`;
        faults.push({ path: [list, i, 'to'], cause });
      } else for (const cause of lay(way, { from, to }, entry)) if (cause) faults.push({ path: [list, i], cause });
    });
  }

  layAll('edges', ({ edges }, stretch, { side }) => {
    edges.push(...SIDES[side].map((way) => ({ ...stretch, side: way })));
    return [];
  });
  layAll('tunnels', (way, stretch) => {
    const { road, headroom, edges, tunnels } = way;
    const needed = DIMENSIONS.tunnelHeight + 3 * DIMENSIONS.deck;
    const overlaps = (others: readonly Stretch[]) => others.some((other) => road.overlap(other, stretch));
    if (overlaps(tunnels)) return ['overlaps another tunnel'];
    const { room } = coverOver(way, stretch);
    tunnels.push(stretch);
    for (const { distance } of road.along(stretch)) {
      const i = wrap(road.stepsIn(distance), headroom.length);
      headroom[i] = Math.min(headroom[i], DIMENSIONS.tunnelHeight + DIMENSIONS.deck);
    }
    return [
      overlaps(edges) && 'an open edge lies within it, and a tunnel needs both walls',
      room < needed && `the road above is ${Math.floor(room)} m up, and a tunnel needs ${needed} m`,
    ];
  });
  return { ways, faults };
}
