import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { scratchFolder } from '../kiosk/fixtures.ts';
import { pileup, refusal } from './run.ts';

const COMMANDS = ['play', 'simulate', 'race', 'stress', 'tracks', 'import', 'edit', 'doctor', 'install', 'uninstall'];

test('--help lists every command', async () => {
  const { status, out, errors } = await pileup('--help');
  expect({ status, errors }).toEqual({ status: 0, errors: [] });
  expect(out.match(/(?<=^ {2})[a-z]+/gm)).toEqual(expect.arrayContaining(COMMANDS));
});

test.each(COMMANDS)('%s has --help, and refuses an unknown option', async (name) => {
  expect(await pileup(name, '--help')).toEqual({
    status: 0,
    out: expect.stringMatching(`^Usage: pileup ${name} `),
    errors: [],
  });
  expect(await refusal(name, '--fast')).toMatch(/^unknown option '--fast'/);
});

test.each([
  ['rase', /^unknown command 'rase' .*race/],
  ['race --lasp 3', /^unknown option '--lasp' .*--laps/],
  ['race --laps', /--laps.* missing/],
  ['race dune-cut', /too many arguments/],
  ['--port high', /^--port: expected a whole number/],
])('refuses "%s" in one line', async (line, cause) => {
  expect(await refusal(...line.split(' '))).toMatch(cause);
});

test('an option that lacks its value does not swallow the next one', async () => {
  const [folder, before] = [scratchFolder(), process.cwd()];
  process.chdir(folder);
  try {
    expect(await refusal('install', '--root', '--dry-run')).toBe('--root: expected a value, got the option --dry-run');
    expect(readdirSync(folder)).toEqual([]);
  } finally {
    process.chdir(before);
  }
});
