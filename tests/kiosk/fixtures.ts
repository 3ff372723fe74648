import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { startServer } from '../../kiosk/server/server.ts';

/** A folder holding `files` (path to content), deleted when the test ends. */
export function scratchFolder(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'pileup-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

const TINY_SITE = { 'index.html': '<html><head></head><body>game</body></html>', 'assets/game.js': 'go()' };

/** Sends a request exactly as given, which `fetch` would tidy. By default it comes from the server's own page. */
export function send(url, method, path, { body, headers } = {}) {
  const { origin, hostname, port } = new URL(url);
  const all = Object.entries({ origin, ...headers }).filter(([, value]) => value !== undefined);
  return new Promise((resolve, reject) => {
    const options = { hostname, port, method, path, headers: Object.fromEntries(all), agent: false };
    const sent = request(options, async (response) => {
      const bytes = await response.toArray().then(Buffer.concat, reject);
      resolve({ status: response.statusCode, headers: response.headers, bytes, text: `${bytes}` });
    });
    sent.on('error', reject).end(body);
  });
}

/** The real server with a stand-in for the game, closed when the test ends. */
export async function testServer({ folder = scratchFolder(), ...options } = {}) {
  const server = await startServer({ ...options, folder, site: scratchFolder(TINY_SITE) });
  onTestFinished(server.close);
  return { ...server, folder, send: (...request) => send(server.url, ...request) };
}

/** A port on 127.0.0.1 on which nothing listened a moment ago. */
export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}
