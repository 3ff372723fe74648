import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { packageRoot } from '../../kiosk/package-root.ts';
import { content } from '../../kiosk/server/site.ts';
import { eventually } from '../kiosk/launch.ts';
import { COIN_SETTINGS } from '../kiosk/watched-game.ts';
import { testBrowser } from './support/game.ts';

const SUB_PATH = '/games/pile up/';

/** A web host that knows nothing of Pileup, with the built site in one of its folders. */
async function staticHost() {
  const server = createServer((request, response) => {
    const file = decodeURIComponent(request.url).replace(SUB_PATH, 'dist/site/').replace(/\/$/, '/index.html');
    try {
      const { type, body } = content(extname(file), readFileSync(join(packageRoot(), file)));
      response.writeHead(200, { 'Content-Type': type }).end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return encodeURI(`http://127.0.0.1:${server.address().port}${SUB_PATH}`);
}

/** In the page: writes `files` where version 1 of the game keeps them, and resolves to all that is there. */
async function storedFiles(files = {}) {
  const done = (request) =>
    new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
  const opening = indexedDB.open('pileup', 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore('files');
  const store = (await done(opening)).transaction('files', 'readwrite').objectStore('files');
  for (const [name, text] of Object.entries(files)) store.put(new TextEncoder().encode(text), name);
  const [names, values] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
  await new Promise((resolve) => store.transaction.addEventListener('complete', resolve));
  return Object.fromEntries(names.map((name, i) => [name, new TextDecoder().decode(values[i])]));
}

it('runs from a sub-path of a static host, fetches nothing from elsewhere, and saves to IndexedDB', async () => {
  const url = await staticHost();
  const page = await (await testBrowser()).newPage({ viewport: { width: 320, height: 180 } });
  onTestFinished(() => page.close());
  await page.goto(`${url}licenses.txt`);
  expect(await page.textContent('body')).toContain('SIL OPEN FONT LICENSE');
  const credits = { 'credits.json': '{"credits": 9', 'credits.json.bak': '{"version": 1, "credits": 3, "staked": 1}' };
  await page.evaluate(storedFiles, { 'settings.json': COIN_SETTINGS, ...credits });

  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on(
    'request',
    (request) => /^(data:|blob:)/.test(request.url()) || request.url().startsWith(url) || faults.push(request.url()),
  );
  page.on('response', (response) => response.ok() || faults.push(response.url()));
  await page.goto(url);
  const snapshot = () => page.evaluate(() => window.pileup.snapshot());
  await eventually(async () => (await snapshot()).screen === 'attract');
  // The last good copy stands in for the damaged file, and its interrupted game is refunded.
  expect((await snapshot()).credits).toBe(4);
  await eventually(async () => JSON.parse((await page.evaluate(storedFiles))['credits.json']).credits === 4);
  expect((await page.evaluate(storedFiles))['credits.json.damaged-1']).toBe(credits['credits.json']);
  expect(faults).toEqual([]);
});
