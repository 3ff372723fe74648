import { expect, test } from 'vitest';
import { distance, dot } from '../../src/base/vector.ts';
import { builtInTrack, CIRCUIT_NAMES, withReverses } from '../../src/track/catalog.ts';
import { JUNCTION, JUNCTION_FILE, junctionWith, refusalsWith } from '../support/junction.ts';

const forks = [{ ...JUNCTION_FILE.forks[0], from: 0.95, to: 2.95, road: [{ x: 195, z: -48, surface: 'ice' }] }];
const REVERSIBLE = {
  reverse: true,
  forks,
  tunnels: [{ from: 4, to: 5 }],
  edges: [{ from: 7.5, to: 8.5, side: 'left' }],
};

test('a reverse is the same road the other way round, with everything on the same spot', () => {
  const road = JUNCTION_FILE.road.map((point, i) => (i === 10 ? { ...point, surface: 'dirt' } : point));
  const track = junctionWith({ ...REVERSIBLE, road, heavies: [{ at: 11, lane: 'left', kind: 'boulder' }] });
  const reverse = track.reversed();
  expect(reverse).toMatchObject({ name: 'junction_reverse', length: expect.closeTo(track.length, 3) });
  for (const at of [5, 200, 400, 600, 850, 1000]) {
    track.routes.forEach((route, i) => {
      const [there, back] = [route.stationAt(at), reverse.routes[i].stationAt(-at)];
      expect(distance(there.position, back.position)).toBeLessThan(3);
      expect(dot(there.forward, back.forward)).toBeLessThan(-0.98);
      if (i === 0) expect(back.surface).toBe(there.surface);
    });
  }
  expect(distance(track.heavies[0].position, reverse.heavies[0].position)).toBeLessThan(3);
  expect(reverse.edges).toMatchObject([{ side: 1, to: expect.closeTo(track.length - track.edges[0].from, -1) }]);
  expect(reverse.gaps[0].from).toBeCloseTo(track.length - track.gaps[0].from, -1);
  expect(reverse.reversed()).toBeUndefined();
});

test('a reverse leaves out what would stand on its grid', () => {
  const heavies = [0.3, 11].map((at) => ({ at, kind: 'log' }));
  const track = junctionWith({ ...REVERSIBLE, heavies });
  expect([track, track.reversed()].map((it) => it.heavies.length)).toEqual([2, 1]);
});

test('a built-in reverse keeps every fork, gap and shortcut', () => {
  const counts = ({ forks, shortcuts, routes }) =>
    [forks, shortcuts, routes.flatMap(({ gaps }) => gaps)].map((list) => list.length);
  const reversible = CIRCUIT_NAMES.map(builtInTrack).filter((track) => track.reversed());
  expect(reversible).toHaveLength(7);
  expect(reversible.map((track) => counts(track.reversed()))).toEqual(reversible.map(counts));
});

test('only a circuit that allows it has one', () => {
  const names = withReverses([JUNCTION, ...['dune-cut', 'big-top'].map(builtInTrack)]).map(({ name }) => name);
  expect(names).toEqual(['junction', 'dune-cut', 'big-top', 'dune-cut_reverse']);
});

test('a circuit with no room for a second grid may not allow it', () => {
  const road = JUNCTION_FILE.road.map((point, i) => (i === 1 ? { ...point, width: 12 } : point));
  expect(refusalsWith({ reverse: true })).toMatchObject([
    { path: ['forks', 0], cause: expect.stringContaining('the grid of a race in reverse takes the first 90 m') },
  ]);
  expect(refusalsWith({ reverse: true, road, forks: [], tunnels: [] })).toMatchObject([
    { path: ['road', 1], cause: expect.stringMatching(/in reverse .* needs a width of 16 m/) },
  ]);
});
