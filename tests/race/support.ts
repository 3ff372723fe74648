import { afterEach } from 'vitest';
import { add } from '../../src/base/vector.ts';
import { KART } from '../../src/karts/karts.ts';
import { createRace } from '../../src/race/race.ts';
import { readTrack } from '../../src/track/read.ts';
import { testBackend, testGpu } from '../support/backends.ts';
import { pad } from './drivers.ts';

const circuit = (name, road, rest = {}) =>
  readTrack(`${name}.json`, JSON.stringify({ version: 1, kind: 'circuit', name, road, ...rest }));

/** A level ring of about 310 m, with one row of boxes half-way round. */
export const RING = circuit(
  'ring',
  Array.from({ length: 12 }, (_, i) => ({
    x: 50 * Math.sin((i * Math.PI) / 6),
    z: 50 * Math.cos((i * Math.PI) / 6),
  })),
  { boxes: [6] },
);

/** Two level straights of 400 m. The line is 100 m into the first, and the only boxes are on the second. */
export const ovalWith = (lists) =>
  circuit(
    'oval',
    [
      ...[0, 100, 200, 260, 300].map((x) => ({ x, z: 0 })),
      ...[
        [345, 20],
        [360, 60],
        [345, 100],
      ].map(([x, z]) => ({ x, z })),
      ...[300, 200, 0, -100].map((x) => ({ x, z: 120 })),
      ...[
        [-145, 100],
        [-160, 60],
        [-145, 20],
      ].map(([x, z]) => ({ x, z })),
      ...[-100, -60].map((x) => ({ x, z: 0 })),
    ],
    { boxes: [10], ...lists },
  );

export const OVAL = ovalWith({});

/** Call at the top of a test file. Returns a maker of races with no loose objects, destroyed after each test. */
export function useRaces() {
  const races = [];
  afterEach(async () => {
    const ended = races.splice(0);
    for (const race of ended) race.destroy();
    if (ended.some(({ world }) => world.backend === 'gpu')) (await testGpu()).check();
  });
  return async (backend, options) => {
    const race = await createRace(await testBackend(backend), { items: 0, ...options });
    races.push(race);
    return race;
  };
}

export const PRESS_A = { down: true, pressed: true, released: false };
export const HOLD_A = { down: true, pressed: false, released: false };
/** A player with no help: their kart stands still until told otherwise. */
export const MANUAL = { autoAccelerate: false, assist: false };

/** Steps for a number of ticks, or until a condition holds. `pads` is a list by kart, or gives one. Returns the cues. */
export async function play(race, until, pads = race.setup.participants.map(() => pad())) {
  const cues = [];
  const end = race.tick + (typeof until === 'number' ? until : 60 * 900);
  while (typeof until === 'number' ? race.tick < end : !until(race)) {
    if (race.tick >= end) throw new Error(`Still waiting for ${until} at tick ${race.tick}`);
    if (!race.ready) await race.whenReady();
    race.step(typeof pads === 'function' ? pads(race) : pads);
    cues.push(...race.cues);
  }
  return cues;
}

export const started = (race) => race.phase === 'racing';
export const over = (race) => race.phase === 'over';
export const ofType = (cues, type) => cues.filter((cue) => cue.type === type);

/** Puts a kart on a circuit, or `lift` metres above it, turned `turn` radians to the left of the road. */
export function put(race, kart, distance, { offset = 0, lift = 0, turn = 0, speed = 0, route = 0 } = {}) {
  const track = race.setup.track.routes[route];
  const position = add(track.pointAt(distance, offset), [0, KART.radius + lift, 0]);
  race.world.command({ type: 'placeKart', kart, position, heading: track.stationAt(distance).heading + turn, speed });
}

/** Carries a kart along the road in short hops, until its progress is `metres`. */
export async function carry(race, kart, metres, pads, route = 0) {
  for (let at = race.racers[kart].progress; at !== metres; ) {
    at = Math.abs(metres - at) <= 25 ? metres : at + 25 * Math.sign(metres - at);
    put(race, kart, at, { route });
    await play(race, 1, pads);
  }
  await play(race, race.setup.lag + 2, pads);
}

/** Drops balls on a kart until it carries `count`. */
export async function load(race, kart, count) {
  const racer = race.racers[kart];
  for (let i = 0; i < count; i++) {
    const [x, y, z] = racer.state.position;
    const position = [
      x + 0.75 * ((i % 3) - 1),
      y + 1.6 + 0.75 * Math.floor(i / 9),
      z + 0.75 * ((Math.floor(i / 3) % 3) - 1),
    ];
    race.items.litter.add('ball', { position, velocity: [0, -6, 0] });
  }
  await play(race, () => racer.state.pileCount === count);
}

export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
