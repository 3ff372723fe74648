import { describe, expect, test } from 'vitest';
import { Random } from '../../src/base/random.ts';
import { distance } from '../../src/base/vector.ts';
import { ARENA_NAMES, builtInTrack, CIRCUIT_NAMES } from '../../src/track/catalog.ts';
import { LITTER_RADIUS } from '../../src/track/track.ts';
import { floorFinder } from '../support/tracks.ts';

function leastGap(points) {
  const sorted = [...points].sort((a, b) => a[0] - b[0]);
  let least = Number.POSITIVE_INFINITY;
  sorted.forEach((point, i) => {
    for (let j = i + 1; j < sorted.length && sorted[j][0] - point[0] < least; j++)
      least = Math.min(least, distance(point, sorted[j]));
  });
  return least;
}

const positions = (things) => things.map(({ position }) => position);

describe.each([...CIRCUIT_NAMES, ...ARENA_NAMES])('%s', (name) => {
  const track = builtInTrack(name);
  const floorAt = floorFinder(track.mesh);
  const heights = (points) => points.map((point) => floorAt(point).height);

  test('has room for 64 karts, and boxes and props that stand on the floor', () => {
    expect(track.grid).toHaveLength(64);
    expect(leastGap(positions(track.grid))).toBeGreaterThan(3.5);
    const standing = [...positions(track.grid), ...track.boxRows.flat(), ...positions(track.props)];
    expect(Math.max(...heights(standing).map(Math.abs))).toBeLessThan(0.1);
    expect(leastGap(positions(track.props.filter(({ tier }) => tier === 0)))).toBeGreaterThan(1.1);
    expect(Math.min(...heights(positions(track.chutes)))).toBeGreaterThan(5);
  });

  test('lays 2,000 loose objects on the floor, clear of each other, the grid and the props', () => {
    const litter = track.litter(2000, new Random(1));
    expect(litter).toHaveLength(2000);
    expect(Math.min(...heights(litter))).toBeGreaterThan(0);
    expect(Math.max(...heights(litter))).toBeLessThan(0.3);
    expect(leastGap(litter)).toBeGreaterThan(2 * LITTER_RADIUS);
    const nearest = (things) =>
      Math.min(...things.map(({ position }) => Math.min(...litter.map((point) => distance(point, position)))));
    expect(nearest(track.grid)).toBeGreaterThan(2);
    expect(nearest(track.props)).toBeGreaterThan(1.3);
    expect(track.litter(2000, new Random(1))).toEqual(litter);
    expect(track.litter(2000, new Random(2))).not.toEqual(litter);
  });

  test('has a minimap that fits its square', () => {
    const coordinates = [...track.outline, ...positions(track.grid).map(track.toMap)].flat();
    expect(Math.min(...coordinates)).toBeGreaterThanOrEqual(0);
    expect(Math.max(...coordinates)).toBeLessThanOrEqual(1);
    expect(Math.max(...coordinates) - Math.min(...coordinates)).toBeGreaterThan(0.85);
  });
});

test('litter is stacked once the floor is full', () => {
  const litter = builtInTrack('big-top').litter(15000, new Random(1));
  expect(litter).toHaveLength(15000);
  expect(leastGap(litter)).toBeGreaterThan(2 * LITTER_RADIUS);
});

test("the first karts of an arena's grid are spread all round it", () => {
  expect(leastGap(positions(builtInTrack('big-top').grid.slice(0, 8)))).toBeGreaterThan(25);
});

describe.each(CIRCUIT_NAMES)('%s', (name) => {
  const track = builtInTrack(name);

  test('lays the default litter beside the racing line, and none on it', () => {
    const gaps = track.litter(2000, new Random(1)).map((point) => {
      const { distance, route, offset } = track.locate(point);
      return Math.abs(offset - track.routes[route].stationAt(distance).lineOffset);
    });
    expect(Math.min(...gaps)).toBeGreaterThan(2);
    expect(gaps.filter((gap) => gap < 5).length).toBeGreaterThan(200);
  });

  test('has its grid behind the line, pole position first', () => {
    const behind = track.grid.map(({ position }) => track.ahead(track.locate(position).distance, 0));
    expect(behind[0]).toBeGreaterThan(2);
    expect(behind).toEqual([...behind].sort((a, b) => a - b));
    expect(behind[63]).toBeLessThan(90);
  });

  test('never puts a kart back ahead of where it left, off the road, on a ramp or under a chute', () => {
    for (let left = -3; left < track.length; left += 7) {
      const spots = track.rescueSpots(left);
      const unsafe = spots.filter(({ position, distance: at }) => {
        const gain = track.ahead(left, at);
        return (
          gain > 1e-6 ||
          gain < -100 ||
          track.locate(position, at).zone !== 'road' ||
          track.jumps.some(({ from, to }) => at > from && at < to + 4) ||
          track.chutes.some((chute) => Math.abs(chute.distance - at) < 6)
        );
      });
      expect(unsafe).toEqual([]);
      expect(spots.length).toBeGreaterThanOrEqual(64);
    }
  });
});
