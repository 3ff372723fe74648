import { join } from 'node:path';
import { expect, test } from 'vitest';
import { editorOptions } from '../../src/cli/edit.ts';
import { readTrack } from '../../src/track/read.ts';
import { scratchFolder } from '../kiosk/fixtures.ts';
import { EXAMPLES } from '../support/tracks.ts';
import { refusal } from './run.ts';

test.each([
  [undefined, 'my-track-2.json', 'my-track-2'],
  ['Salt Flats', 'salt-flats.json', 'salt-flats'],
  ['dune-cut', 'my-dune-cut.json', 'my-dune-cut'],
])('edit %s begins a track in the data folder, with a name of its own', (typed, file, name) => {
  const folder = scratchFolder({ 'tracks/my-track.json': '{' });
  const { path, starter, taken } = editorOptions(typed, folder);
  expect([path, readTrack(path, starter).name]).toEqual([join(folder, 'tracks', file), name]);
  expect(taken).toContain('dune-cut');
});

test('edit finds an installed track by its name, also one that is refused', () => {
  const folder = scratchFolder({
    'tracks/bean.json': EXAMPLES[0].replace('"meadow"', '"moon"'),
    'tracks/b.json': EXAMPLES[1],
  });
  const { path, taken } = editorOptions('kidney', folder);
  expect([path, taken.includes('kidney'), taken.includes('dish')]).toEqual([
    join(folder, 'tracks/bean.json'),
    false,
    true,
  ]);
});

test('edit takes a path as it is, and says where the menu looks', () => {
  const folder = scratchFolder();
  const path = join(folder, 'Dune Cut.json');
  expect(editorOptions(path, folder)).toEqual({
    path,
    starter: expect.stringContaining('"name": "dune-cut-2"'),
    taken: [],
    menuFolder: join(folder, 'tracks'),
  });
});

test('edit refuses what it could only damage', async () => {
  const folder = scratchFolder({
    'ansi.json': Buffer.from('é', 'latin1'),
    'lap.gpx': '<gpx/>',
    'big.json': ' '.repeat(2 ** 19),
  });
  const edit = (name) => refusal('edit', '--no-browser', '--data-dir', folder, join(folder, name));
  expect(await edit('ansi.json')).toContain('not valid UTF-8');
  expect(await edit('big.json')).toContain('larger than the limit');
  expect(await edit('lap.gpx')).toContain('pileup import');
  expect(await edit('.')).toContain('this is a folder');
});
