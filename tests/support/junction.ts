import { checkTrack } from '../../src/track/check.ts';
import { readTrack } from '../../src/track/read.ts';

const points = (...rows) => rows.map(([x, z, y = 0, rest = {}]) => ({ x, z, y, ...rest }));

/**
 * An oval with one of each. Its first straight has a fork, whose branch is longer, climbs and has a tunnel. Its second
 * has open edges and then a gap.
 */
export const JUNCTION_FILE = {
  kind: 'circuit',
  name: 'junction',
  road: points(
    ...[
      [0, 0],
      [100, 0],
      [200, 0],
      [300, 0],
      [345, 20],
      [360, 60],
      [345, 100],
      [300, 120],
    ],
    ...[
      [200, 120],
      [100, 120],
      [0, 120],
      [-100, 120],
      [-145, 100],
      [-160, 60],
      [-145, 20],
      [-100, 0],
    ],
  ),
  forks: [{ from: 0.2, to: 2.8, road: points([90, -34], [150, -56, 4, { width: 16, surface: 'dirt' }], [210, -34]) }],
  tunnels: [{ from: 1.3, to: 1.7, route: 'branch' }],
  edges: [{ from: 7.5, to: 8.5 }],
  jumps: [{ at: 9.5, gap: 12 }],
  boxes: [1.5],
};

const textWith = (changes) => JSON.stringify({ ...JUNCTION_FILE, ...changes });

export const junctionWith = (changes) => readTrack('junction.json', textWith(changes));
export const refusalsWith = (changes) => checkTrack('junction.json', textWith(changes)).refusals;
export const JUNCTION = junctionWith({});
