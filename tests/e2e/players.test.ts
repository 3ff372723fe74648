import { beforeAll, describe, expect, it } from 'vitest';
import circuit from '../../src/track/data/clover-bowl.json';
import { TO_THE_GRID, useGame } from './support/game.ts';

const open = useGame({ shared: true });
let game = null;

/** The longest texts that a track file may hold. One with no title goes by its name. */
const LONG_NAMES = [
  { name: 'marsh', title: 'Grandmother Meadow Marsh', blurb: 'Twelve hairpins and a meadow. '.repeat(3).slice(0, 80) },
  { name: 'w'.repeat(32), title: undefined, blurb: 'W'.repeat(80) },
];

beforeAll(async () => {
  const files = { 'settings.json': { version: 1, karts: 4, objects: 0 } };
  for (const names of LONG_NAMES) files[`tracks/${names.name}.json`] = { ...circuit, ...names };
  game = await open('mode=race&players=4&karts=4&items=0&give=mushroom&seed=1&turbo=20', { pads: 4, files });
});

/** From a race in which pad 1 plays, to attract mode. */
const quit = () => game.pad(1).taps('start', 'up', 'A', 'down', 'A');

describe('players in the browser', () => {
  it('gives each of four pads its own kart, HUD and rumble, and survives the loss of one', async () => {
    const pads = [0, 1, 2, 3].map((slot) => game.pad(slot));
    await game.until(({ racing }) => racing);
    await pads[3].hold('brake');
    const before = await game.ticks(60);
    await pads[0].hold('left');
    await pads[1].hold('right');
    const rumbles = await Promise.all(pads.map((pad) => pad.rumbles()));
    await pads[2].tap('A');
    const { players } = await game.ticks(20);

    const turned = players.map(({ heading }, seat) => Math.sin(heading - before.players[seat].heading));
    expect(turned[0]).toBeGreaterThan(0.1);
    expect(turned[1]).toBeLessThan(-0.1);
    expect(players.map(({ inventory }) => inventory)).toEqual(['mushroom', 'mushroom', null, 'mushroom']);
    expect(players.map(({ speed }) => speed > 5)).toEqual([true, true, true, false]);
    expect(await pads[2].rumbles()).toBeGreaterThan(rumbles[2]);
    expect(await pads[3].rumbles()).toBe(rumbles[3]);

    const huds = await game.page.$$eval('.view', (views) =>
      views.map((view) => [view.offsetLeft, view.offsetTop, view.querySelector('.slot').dataset.item ?? null]),
    );
    expect(huds).toEqual([
      [0, 0, 'mushroom'],
      [160, 0, 'mushroom'],
      [0, 90, null],
      [160, 90, 'mushroom'],
    ]);

    await pads[0].release('left');
    await pads[1].release('right');
    await pads[3].unplug();
    await game.until(({ players }) => players[3].speed > 5, null, 180);
    expect(await game.text('[data-seat="3"]')).toContain('Pad unplugged');
    expect(await game.text('[data-seat="2"]')).not.toContain('Pad unplugged');
    await pads[3].plug();
    await game.ticks(2);
    expect(await game.text()).not.toContain('Pad unplugged');
  });

  it('gives players who joined out of order their own view, HUD and rumble', async () => {
    await quit();
    const [left, right] = [game.pad(1), game.pad(3)];
    for (const name of TO_THE_GRID) for (const pad of [right, left]) await pad.tap(name);
    const { players, track } = await game.screen('race');
    expect(players.map(({ controller }) => controller)).toEqual([1, 3]);
    await game.ticks(320);
    await right.hold('accelerate');
    await game.until(({ racing }) => racing);
    await game.ticks(20);
    expect(await game.text('.view:last-child')).toMatch(/P2.*Flying start/);
    expect(await game.text('.view:first-child')).not.toMatch(/P2|Flying start/);
    await right.release('accelerate');

    await left.hold('brake');
    const rumbles = await game.page.evaluate(() => harness.rumbles);
    await right.drive(track, 'middle');
    await game.until(({ players }) => players[1].inventory);
    await right.drive(null);
    await left.release('brake');
    const felt = (await game.page.evaluate(() => harness.rumbles)).map((count, slot) => count > rumbles[slot]);
    expect([felt[0], felt[2], felt[3]]).toEqual([false, false, true]);
  });

  it('cuts off no track’s name, in a row of more than fit or at the start', async () => {
    await quit();
    await game.page.setViewportSize({ width: 640, height: 360 });
    const pad = game.pad(1);
    await pad.taps(...TO_THE_GRID.slice(1));
    expect(await game.text('.cards')).toMatch(/Clover Bowl.*Brick Lane.*\d+ more/);
    expect(await game.clippedText()).toEqual([]);
    // The reverses come last, and have the longest titles.
    await pad.tap('left');
    expect(await game.text('.cards')).toMatch(/\d+ more.*Grandmother Meadow Marsh Reverse.*w{32} Reverse/);
    expect(await game.clippedText()).toEqual([]);
    await pad.tap('A');
    await game.screen('race');
    expect(await game.text('.banner')).toMatch(/w{32}/);
    expect(await game.clippedText()).toEqual([]);
    expect(await game.page.locator('.caption').ariaSnapshot()).toMatch(/img "a shoulder button"/);
    await game.page.setViewportSize({ width: 320, height: 180 });
  });

  it('plays from the keyboard, names its keys, and fills a display that changes size', async () => {
    await quit();
    for (const slot of [0, 1, 2, 3]) await game.pad(slot).unplug();
    await game.ticks(1);
    expect(await game.text('.invite')).toBe('Press A or Space');
    await game.key('Space');
    expect(await game.page.locator('.bottom').ariaSnapshot()).toMatch(/Space ?Join, then start ?Esc ?Leave/);
    for (const _ of TO_THE_GRID.slice(1)) await game.key('Enter');
    await game.screen('race');
    const before = await game.until(({ players }) => players[0]?.speed > 5);
    await game.page.keyboard.down('ArrowRight');
    const { players } = await game.ticks(20);
    expect(Math.sin(players[0].heading - before.players[0].heading)).toBeLessThan(-0.1);

    expect((await game.key('Escape')).screen).toBe('pause');
    expect((await game.key('Enter')).screen).toBe('race');

    await game.page.setViewportSize({ width: 200, height: 300 });
    await game.ticks(20);
    expect(await game.page.$eval('canvas', ({ width, height }) => [width, height])).toEqual([200, 300]);
  });
});
