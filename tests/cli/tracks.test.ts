import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { findTrack, trackToPlay } from '../../src/cli/tracks.ts';
import { ARENA_NAMES, CIRCUIT_NAMES } from '../../src/track/catalog.ts';
import { EXAMPLES, edited } from '../support/tracks.ts';
import { pileup, refusal } from './run.ts';

let folder = '';
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'pileup-tracks-'));
  mkdirSync(join(folder, 'tracks'));
});
afterEach(() => rmSync(folder, { recursive: true }));

function install(name, text) {
  const path = join(folder, 'tracks', name);
  writeFileSync(path, text);
  return path;
}

async function run(...args) {
  const { status, out, errors } = await pileup('tracks', '--data-dir', folder, ...args);
  return { status, names: out.match(/^\S+/gm), errors };
}

test('lists the circuits, name first, and arenas on request', async () => {
  expect(await run()).toEqual({ status: 0, names: CIRCUIT_NAMES, errors: [] });
  expect((await run('--all')).names).toEqual([...CIRCUIT_NAMES, ...ARENA_NAMES]);
});

test("lists the data folder's tracks, and gives every fault of one that is refused", async () => {
  install(
    'bad.json',
    edited((file) => file.boxes.push(99, 98)),
  );
  install('good.json', EXAMPLES[0]);
  expect(await run()).toEqual({
    status: 2,
    names: [...CIRCUIT_NAMES, 'kidney'],
    errors: [expect.stringMatching(/bad\.json:\d+:\d+: boxes\[2\]: past the end/), expect.stringContaining('boxes[3]')],
  });
});

test('checks the files that it is given, and only those', async () => {
  const arena = install('dish.json', EXAMPLES[1]);
  expect(await run(arena)).toEqual({ status: 0, names: ['dish'], errors: [] });
  expect(await run('absent.json', arena)).toEqual({
    status: 2,
    names: ['dish'],
    errors: ['pileup: absent.json: no such file'],
  });
});

test('--track takes a built-in name, an installed name or a file', () => {
  const path = install('mine.json', EXAMPLES[0]);
  expect(['dune-cut', 'kidney', path].map((name) => findTrack(name, folder).name)).toEqual([
    'dune-cut',
    'kidney',
    'kidney',
  ]);
  expect(findTrack('dune-cut_reverse', folder).title).toBe('Dune Cut Reverse');
  expect(() => findTrack('nowhere', folder)).toThrow(/^--track: no track is named "nowhere"; choose from .*kidney$/);
});

test('play --track hands the page a name, and the file of a track that is not installed', async () => {
  const path = install('mine.json', EXAMPLES[0]);
  expect(['dune-cut', 'kidney', path].map((name) => trackToPlay(name, folder))).toEqual([
    { name: 'dune-cut' },
    { name: 'kidney' },
    { name: 'kidney', file: path },
  ]);
  const copy = install('copy.json', EXAMPLES[0].replace('"kidney"', '"dune-cut"'));
  const play = (track) => refusal('play', '--no-browser', '--data-dir', folder, '--track', track);
  expect(await play(copy)).toMatch(/has the name of a built-in track, "dune-cut"; give it another$/);
  expect(await play('absent.json')).toBe('absent.json: no such file');
});
