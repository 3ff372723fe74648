import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { ITEM_KINDS } from '../../src/items/registry.ts';
import { GamePage } from '../../tools/driver/game-page.ts';
import { testBrowser } from './support/game.ts';

const SMALL = { width: 320, height: 180 };

// The tests share a page, because opening one takes longer than any of them. Each sets the rows that it needs.
let game = null;
beforeAll(async () => {
  game = await GamePage.open(await testBrowser(), 'mode=stress&quality=low&seed=1&items=100&karts=1&turbo=4');
});
afterEach(() => expect(game.errors).toEqual([]));
afterAll(() => game?.close());

async function goTo(row) {
  while ((await game.snapshot()).lab.row !== row) await game.pad().tap('down');
}

/** Pushes the stick until a field of the lab's snapshot has this value. */
async function set(row, field, value, way) {
  await goTo(row);
  while ((await game.until(({ lab }) => !lab.building)).lab[field] !== value) await game.pad().tap(way);
}

/** Pixels within the graph that have the colour of one of its lines. */
async function linePixels(picture, name) {
  const graph = game.page.locator('.lab-graph');
  const stroke = await graph.locator(`.${name}`).evaluate((line) => getComputedStyle(line).stroke);
  const color = stroke.match(/\d+/g).map(Number);
  const { x, y, width, height } = await graph.boundingBox();
  let found = 0;
  for (let row = Math.ceil(y); row < y + height; row++) {
    for (let column = Math.ceil(x); column < x + width; column++) {
      const at = 4 * (row * picture.width + column);
      if (color.every((value, channel) => Math.abs(picture.data[at + channel] - value) < 70)) found++;
    }
  }
  return found;
}

test('a pad uses every kind of item, and trails those with a body', async () => {
  const pad = game.pad();
  await goTo('Drive a kart');
  await pad.tap('A');
  const unused = new Map(ITEM_KINDS.map((kind) => [kind.name, kind]));
  for (let gifts = 0; unused.size > 0 && gifts < 5 * ITEM_KINDS.length; gifts++) {
    const { inventory: name, used } = (await game.until(({ lab }) => lab.kart.inventory)).lab.kart;
    await pad.hold('A');
    const held = (await game.until(({ lab }) => !lab.kart.inventory)).lab.kart;
    await pad.release('A');
    const after = (await game.until(({ lab }) => !lab.kart.trailing)).lab.kart;
    // A trailed item may be lost to a hazard before its release. That kind comes round again.
    if (after.used === used || !unused.has(name)) continue;
    expect(held.trailing).toBe(unused.get(name).body ? name : null);
    expect(held.inPlay).toContain(name);
    unused.delete(name);
  }
  await pad.tap('start');
  expect([...unused.keys()]).toEqual([]);
});

test('a pad ramps the lab from 100 to 5,000 items, and the screen shows the graph', async () => {
  await set('Scene', 'scene', 'pen', 'right');
  expect((await game.snapshot()).lab).toMatchObject({ items: 100, backend: 'gpu' });
  await set('Items', 'items', 5000, 'right');
  await game.until(({ lab }) => lab.contacts > 1000);
  await game.page.setViewportSize({ width: 800, height: 450 });
  expect(await game.ticks(1)).toMatchObject({ screen: 'stress', liveItems: 5000, lab: { overflows: 0 } });
  expect(await game.text()).toMatch(/Items\W*5,000.*Step [\d.]+ ms.*Frame [\d.]+ ms/);
  const picture = PNG.sync.read(await game.screenshot());
  for (const line of ['step', 'frame']) expect(await linePixels(picture, line)).toBeGreaterThan(10);
  await game.page.setViewportSize(SMALL);
});

test('the lab finds a limit under a generous budget, and saves it with the name of the adapter', async () => {
  await set('Scene', 'scene', 'pen', 'right');
  let end = null;
  // The later budgets are for a machine too slow for the first.
  for (const budget of [15, 5, 2]) {
    await set('Find the limit', 'budget', budget, 'left');
    await game.pad().tap('A');
    end = await game.until(({ lab }) => lab.found, null, Infinity);
    if (end.lab.found.limit > 0) break;
  }
  const { limit, savedAs } = end.lab.found;
  const saved = JSON.parse(readFileSync(savedAs, 'utf8'));
  expect(saved).toMatchObject({ version: 1, adapter: end.adapter, scene: 'pen', limit });
  expect(limit).toBeGreaterThanOrEqual(100);
  expect(saved.trials.find(({ items }) => items === limit).met).toBe(true);
  expect(saved.trials.some(({ items, met }) => !met && items <= 1.15 * limit)).toBe(true);
});
