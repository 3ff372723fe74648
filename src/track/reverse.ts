// A circuit raced the other way is built from a file of its own, which is derived here.
import { Draft } from '../base/user-file/draft.ts';
import { layRoads } from './forks.ts';
import { type CircuitFile, type Lane, PLACED_LISTS } from './format.ts';
import { type Layout, layOutOn } from './layout.ts';
import { planOf } from './plan.ts';
import type { Stretch } from './track.ts';

/** No file's own name has an underscore, so a reverse never takes another track's scores. */
export const REVERSE_SUFFIX = '_reverse';

const LANES: Record<Lane, Lane> = { left: 'right', middle: 'middle', right: 'left' };
const SIDES = { left: 'right', right: 'left', both: 'both' } as const;

type Points = CircuitFile['road'];

/** A surface lasts from its point to the next, so each point takes that of the one that now follows it. */
const retraced = (points: Points, last: Points[number]['surface']): Points =>
  points.map((point, i) => ({ ...point, surface: points[i + 1]?.surface ?? last }));

function reverseFile(file: CircuitFile): CircuitFile {
  const { road } = file;
  const back = (at: number) => (road.length - at) % road.length;
  const placed = <Entry extends { at: number }>(entry: Entry) => ({ ...entry, at: back(entry.at) });
  const inLane = <Entry extends { at: number; lane: Lane }>(entry: Entry) => ({
    ...placed(entry),
    lane: LANES[entry.lane],
  });
  const stretched = <Entry extends Stretch>(entry: Entry) => ({ ...entry, from: back(entry.to), to: back(entry.from) });
  return {
    ...file,
    name: file.name + REVERSE_SUFFIX,
    title: `${file.title || file.name} Reverse`,
    blurb: 'The other way round, with records of its own.',
    reverse: false,
    road: retraced([road[0], ...road.slice(1).reverse()], road[0].surface),
    forks: file.forks.map((fork) => ({
      ...stretched(fork),
      road: retraced(fork.road.toReversed(), road[Math.floor(fork.from)].surface),
    })),
    edges: file.edges.map((edge) => ({ ...stretched(edge), side: SIDES[edge.side] })),
    tunnels: file.tunnels.map(stretched),
    shortcuts: file.shortcuts.map(stretched),
    boxes: file.boxes.map(back),
    jumps: file.jumps.map(placed),
    pads: file.pads.map(inLane),
    drifts: file.drifts.map(inLane),
    chutes: file.chutes.map(inLane),
    props: file.props.map(inLane),
    structures: file.structures.map(inLane),
    mechanisms: file.mechanisms.map(inLane),
    heavies: file.heavies.map(inLane),
  };
}

/** The file that a circuit's reverse is, less what has no room that way round: on the grid, or where a jump lands. */
export function layOutReverse(forward: CircuitFile): { file: CircuitFile; layout?: Layout } {
  const draft = new Draft(reverseFile(forward));
  const { plan } = planOf(draft.value);
  if (!plan) return { file: draft.value };
  for (let roads = layRoads(draft.value, plan); ; ) {
    const { layout, faults } = layOutOn(draft.value, roads);
    // The same road may miss a limit by rounding, which is no reason to lose a fork.
    const fatal = faults.filter(({ path: [list, i] }) => list !== 'forks' || !roads.forks[Number(i)]);
    const entriesIn = (lists: readonly string[]) =>
      fatal.map(({ path }) => path.slice(0, 2)).filter(([list]) => lists.includes(String(list)));
    const [shaping, all] = [entriesIn(['forks', 'jumps']), entriesIn(PLACED_LISTS)];
    if (all.length === 0) return { file: draft.value, layout };
    // What shapes the road goes first, since what was in its way may then stay.
    draft.remove(shaping.length ? shaping : all);
    if (shaping.length) roads = layRoads(draft.value, plan);
  }
}
