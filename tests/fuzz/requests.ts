import { readdirSync, readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { expect } from 'vitest';
import { Random } from '../../src/base/random.ts';
import { scratchFolder, testServer } from '../kiosk/fixtures.ts';
import { changeBytes } from './mutate.ts';

const SOUND = [
  ['GET', '/'],
  ['GET', '/assets/game.js'],
  ['GET', '/api/files/credits.json.bak'],
  ['PUT', '/api/files/credits.json', '{"credits":1}'],
  ['PUT', '/api/files/ghosts/harbour.json', '{}'],
  ['DELETE', '/api/files/credits.json'],
  ['POST', '/api/keep-aside/credits.json'],
  ['POST', '/api/back-up/credits.json'],
  ['GET', '/api/tracks'],
  ['GET', '/api/tracks/mine.json'],
  ['POST', '/api/exports/audits.csv', 'a,b'],
  ['POST', '/api/hello'],
  ['POST', '/api/link', '{"wanted":null,"engaged":false}'],
  ['POST', '/api/fault', 'The GPU was lost'],
  ['POST', '/api/adapter/software/640,360', 'name'],
  ['POST', '/api/actions/exit'],
];
const METHODS = ['GET', 'HEAD', 'PUT', 'POST', 'DELETE', 'OPTIONS', 'PATCH'];
const PATH_PARTS = [
  '../',
  '..%2f',
  '%2e%2e/',
  '..%5c',
  '%00',
  '%0a',
  '%ff',
  '%',
  '//',
  '?',
  '#',
  '.',
  'x'.repeat(300),
  '../../outside.json?',
];

function damagedRequest(host, random) {
  let [method, path, body = ''] = random.pick(SOUND);
  if (random.next() < 0.2) method = random.pick(METHODS);
  if (random.next() < 0.5) {
    const at = random.next() < 0.5 ? path.lastIndexOf('/') + 1 : random.below(path.length + 1);
    path = path.slice(0, at) + random.pick(PATH_PARTS) + path.slice(at);
  }
  const headers = `Host: ${host}\r\nOrigin: http://${host}\r\nConnection: close\r\nContent-Length: ${body.length}`;
  const bytes = Buffer.from(`${method} ${path} HTTP/1.1\r\n${headers}\r\n\r\n${body}`);
  return { bytes, whole: random.next() < 0.6 };
}

/** Sends raw bytes to the test's own server. A request that may be incomplete is followed by a hang-up. */
const exchange = ({ hostname, port }, bytes, hangUp) =>
  new Promise((resolve) => {
    let answer = '';
    const socket = connect(port, hostname, () => (hangUp ? socket.end(bytes) : socket.write(bytes)));
    socket.on('data', (chunk) => {
      answer += chunk;
    });
    socket.on('error', () => {}).on('close', () => resolve(answer));
  });

/** Each request is carried out or refused, nothing outside the data folder is read or written, and serving goes on. */
export async function fuzzServer(seed, requests) {
  const random = new Random(seed);
  const parent = scratchFolder({ 'outside.json': 'private', 'data/tracks/mine.json': '{}' });
  const { url, send } = await testServer({ folder: join(parent, 'data') });
  const address = new URL(url);
  const tally = { loaded: 0, refused: 0 };
  for (let i = 0; i < requests; i++) {
    const request = damagedRequest(address.host, random);
    const bytes = request.whole ? request.bytes : changeBytes(request.bytes, random);
    const answer = await exchange(address, bytes, !request.whole);
    const about = `seed ${seed}, request ${i}: ${bytes.subarray(0, 600)}`;
    expect(answer, about).toMatch(request.whole ? /^HTTP\/1\.1 [24]\d\d / : /^(HTTP\/1\.1 [24]\d\d |$)/);
    expect(answer, about).not.toContain('private');
    tally[answer.startsWith('HTTP/1.1 2') ? 'loaded' : 'refused']++;
  }
  expect((await send('GET', '/')).status).toBe(200);
  expect(readdirSync(parent)).toEqual(['data', 'outside.json']);
  expect(readFileSync(join(parent, 'outside.json'), 'utf8')).toBe('private');
  return tally;
}
