// The page's keeper against the real server and a real file.
import { chmodSync, lstatSync, readdirSync, readFileSync, rmSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { startEditorServer } from '../../kiosk/editor/server.ts';
import { TextHistory } from '../../src/editor/file/history.ts';
import { Keeper } from '../../src/editor/file/keeper.ts';
import { MemoryBackend } from '../../src/storage/memory-backend.ts';
import { scratchFolder, send } from '../kiosk/fixtures.ts';

/** `open` is a new tab of one browser. */
async function desk(content) {
  const folder = scratchFolder(content === undefined ? {} : { 'a.json': content });
  const path = join(folder, 'a.json');
  const site = scratchFolder({ 'index.html': '' });
  const server = await startEditorServer({ path, site, starter: 'new', taken: [] });
  onTestFinished(server.close);
  const call = async (method, route, body) => {
    const { status, text } = await send(server.url, method, `/api/${route}`, { body });
    if (status !== 200) throw new Error(text);
    return new Response(text);
  };
  const storage = new MemoryBackend();
  const open = () => Keeper.open(call, storage);
  const keeper = await open();
  return { folder, path, server, open, keeper, copy: keeper.copy, onDisk: () => readFileSync(path, 'utf8') };
}

it('undoes a gesture as one step, and forgets what was undone at the next change', () => {
  const history = new TextHistory('a');
  for (const text of ['b', 'c']) history.record(text, 'drag');
  history.endGesture();
  history.record('d', 'drag');
  const after = (way) => history[way]() ?? history.text;
  expect(['undo', 'undo', 'undo', 'redo'].map(after)).toEqual(['c', 'a', 'a', 'c']);
  history.record('e');
  expect(['redo', 'undo'].map(after)).toEqual(['e', 'c']);
});

describe('saving', () => {
  it('makes a new file only when asked, and leaves nothing beside it', async () => {
    const { keeper, copy, folder, onDisk } = await desk();
    await keeper.look();
    expect([copy.text, copy.saved, readdirSync(folder)]).toEqual(['new', false, []]);
    await keeper.save();
    expect([onDisk(), copy.saved, readdirSync(folder)]).toEqual(['new', true, ['a.json']]);
  });

  it.each([
    ['UTF-8', (text) => Buffer.from(`\uFEFF${text}`)],
    ['UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
    ['big-endian UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
  ])('keeps a file in %s with its byte-order mark', async (_, encode) => {
    const { keeper, copy, path } = await desk(encode('é\r\n'));
    copy.history.record(`${copy.text}ü`);
    await keeper.save();
    expect(readFileSync(path)).toEqual(encode('é\r\nü'));
  });

  it.skipIf(process.platform === 'win32')("writes through a link, and keeps the file's permissions", async () => {
    const { keeper, copy, path } = await desk();
    const real = join(scratchFolder({ 'real.json': 'old' }), 'real.json');
    chmodSync(real, 0o600);
    symlinkSync(real, path);
    await keeper.look();
    copy.history.record('mine');
    await keeper.save();
    expect([readFileSync(real, 'utf8'), lstatSync(path).isSymbolicLink(), statSync(real).mode & 0o777]).toEqual([
      'mine',
      true,
      0o600,
    ]);
  });

  it('says why it failed, and keeps the edits', async () => {
    const { keeper, copy, server, onDisk } = await desk('old');
    copy.history.record('x'.repeat(2 ** 18 + 1));
    await keeper.save();
    expect(keeper.problem).toBe('Not saved: the track: larger than the limit of 256 KiB');
    await server.close();
    await keeper.save();
    expect([keeper.problem, copy.saved, onDisk()]).toEqual([expect.stringContaining('does not answer'), false, 'old']);
  });
});

describe('a change made in a text editor', () => {
  it('is followed while nothing is unsaved, and can be undone', async () => {
    const { keeper, copy, path } = await desk('old');
    for (const text of ['', 'theirs']) {
      writeFileSync(path, text);
      await keeper.look();
    }
    expect([copy.text, copy.saved]).toEqual(['theirs', true]);
    copy.history.undo();
    expect([copy.text, copy.saved]).toEqual(['old', false]);
  });

  it.each([
    ['file', 'theirs', 'mine'],
    ['editor', 'mine', 'theirs'],
  ])('is never saved over unasked, and the %s may win', async (winner, kept, dropped) => {
    const { keeper, copy, path, onDisk } = await desk('old');
    copy.history.record('mine');
    writeFileSync(path, 'theirs');
    await keeper.save();
    expect([onDisk(), copy.text, copy.conflict?.text]).toEqual(['theirs', 'mine', 'theirs']);
    copy.resolve(winner);
    await keeper.save();
    copy.history.undo();
    expect([onDisk(), copy.text]).toEqual([kept, dropped]);
  });

  it('is a conflict if it cannot be read, and a deleted file is saved anew', async () => {
    const { keeper, copy, path, onDisk } = await desk('old');
    writeFileSync(path, Buffer.from('é', 'latin1'));
    await keeper.save();
    expect(copy.conflict.problem).toContain('not valid UTF-8');
    rmSync(path);
    await keeper.look();
    expect([copy.conflict, copy.saved]).toEqual([null, false]);
    await keeper.save();
    expect(onDisk()).toBe('old');
  });
});

it('brings unsaved edits back in the next tab, as a conflict if the file has changed since', async () => {
  const { keeper, copy, open, path } = await desk('old');
  copy.history.record('mine');
  await keeper.stash();
  expect((await open()).copy).toMatchObject({ text: 'mine', conflict: null });
  writeFileSync(path, 'theirs');
  const later = await open();
  expect(later.copy).toMatchObject({ text: 'mine', conflict: { text: 'theirs' } });
  later.copy.resolve('file');
  await later.stash();
  expect((await open()).copy).toMatchObject({ text: 'theirs', conflict: null });
});

it('serves on loopback, and writes only its own file for its own page', async () => {
  const { server, folder, path, copy, onDisk } = await desk('old');
  const request = { path, revision: copy.base.revision, text: 'new' };
  const put = async (route, change, headers) =>
    (await send(server.url, 'PUT', route, { body: JSON.stringify({ ...request, ...change }), headers })).status;
  expect(new URL(server.url).hostname).toBe('127.0.0.1');
  expect(await put('/api/file', {}, { origin: 'http://example.test' })).toBe(403);
  expect(await put('/api/file', {}, { host: 'example.test' })).toBe(403);
  expect(await put('/api/file', { path: join(folder, 'b.json') })).toBe(409);
  expect(await put('/api/file', { text: 3 })).toBe(400);
  expect(await put('/api/files/credits.json')).toBe(404);
  expect([onDisk(), readdirSync(folder)]).toEqual(['old', ['a.json']]);
  expect((await Promise.all([put('/api/file'), put('/api/file')])).sort()).toEqual([200, 409]);
});
