import { describe, expect, it } from 'vitest';
import { distance, rotate } from '../../src/base/vector.ts';
import { itemKind } from '../../src/items/registry.ts';
import { DT } from '../../src/physics/settings.ts';
import { pieceCount } from '../../src/race/set-pieces/live.ts';
import { builtInTrack } from '../../src/track/catalog.ts';
import { planDistance } from '../../src/track/road.ts';
import { posesAt } from '../../src/track/set-pieces/machines.ts';
import { BACKENDS } from '../support/backends.ts';
import { pad } from './drivers.ts';
import { MANUAL, ofType, ovalWith, play, put, started, useRaces } from './support.ts';

const makeRace = useRaces();
const FULL_THROTTLE = [pad({ throttle: 1 })];
/** Metres along the oval's first straight, at its point 1. */
const SITE = 100;

/** One player, at the start signal, with the oval's set pieces and no litter. */
async function alone(backend, lists, options = { participants: [MANUAL] }) {
  const track = ovalWith(lists);
  const race = await makeRace(backend, { track, karts: 1, items: 1 + pieceCount(track.structures), ...options });
  race.setLooseCount(0);
  await play(race, started);
  return race;
}

const stateOf = async (race, body) => (await race.world.readBodies()).find(({ handle }) => handle === body);

describe.each(BACKENDS)('set pieces on %s', (backend) => {
  it('a wall stands until a kart bursts through it, and then its rubble sticks', async () => {
    const race = await alone(backend, { structures: [{ at: 1, kind: 'wall', height: 1.8 }] });
    put(race, 0, SITE - 14, { speed: 24 });
    const before = await play(race, 20, FULL_THROTTLE);
    expect(await race.setPieces.structures.countToppled()).toBe(0);
    const after = await play(race, 70, FULL_THROTTLE);
    expect([before, after].map((cues) => ofType(cues, 'collapse').length)).toEqual([0, 1]);
    expect(await race.setPieces.structures.countToppled()).toBeGreaterThan(15);
    expect(race.racers[0].state.position[0]).toBeGreaterThan(SITE + 10);
    expect(race.racers[0].state.pileCount).toBeGreaterThan(4);
    expect(race.setPieces.obstacles).toEqual([]);
  });

  it.each([
    ['leaves a kart that is squarely beneath it on the road', 0, 0],
    ['squeezes out a kart that is half beneath it', 1.3, 2.5],
  ])('a press %s', async (_, offset, least) => {
    const race = await alone(backend, { mechanisms: [{ at: 1, kind: 'press' }] });
    const [[racer], [press]] = [race.racers, race.setup.track.mechanisms];
    put(race, 0, race.setup.track.locate(press.position).distance, { offset });
    await play(race, 3 * 60);
    expect(racer.state.position[1]).toBeCloseTo(0.8, 1);
    expect(planDistance(racer.state.position, press.position)).toBeGreaterThanOrEqual(least);
    expect(racer.rescues).toBe(0);
  });

  it('the first domino fells the rest', async () => {
    const race = await alone(backend, { structures: [{ at: 1, kind: 'dominoes' }] });
    const { structures } = race.setPieces;
    const [{ bodies }] = structures.standing.values();
    race.world.command({ type: 'setMotion', body: bodies[0], velocity: [2, 0, 0], angularVelocity: [0, 0, -2] });
    await play(race, 3 * 60);
    const fallen = (await race.world.readBodies()).filter(
      ({ handle, orientation }) => bodies.includes(handle) && rotate(orientation, [0, 1, 0])[1] < 0.7,
    );
    expect(fallen.length).toBeGreaterThan(30);
  });

  it('mechanisms keep to their beat', async () => {
    const mechanisms = [
      { at: 1, kind: 'wrecking-ball' },
      { at: 2, lane: 'right', kind: 'turnstile' },
      { at: 2.5, kind: 'press' },
      { at: 3, kind: 'windmill' },
    ];
    const race = await alone(backend, { mechanisms });
    for (const ticks of [70, 49, 40]) {
      await play(race, ticks);
      const bodies = await race.world.readBodies();
      const places = race.setPieces.mechanisms.flatMap((drive) =>
        drive.bodies.map((body) => bodies.find(({ handle }) => handle === body)),
      );
      const poses = race.setup.track.mechanisms.flatMap((mechanism) => posesAt(mechanism, race.tick * DT));
      expect(poses).toHaveLength(19);
      poses.forEach(({ position, orientation }, i) => {
        expect(distance(places[i].position, position)).toBeLessThan(0.01);
        expect(Math.abs(orientation.reduce((sum, x, k) => sum + x * places[i].orientation[k], 0))).toBeCloseTo(1, 4);
      });
    }
  });

  it('a wrecking ball sweeps a standing kart aside, and does not stun it', async () => {
    const race = await alone(backend, { mechanisms: [{ at: 1, kind: 'wrecking-ball' }] });
    await play(race, 45);
    put(race, 0, SITE);
    await play(race, 130);
    const [{ state, stunnedSeconds }] = race.racers;
    expect(distance(state.position, race.setup.track.pointAt(SITE))).toBeGreaterThan(3);
    expect(stunnedSeconds).toBe(0);
  });

  it.each(['boulder', 'log'])('a %s slows a kart and is shoved, but neither stuns nor sticks', async (kind) => {
    const race = await alone(backend, { heavies: [{ at: 1, kind }] });
    const [[body, { position }]] = race.setPieces.heavies.obstacles;
    put(race, 0, SITE - 8, { speed: 24 });
    await play(race, 30, FULL_THROTTLE);
    const [racer] = race.racers;
    expect(racer.state.speed).toBeLessThan(20);
    expect([racer.stunnedSeconds, racer.state.pileCount]).toEqual([0, 0]);
    expect(distance((await stateOf(race, body)).position, position)).toBeGreaterThan(1.5);
    expect(distance(race.setPieces.obstacles[0].position, position)).toBeGreaterThan(1);
  });
});

it('a bomb fells a tower', async () => {
  const race = await alone(BACKENDS.at(-1), { structures: [{ at: 1, kind: 'tower', height: 4 }] });
  put(race, 0, SITE + 7);
  await play(race, 5);
  race.items.give(0, itemKind('bomb'));
  race.items.input(0, { pressed: true, held: false, aim: -1 });
  await play(race, () => ofType(race.cues, 'blast').length > 0);
  expect(ofType(await play(race, 60), 'collapse')).toHaveLength(1);
  expect(await race.setPieces.structures.countToppled()).toBeGreaterThan(60);
});

it('a rival steers clear of every sort', async () => {
  const lists = {
    structures: [{ at: 1, kind: 'pyramid', height: 2 }],
    heavies: [{ at: 1.5, kind: 'boulder' }],
    mechanisms: [
      { at: 2, kind: 'wrecking-ball' },
      { at: 3, kind: 'turnstile' },
    ],
  };
  const race = await alone('cpu', lists, { difficulty: 'hard' });
  const cues = await play(race, ({ racers }) => racers[0].progress > 280);
  expect(ofType(cues, 'impact').filter(({ kart }) => kart === 0)).toEqual([]);
  expect(await race.setPieces.structures.countToppled()).toBe(0);
});

it('a time trial is run on the circuit without them', async () => {
  const track = builtInTrack('clover-bowl');
  const race = await makeRace('cpu', { track, mode: 'trial', participants: [{}] });
  expect([race.world.liveBodies, race.setup.track.shortcuts]).toEqual([1, []]);
});
