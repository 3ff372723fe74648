import { describe, expect, it } from 'vitest';
import { Random } from '../../src/base/random.ts';
import { distance, length } from '../../src/base/vector.ts';
import { banana } from '../../src/items/kinds/banana.ts';
import { shell } from '../../src/items/kinds/shell.ts';
import { ITEM_KINDS } from '../../src/items/registry.ts';
import { brawl } from '../../src/lab/scenes/brawl.ts';
import { pen } from '../../src/lab/scenes/pen.ts';
import { piles } from '../../src/lab/scenes/piles.ts';
import { race } from '../../src/lab/scenes/race.ts';
import { itemLimit, SCENES, startScene } from '../../src/lab/scenes.ts';
import { BACKENDS, testBackend } from '../support/backends.ts';
import { SOUND, stress } from '../support/stress.ts';

describe.each(BACKENDS)('stress scenes on %s', (backend) => {
  it.each(SCENES)('$name runs soundly, with contacts', async (scene) => {
    const result = await stress(backend, scene, { items: 100, karts: 2 }, 30);
    expect(result).toMatchObject(SOUND);
    expect(result.contacts).toBeGreaterThan(0);
  });

  it('keep a quarter of the default scene bananas and shells, which hit karts and are replaced', async () => {
    const result = await stress(backend, brawl, { items: 200, karts: 12 }, 60, ({ items, liveItems }) => {
      expect([items.countOf(banana), items.countOf(shell)]).toEqual([25, 25]);
      expect(liveItems).toBeGreaterThan(185);
    });
    expect(result).toMatchObject(SOUND);
    expect(result.hits).toBeGreaterThan(0);
    expect(result.destroyed).toBeGreaterThan(result.hits);
  });

  it('give the same hash for the same seed alone', async () => {
    const hash = async (seed) => (await stress(backend, brawl, { items: 60, karts: 2, seed }, 15)).hash;
    expect(await hash(7)).toBe(await hash(7));
    expect(await hash(7)).not.toBe(await hash(8));
  });

  it('build piles from what is thrown at the karts', async () => {
    const result = await stress(backend, piles, { items: 120, karts: 2 }, 70);
    expect(result.members).toBe(120);
  });

  it('refuse a count that cannot fit, and name the one that would', async () => {
    const on = await testBackend(backend);
    const options = { items: on.maxBodies, karts: 12, seed: 1 };
    const limit = itemLimit(brawl, on, options);
    expect([limit, limit + 1].map((items) => brawl.slots({ ...options, items }) <= on.maxBodies)).toEqual([
      true,
      false,
    ]);
    await expect(startScene(brawl, on, options)).rejects.toThrow(`; ${limit} would`);
  });
});

it('uses every kind of item in the race', async () => {
  const seen = new Set();
  await stress('cpu', race, { items: 0, karts: 6 }, 2400, ({ items }) => {
    for (const { kind } of items.inPlay) seen.add(kind);
    return ITEM_KINDS.every((kind) => seen.has(kind)) && 'enough';
  });
  expect(ITEM_KINDS.filter((kind) => !seen.has(kind))).toEqual([]);
});

it('counts a body outside its room as escaped', async () => {
  const strayed = await stress('cpu', brawl, { items: 8, karts: 1 }, 2, ({ world }) => {
    world.command({ type: 'placeKart', kart: 0, position: [500, 1, 0], heading: 0 });
  });
  expect(strayed.escaped).toBe(1);
});

it('lays out the pen as spheres of 0.3 m on 15% of the floor, apart, at 5 to 20 m/s', () => {
  const { room, bodies } = pen.blueprint({ items: 300, karts: 0, seed: 1 });
  const spheres = [...bodies([], new Random(1))];
  expect((spheres.length * Math.PI * 0.3 ** 2) / (2 * room.halfWidth) ** 2).toBeCloseTo(0.15, 6);
  for (const [i, sphere] of spheres.entries()) {
    expect(sphere).toMatchObject({ shape: { radius: 0.3 }, restitution: 0.9, friction: 0, canSleep: false });
    expect(Math.abs(length(sphere.velocity) - 12.5)).toBeLessThanOrEqual(7.5);
    expect(spheres.slice(i + 1).every((other) => distance(other.position, sphere.position) >= 0.6)).toBe(true);
  }
});
