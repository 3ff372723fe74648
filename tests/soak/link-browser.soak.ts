import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { startLinkServer } from '../../kiosk/link/colyseus/server.ts';
import { Secret } from '../../kiosk/link/secret.ts';
import { readTrack } from '../../src/track/read.ts';
import { useGame } from '../e2e/support/game.ts';
import { scratchFolder } from '../kiosk/fixtures.ts';
import { RING_FILE } from '../link/samples.ts';
import { shard } from '../support/soak.ts';

const open = useGame();
const PICTURES = 'out/link';
const CODE = '271828';
const MIDDLE = readTrack('ring.json', RING_FILE).stations.map(({ position: [x, , z] }) => [x, z]);
const FILES = {
  'tracks/ring.json': RING_FILE,
  'settings.json': { version: 2, laps: 1, karts: 4, objects: 0, autoAccelerate: false, difficulty: 'easy' },
};

/** The built game, in which every player starts with a homing shell. No option does that in a game from attract. */
function armedSite() {
  const site = scratchFolder();
  cpSync('dist/site', site, { recursive: true });
  const [script] = readFileSync(join(site, 'index.html'), 'utf8').match(/assets\/.*?\.js/);
  const code = readFileSync(join(site, script), 'utf8');
  const given = /(?<=give:\w+\.give\?\?)null/;
  expect(given.test(code)).toBe(true);
  writeFileSync(join(site, script), code.replace(given, '"homing-shell"'));
  return site;
}

it.each(shard([2]))('%i pages go from attract through a linked race, and a shell crosses between them', async () => {
  const server = await startLinkServer({ secret: new Secret(CODE), host: '127.0.0.1', port: 0, log: console.log });
  onTestFinished(server.close);
  mkdirSync(PICTURES, { recursive: true });
  const options = {
    files: FILES,
    site: armedSite(),
    link: { code: CODE, address: server.url },
    viewport: { width: 640, height: 360 },
  };
  const games = [];
  const blind = (game, blind) => game.page.evaluate((blind) => Object.assign(harness, { blind }).blind, blind);
  for (const machine of [0, 1]) {
    const game = await open('quality=low&seed=1&turbo=8', options);
    await blind(game, true);
    expect((await game.until(({ link, rivals }) => link && rivals.length > 0)).link.machine).toBe(machine);
    games.push(game);
  }
  const [a, b] = games;
  const both = (act) => Promise.all(games.map(act));
  const picture = async (game, name) => {
    await blind(game, false);
    await game.frame();
    await game.screenshot(`${PICTURES}/${name}.png`);
    await blind(game, true);
    expect(await game.clippedText()).toEqual([]);
  };

  await both((game) => game.ticks(2));
  await a.pad().tap('A');
  await b.until(({ link }) => link.invited);
  expect(await b.text()).toContain('Race against cabinet A');
  await b.screenshot(`${PICTURES}/invited.png`);
  await b.pad().tap('A');
  await a.pad().taps('A', 'A');
  await a.screen('waiting');
  await picture(a, 'waiting');
  await b.pad().taps('A', 'A');
  await both((game) => game.screen('mode'));
  await both((game) => game.pad().tap('A'));
  await both(async (game) => {
    await game.screen('track');
    while (!/^ring$/i.test(await game.text('.picked h2'))) await game.pad().tap('right');
  });
  await picture(a, 'vote');
  await both((game) => game.pad().tap('A'));
  await both((game) => game.until(({ racing }) => racing));

  // A1 drives a little way on, stops and looks back. B1 throws from the grid.
  await a.page.evaluate((line) => harness.follow(0, line), MIDDLE);
  await Promise.all([a.pad().tap('accelerate', 45), b.ticks(45)]);
  await Promise.all([a.pad().tap('brake', 15), b.ticks(15)]);
  await a.pad().hold('Y');
  await both((game) => game.ticks(40));
  await both((game, i) => picture(game, `grid-on-${'ab'[i]}`));
  await b.pad().tap('A');
  await Promise.all([
    a.until(({ players }) => players[0].stunned, null, 300),
    b.until(() => document.body.textContent.includes('You hit'), null, 300),
  ]);
  expect([await a.text('.caption'), await b.text('.caption')]).toEqual(['Hit by B1', 'You hit A1!']);
  await both((game, i) => picture(game, `hit-on-${'ab'[i]}`));

  await a.pad().release('Y');
  await both(async (game) => {
    await game.page.evaluate((line) => harness.follow(0, line), MIDDLE);
    await game.pad().hold('accelerate');
    await game.screen('results');
  });
  await both((game, i) => picture(game, `results-on-${'ab'[i]}`));
  const [tableA, tableB] = await both((game) => game.text('.table'));
  expect(tableA).toBe(tableB);
  expect(tableA).toMatch(/B1.*A1|A1.*B1/);
});
