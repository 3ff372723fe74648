import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { UNSUPERVISED } from '../../kiosk/server/routes.ts';
import { MAX_FILE_BYTES } from '../../src/storage/backend.ts';
import { KIOSK_META } from '../../src/storage/protocol.ts';
import { scratchFolder, testServer } from './fixtures.ts';

describe('the server', () => {
  it('serves the game on loopback, marked as having a kiosk', async () => {
    const { url, send } = await testServer();
    expect(new URL(url).hostname).toBe('127.0.0.1');
    expect((await send('GET', '/?mode=race', { headers: { origin: undefined } })).text).toContain(KIOSK_META);
    const script = await send('GET', '/assets/game.js', {
      headers: { origin: undefined, host: `localhost:${new URL(url).port}` },
    });
    expect(script).toMatchObject({ text: 'go()', headers: { 'content-type': 'text/javascript; charset=utf-8' } });
  });

  it.each([
    '/../secret.json',
    '/assets/..%2f..%2fsecret.json',
    '/%00',
    '/%zz',
    '/assets',
    '/api/files/../secret.json',
    '/api/files/..%5csecret.json',
    '/api/files/kiosk.log',
    '/api/files/browser-profile/secret.json',
    '/api/tracks/..%2f..%2fsecret.json',
  ])('serves nothing for %s', async (path) => {
    const files = ['secret.json', 'data/kiosk.log', 'data/browser-profile/secret.json'];
    const parent = scratchFolder(Object.fromEntries(files.map((file) => [file, 'secret'])));
    const { send } = await testServer({ folder: join(parent, 'data') });
    const { status, text } = await send('GET', path);
    expect([204, 400, 404]).toContain(status);
    expect(text).not.toContain('secret');
  });

  it.each([
    ['another Host', { host: 'example.test' }],
    ['a Host with another port', { host: '127.0.0.1:1' }],
    ['another Origin', { origin: 'http://example.test' }],
    ['a sandboxed Origin', { origin: 'null' }],
  ])('refuses %s', async (_, headers) => {
    const { send, folder } = await testServer();
    expect((await send('GET', '/', { headers })).status).toBe(403);
    expect((await send('PUT', '/api/files/credits.json', { headers, body: '{}' })).status).toBe(403);
    expect(readdirSync(folder)).toEqual(['tracks']);
  });

  it('refuses a change with no Origin, and a body that is too large or no JSON object', async () => {
    const { send, folder } = await testServer();
    const put = async (body, headers) => (await send('PUT', '/api/files/credits.json', { body, headers })).status;
    const large = `{"a":"${'x'.repeat(MAX_FILE_BYTES)}"}`;
    expect(await put('{}', { origin: undefined })).toBe(403);
    expect(await put(large, { connection: 'keep-alive' })).toBe(413);
    expect(await put(large, { connection: 'keep-alive', 'transfer-encoding': 'chunked' })).toBe(413);
    expect(await put('{"credits":')).toBe(400);
    expect(readdirSync(folder)).toEqual(['tracks']);
  });

  it('keeps a file aside without taking it away or replacing an earlier one', async () => {
    const { send, folder } = await testServer({ folder: scratchFolder({ 'scores.json': '{' }) });
    await Promise.all([1, 2].map(() => send('POST', '/api/keep-aside/scores.json')));
    await send('POST', '/api/keep-aside/credits.json');
    expect(readdirSync(folder)).toEqual(['scores.json', 'scores.json.damaged-1', 'scores.json.damaged-2', 'tracks']);
  });

  it('serves a guest track first, in place of an installed file of its name', async () => {
    const folder = scratchFolder({ 'tracks/a.json': 'a', 'tracks/b.json': 'installed', 'elsewhere/b.json': 'guest' });
    const { send } = await testServer({ folder, guestTrack: join(folder, 'elsewhere/b.json') });
    const read = async (path) => (await send('GET', `/api/tracks${path}`)).text;
    expect(await Promise.all(['', '/a.json', '/b.json'].map(read))).toEqual(['["b.json","a.json"]', 'a', 'guest']);
  });

  it('numbers an export whose name is taken', async () => {
    const { send, folder } = await testServer();
    await send('POST', '/api/exports/audits.csv', { body: 'first' });
    const { text } = await send('POST', '/api/exports/audits.csv', { body: 'second' });
    expect(text).toBe(join(folder, 'exports', 'audits-2.csv'));
    expect(readFileSync(join(folder, 'exports', 'audits.csv'), 'utf8')).toBe('first');
  });

  it('carries out only the actions that its supervisor offers', async () => {
    const act = vi.fn();
    const { send } = await testServer({ supervisor: { ...UNSUPERVISED, actions: ['exit'], act } });
    expect(JSON.parse((await send('POST', '/api/hello')).text).actions).toEqual(['exit']);
    expect((await send('POST', '/api/actions/reboot')).status).toBe(403);
    expect((await send('GET', '/api/actions/exit')).status).toBe(405);
    expect((await send('POST', '/api/actions/exit')).status).toBe(204);
    expect(act.mock.calls).toEqual([['exit']]);
  });
});
