import { describe, expect, test } from 'vitest';
import { add, addScaled, distance, dot, lerp, sub, unit } from '../../src/base/vector.ts';
import { fullLock } from '../../src/karts/steering.ts';
import { HANDLING } from '../../src/karts/tuning.ts';
import { builtInTrack, CIRCUIT_NAMES } from '../../src/track/catalog.ts';

/** Follows a path as a race does: the progress that it made, its largest step, and the zones that it crossed. */
function follow(track, path, start) {
  let at = track.locate(path[0], start).distance;
  const result = { progress: 0, largest: 0, zones: new Set() };
  for (const point of path) {
    const location = track.locate(point, at);
    const step = track.ahead(at, location.distance);
    result.progress += step;
    result.largest = Math.max(result.largest, Math.abs(step));
    result.zones.add(location.zone);
    at = location.distance;
  }
  return result;
}

const straight = (from, to, steps = 200) => Array.from({ length: steps + 1 }, (_, i) => lerp(from, to, i / steps));

describe.each(CIRCUIT_NAMES)('%s', (name) => {
  const track = builtInTrack(name);

  test('locate undoes pointAt, with a hint and without', () => {
    for (let at = 0.5; at < track.length; at += 23) {
      const { halfWidth, up, right } = track.stationAt(at);
      for (const [offset, zone] of [
        [-halfWidth - 2, 'verge'],
        [3, 'road'],
      ]) {
        // There it may be on the branch as well.
        if (track.stationAt(at).mouth) continue;
        const point = add(track.pointAt(at, offset), [0, 0.8, 0]);
        for (const found of [track.locate(point), track.locate(point, at - 15), track.locate(point, at + 15)]) {
          expect(found.zone).toBe(zone);
          expect(track.ahead(at, found.distance)).toBeCloseTo(0, 1);
          expect(found.offset).toBeCloseTo(offset + 0.8 * right[1], 1);
          expect(Math.abs(found.height - 0.8 * up[1])).toBeLessThan(0.06);
        }
      }
    }
  });

  test('a weaving lap adds up to one lap, and backward to minus one', () => {
    const path = Array.from({ length: 1001 }, (_, i) =>
      track.pointAt((i * track.length) / 1000, 12 * Math.sin((i * Math.PI) / 20)),
    );
    expect(follow(track, path, 0).progress).toBeCloseTo(track.length, 1);
    expect(follow(track, path.reverse(), 0).progress).toBeCloseTo(-track.length, 1);
  });

  test('the racing line stays on the road, is shorter than its middle, and can be followed at full speed', () => {
    const { stations } = track;
    const line = stations.map((station) => track.lineAt(station.distance));
    const metres = line.reduce((sum, point, i) => sum + distance(point, line.at(i - 1)), 0);
    expect(stations.every(({ lineOffset, halfWidth }) => Math.abs(lineOffset) < halfWidth - 2.5)).toBe(true);
    expect(metres).toBeLessThan(0.98 * track.length);
    const sharpest = Math.max(...stations.map(({ lineCurvature }) => Math.abs(lineCurvature)));
    expect(sharpest).toBeLessThan(0.8 * fullLock(HANDLING.TOP_SPEED));
  });

  test('positive curvature turns to the right, and headings agree with forward', () => {
    for (const { distance: at, curvature, right, forward, heading } of track.stations) {
      const turn = dot(sub(track.stationAt(at + 2).forward, track.stationAt(at - 2).forward), right);
      if (Math.abs(curvature) > 0.01) expect(Math.sign(turn)).toBe(Math.sign(curvature));
      expect(dot(unit([forward[0], 0, forward[2]]), [Math.sin(heading), 0, Math.cos(heading)])).toBeCloseTo(1);
    }
  });

  test('queries wrap any distance', () => {
    for (const laps of [-2, 3])
      expect(distance(track.pointAt(5 + laps * track.length), track.pointAt(5))).toBeLessThan(1e-6);
    expect(track.stationAt(-1e-15).distance).toBeLessThan(track.length);
    expect(track.ahead(track.length - 1, 2)).toBeCloseTo(3);
  });
});

test('a kart that falls from the bridge is still at the bridge, and one that drives beneath it is not', () => {
  const track = builtInTrack('overpass-bay');
  const [{ from, to }] = track.bridges;
  const above = (from + to) / 2;
  const fallen = add(track.pointAt(above), [0, -12, 0]);
  expect(track.locate(fallen, above).distance).toBeCloseTo(above, 1);
  expect(track.locate(fallen, above).height).toBeCloseTo(-12, 1);

  const below = track.locate(fallen);
  expect(Math.abs(track.ahead(above, below.distance))).toBeGreaterThan(300);
  // Nearer to the deck than to its own road, it is still beneath the deck.
  expect(track.locate(add(fallen, [0, 8, 0])).distance).toBeCloseTo(below.distance, 1);
});

test('progress through the shortcut has no jump, and equals the road that it cuts', () => {
  const track = builtInTrack('dune-cut');
  const [{ entry, exit, from }] = track.shortcuts;
  const { progress, largest, zones } = follow(track, straight(entry, exit), from);
  expect(progress).toBeCloseTo(track.ahead(track.locate(entry).distance, track.locate(exit).distance), 1);
  expect(largest).toBeLessThan((3 * distance(entry, exit)) / 200);
  expect(zones).toContain('shortcut');
  expect(zones).not.toContain('outside');
});

test('beyond the wall is outside, however far', () => {
  const track = builtInTrack('clover-bowl');
  const { position, right, wall } = track.stationAt(10);
  for (const offset of [wall + 1, 5000])
    expect(track.locate(addScaled(position, right, offset), 10).zone).toBe('outside');
});
