import { expect, test } from 'vitest';
import { run } from '../support/backends.ts';
import { changed, countOf } from '../support/pictures.ts';
import { ball, CHASE, PLAYER, useSets } from './set.ts';

const makeSet = useSets();

/** Long enough for a camera to settle. */
const SETTLED = { ...PLAYER, seconds: 5 };
const BOTTOM_EDGE = { x: 0, y: 0.98, width: 1, height: 0.02 };

test.each(['cpu', 'gpu'])(
  'a frame drawn before a kart’s first step does not blank those after it, on %s',
  async (backend) => {
    const { world, shoot } = await makeSet({ backend });
    world.addKart({ position: [0, 0.8, 0], heading: 0 });
    await shoot(CHASE, PLAYER);
    await run(world, 1);
    expect(countOf(await shoot(CHASE, PLAYER), 'red')).toBeGreaterThan(50);
  },
);

/** Makes kart 0 sticky, and throws balls at it from all sides until it carries so many. */
async function heap(world, count) {
  world.setControls(0, { sticky: true });
  let kart = { pileCount: 0, pileRadius: 0 };
  for (let thrown = 0; kart.pileCount < count; ) {
    for (let i = 0; i < 16 && thrown < count + 32; i++, thrown++) {
      const [turn, out] = [thrown * 2.4, Math.max(kart.pileRadius, 1.6) + 0.6];
      const way = [Math.sin(turn) * 0.8, 0.3 + 0.1 * (thrown % 5), Math.cos(turn) * 0.8];
      world.spawn(ball([way[0] * out, 0.8 + way[1] * out, way[2] * out], { velocity: way.map((x) => -25 * x) }));
    }
    [kart] = (await run(world, 4)).at(-1).karts;
    expect(world.tick).toBeLessThan(400);
  }
}

test.each([40, 250])('a pile of %i wears its kart’s colour, and its driver sees the road through it', async (count) => {
  // A green strip down the road, as wide as a kart, from just beyond the largest pile.
  const decorate = (mesh) => mesh.at([0, 0, 27], () => mesh.box([2, 0.1, 40], 0x00ff00));
  const { world, shoot } = await makeSet({ karts: [[0, 0]], decorate, width: 320, height: 180 });
  const bare = await shoot(CHASE, SETTLED);
  await heap(world, count);
  const laden = await shoot(CHASE, SETTLED);
  expect(countOf(laden, 'red')).toBeGreaterThan(1.5 * countOf(bare, 'red'));
  expect(countOf(laden, 'red', BOTTOM_EDGE)).toBe(0);

  // The same camera's view of the strip, with the pile's bodies gone before the camera can move.
  for (const { handle, pile } of await world.readBodies()) if (pile !== null) world.remove(handle);
  await run(world, 1);
  const clear = await shoot(CHASE, { ...PLAYER, seconds: 0 });
  for (let row = 0; row < 1; row += 0.05) {
    const band = { x: 0, y: row, width: 1, height: 0.05 };
    expect(countOf(laden, 'green', band)).toBeGreaterThanOrEqual(Math.floor(0.4 * countOf(clear, 'green', band)));
  }
  expect(countOf(clear, 'green')).toBeGreaterThan(100);
});

test('a camera stays this side of a wall behind its kart', async () => {
  const decorate = (mesh) => mesh.at([0, 10, -20.5], () => mesh.box([40, 20, 1], 0x00ff00));
  const { shoot } = await makeSet({ karts: [[0, -17.5]], halfWidth: 20, decorate });
  const picture = await shoot(CHASE, SETTLED);
  expect(countOf(picture, 'green')).toBe(0);
  expect(countOf(picture, 'red')).toBeGreaterThan(50);
});

test('a camera watches from the brink as its kart falls', async () => {
  const { world, shoot } = await makeSet({ karts: [[0, 0]], halfWidth: 20 });
  await run(world, 5);
  world.command({ type: 'placeKart', kart: 0, position: [0, 0.8, 40], heading: 0, speed: 0 });
  const sizes = [];
  for (let frame = 0; frame < 6; frame++) {
    await run(world, 10);
    sizes.push(countOf(await shoot(CHASE, { ...PLAYER, seconds: 1 / 6 }), 'red'));
  }
  expect(sizes[5]).toBeGreaterThan(5);
  expect(sizes[5]).toBeLessThan(0.6 * sizes[0]);
});

test('a rival between the camera and its kart is seen through', async () => {
  const rival = { karts: [...PLAYER.karts, { model: 4, color: 0x00ff00 }], seconds: 5 };
  const alone = await (await makeSet({ karts: [[0, 0]] })).shoot(CHASE, SETTLED);
  const { shoot } = await makeSet({
    karts: [
      [0, 0],
      [0, -3],
    ],
  });
  expect(countOf(await shoot(CHASE, rival), 'red')).toBeGreaterThan(0.65 * countOf(alone, 'red'));
});

test('a rival that has faded takes what it wears with it, except for a spectator', async () => {
  const { shoot } = await makeSet({
    karts: [
      [0, 0],
      [1.6, -3.5],
    ],
  });
  const shieldPixels = async (shot) => {
    const picture = (shield) => shoot(shot, { karts: [...PLAYER.karts, { model: 4, shield }], seconds: 5 });
    await picture(false);
    return changed(await picture(false), await picture(true));
  };
  expect(await shieldPixels(CHASE)).toBeLessThan(30);
  expect(await shieldPixels({ kind: 'fixed', eye: [0, 3, -10], target: [0, 1, 0] })).toBeGreaterThan(200);
});

test('the view widens under boost, and flames show', async () => {
  const decorate = (mesh) => mesh.at([0, 30, 150], () => mesh.box([60, 40, 1], { color: 0x00ff00, glow: 0.3 }));
  const { world, shoot } = await makeSet({ karts: [[0, 0]], decorate, width: 320, height: 180 });
  const before = await shoot(CHASE, SETTLED);
  world.command({ type: 'boost', kart: 0, seconds: 2 });
  await run(world, 1);
  const boosting = await shoot(CHASE, SETTLED);
  expect(countOf(boosting, 'green')).toBeLessThan(0.75 * countOf(before, 'green'));
  expect(countOf(boosting, 'yellow')).toBeGreaterThan(countOf(before, 'yellow') + 40);
});

test('a giant looks larger from its own camera, and still fits in the picture', async () => {
  const { world, shoot } = await makeSet({ karts: [[0, 0]] });
  const before = await shoot(CHASE, SETTLED);
  world.setControls(0, { scale: 2.2 });
  await run(world, 120);
  const giant = await shoot(CHASE, SETTLED);
  expect(countOf(giant, 'red')).toBeGreaterThan(1.5 * countOf(before, 'red'));
  expect(countOf(giant, 'red', BOTTOM_EDGE)).toBe(0);
});
