// The shaders against the reference, over single steps from states saved in the middle of a run, so that warm starts,
// sleep and piles are in them. Differences are in m/s at a body's rim, or in tenths of a metre.
import { expect, test } from 'vitest';
import { distance } from '../../src/base/vector.ts';
import { crates } from '../../src/lab/scenes/heap.ts';
import { startScene } from '../../src/lab/scenes.ts';
import { builtInTrack } from '../../src/track/catalog.ts';
import { play, useRaces } from '../race/support.ts';
import { run, testBackend, useWorlds } from '../support/backends.ts';
import { crowd, PEN } from './crowds.ts';
import { range } from './structures.ts';
import { box, SHAPES } from './support.ts';

const createWorld = useWorlds();
const createRace = useRaces();
const TOLERANCE = 0.01;

/**
 * Compares one step of each backend from where `advance` leaves a world, several times over. A kart that reaches a wall
 * or a fold of the road just as the step ends may feel it in this step on one backend and in the next on the other, so
 * a race allows for `strays` such bodies.
 */
async function expectTwins(world, advance, rounds, strays = 0) {
  const twins = [await createWorld('cpu', world.settings), await createWorld('gpu', world.settings)];
  let [states, contacts] = [[], 0];
  for (let round = 0; round < rounds; round++) {
    await advance();
    const saved = await world.save();
    states = [];
    for (const twin of twins) {
      await twin.restore(saved);
      contacts += (await run(twin, 1))[0].contacts;
      states.push(await twin.readBodies());
    }
    const [reference, shaders] = states;
    expect(shaders.map(({ handle, pile }) => [handle, pile])).toEqual(
      reference.map(({ handle, pile }) => [handle, pile]),
    );
    const differences = reference.map(({ position, velocity, angularVelocity }, i) => {
      const spin = distance(angularVelocity, shaders[i].angularVelocity) / 2;
      return Math.max(distance(velocity, shaders[i].velocity), spin, 10 * distance(position, shaders[i].position));
    });
    expect(differences.toSorted((a, b) => b - a)[strays]).toBeLessThan(TOLERANCE);
    expect(Math.max(...differences)).toBeLessThan(10 * TOLERANCE);
  }
  return { bodies: states[0], contacts: contacts / 2 };
}

test.each([
  ['balls', crowd(1, 200, [SHAPES.sphere])],
  ['every shape', crowd(2, 100)],
])('a falling crowd of %s steps the same on both backends', async (_, defs) => {
  const world = await createWorld('cpu', { ...PEN, maxBodies: defs.length });
  for (const def of defs) world.spawn(def);
  expect((await expectTwins(world, () => run(world, 10), 8)).contacts).toBeGreaterThan(2 * defs.length);
});

test('so does a chain of every kind of joint', async () => {
  const world = await createWorld('gpu', { maxBodies: 5 });
  const links = range(5).map((i) => world.spawn(box([i + 0.5, 0, 0.1 * i], [0.4, 0.1, 0.2], { mass: 1 + i })));
  const kinds = [
    { kind: 'hinge', axis: [0, 0.6, 0.8], limits: [-1, 1], motor: { speed: 1, max: 5 } },
    { kind: 'ball' },
    { kind: 'slider', axis: [1, 0, 0], limits: [0, 0.2] },
    { kind: 'weld' },
    { kind: 'distance', anchorB: [3.5, 0, 0] },
  ];
  for (const [i, kind] of kinds.entries())
    world.addJoint({ ...kind, a: links[i], b: links[i - 1] ?? null, anchor: [i, 0, 0] });
  expect((await expectTwins(world, () => run(world, 12), 6)).bodies[4].position[1]).toBeLessThan(-2);
});

test('so does a heap of crates', async () => {
  const heap = await startScene(crates, await testBackend('gpu'), { items: 128, karts: 0, seed: 1 });
  const { contacts } = await expectTwins(heap.world, () => run(heap.world, 25), 4).finally(() => heap.destroy());
  expect(contacts).toBeGreaterThan(4 * 128);
});

test('so does a race', async () => {
  const race = await createRace('gpu', { track: builtInTrack('clover-bowl'), karts: 8, items: 150, participants: [] });
  await play(race, 240);
  const { bodies } = await expectTwins(race.world, () => play(race, 60), 6, 1);
  expect(bodies.filter(({ asleep }) => asleep).length).toBeGreaterThan(20);
});

test('so does a Pileup round', async () => {
  const race = await createRace('cpu', { track: builtInTrack('big-top'), karts: 6, items: 200, participants: [] });
  await play(race, 360);
  const { bodies } = await expectTwins(race.world, () => play(race, 40), 6);
  expect(bodies.filter(({ pile }) => pile !== null).length).toBeGreaterThan(10);
});
