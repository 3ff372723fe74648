// Racing through forks, over gaps and along open edges.
import { describe, expect, it } from 'vitest';
import { add, lerp } from '../../src/base/vector.ts';
import { itemKind } from '../../src/items/registry.ts';
import { ForkCensus } from '../../src/race/fork-census.ts';
import { Progress } from '../../src/race/progress.ts';
import { JUNCTION } from '../support/junction.ts';
import { pad } from './drivers.ts';
import { carry, MANUAL, ofType, over, PRESS_A, play, put, started, useRaces } from './support.ts';

const makeRace = useRaces();
const [main, branch] = JUNCTION.routes;
const [fork] = JUNCTION.forks;
const [gap] = main.gaps;
const [edge] = main.edges;

const along = (route, from, to) => {
  const count = Math.ceil(Math.abs(to - from));
  return Array.from({ length: count + 1 }, (_, i) => route.pointAt(from + ((to - from) * i) / count));
};

/** The progress of a kart that starts on the grid and is on the ground at each of these points in turn. */
function progressOver(...paths) {
  const progress = new Progress(JUNCTION, main.pointAt(-6));
  for (const point of paths.flat()) progress.follow({ position: add(point, [0, 0.8, 0]), grounded: true });
  return progress;
}

describe('no fork gains a lap', () => {
  it.each([0, 1])('route %i adds up to one lap', (route) => {
    const { metres, offTrack } = progressOver(along(JUNCTION.routes[route], -6, JUNCTION.length));
    expect([metres, offTrack]).toEqual([expect.closeTo(JUNCTION.length, 1), false]);
  });

  it.each([
    [main, branch],
    [branch, main],
  ])('circling out by one route and back by the other adds up to nothing (%#)', (out, back) => {
    const circle = [...along(out, fork.from, fork.to), ...along(back, fork.to, fork.from)];
    expect(progressOver(along(main, -6, fork.from), ...Array(5).fill(circle)).metres).toBeCloseTo(fork.from, 1);
  });

  it('a kart that is thrown from one route onto the other is off the track, and is put back on its own', () => {
    const thrown = Array.from({ length: 30 }, (_, i) => lerp(branch.pointAt(110), main.pointAt(130), i / 29));
    const progress = progressOver(along(branch, -6, 110), thrown);
    expect(progress).toMatchObject({ offTrack: true, safeRoute: 1 });
    const [spot] = JUNCTION.rescueSpots(progress.safeMetres, progress.safeRoute);
    expect(JUNCTION.locate(spot.position)).toMatchObject({ route: 1, zone: 'road' });
    expect(spot.distance).toBeLessThan(120);
  });
});

async function alone(options = {}) {
  const race = await makeRace('cpu', { track: JUNCTION, karts: 1, participants: [MANUAL], ...options });
  await play(race, started);
  return { race, racer: race.racers[0] };
}

describe('no fall gains ground', () => {
  it('a kart that drops into a gap is put back before the ramp, and clears it from there', async () => {
    const { race, racer } = await alone();
    await carry(race, 0, gap.from - 20);
    put(race, 0, gap.from + 4);
    await play(race, () => racer.rescues > 0 && racer.rescue === null);
    expect(racer.progress).toBeLessThan(main.jumps[0].from);
    await play(race, () => racer.progress > gap.to + 30, [pad({ throttle: 1 })]);
    expect(racer).toMatchObject({ rescues: 1, lap: 1 });
  });

  it.each([-1, 1])('a kart that flies over an open edge is put back where it left (side %i)', async (side) => {
    const { race, racer } = await alone();
    await carry(race, 0, edge.from + 10);
    put(race, 0, edge.from + 10, { offset: side * 12, turn: -side * 0.4, speed: 26 });
    let farthest = 0;
    await play(race, () => {
      farthest = Math.max(farthest, racer.progress);
      return racer.rescues > 0 && racer.rescue === null;
    });
    expect(racer.progress).toBeLessThan(edge.from + 18);
    expect(racer.progress).toBeLessThan(farthest - 5);
    await play(race, 30);
    expect(racer.state.grounded).toBe(true);
  });
});

it('rivals take both routes, jump the gap and keep to the road, and none is quicker than a lap allows', async () => {
  const race = await makeRace('cpu', { track: JUNCTION, karts: 6, laps: 1 });
  const census = new ForkCensus(race);
  await play(race, () => {
    census.tick();
    return over(race);
  });
  const [counts] = census.counts;
  expect(Math.min(...counts)).toBeGreaterThan(0);
  expect(counts[0] + counts[1]).toBe(6);
  for (const { finished, seconds } of race.results) expect([finished, seconds > 35]).toEqual([true, true]);
  expect(race.results.reduce((sum, { rescues }) => sum + rescues, 0)).toBeLessThan(2);
});

it.each([
  ['onto the branch', [0, -20], [1, 150]],
  ['along the road', [0, -20], [0, 150]],
  ['out of the branch', [1, 120], [0, 300]],
  ['over the gap', [0, gap.from - 50], [0, gap.to + 60]],
])('a homing shell follows its target %s', async (_, ...places) => {
  const { race } = await alone({ karts: 2, participants: [MANUAL, MANUAL] });
  for (const [kart, [route, metres]] of places.entries()) await carry(race, kart, metres, undefined, route);
  race.items.give(0, itemKind('homing-shell'));
  await play(race, 2, [pad({ item: PRESS_A }), pad()]);
  const cues = await play(race, 6 * 60);
  expect(ofType(cues, 'hit')).toMatchObject([{ kart: 1, by: 0 }]);
});

it.each([
  ['straight on', 0, 0],
  ['left', -0.35, 1],
])('the steering assist lets a driver go %s at a fork', async (_, steer, route) => {
  const { race, racer } = await alone({ participants: [{}] });
  await play(
    race,
    () => racer.progress > fork.apart.from + 20,
    () => [pad({ steer: racer.progress > fork.from ? steer : 0 })],
  );
  expect(JUNCTION.locate(racer.state.position)).toMatchObject({ route, zone: 'road' });
  expect(racer.rescues).toBe(0);
});
