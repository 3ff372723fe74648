import { afterEach, expect, test, vi } from 'vitest';
import { InputError } from '../../src/base/errors.ts';
import { command } from '../../src/cli/race.ts';

afterEach(() => vi.restoreAllMocks());

async function race(line) {
  const out = [];
  vi.spyOn(console, 'log').mockImplementation((text) => out.push(text));
  expect(await command.run(['--backend', 'cpu', ...line.split(' ')])).toBe(0);
  return out.join('\n');
}

test('prints one JSON object with the results in finishing order', async () => {
  const report = JSON.parse(await race('--track dune-cut --karts 2 --items 3 --laps 1 --json'));
  expect(report).toMatchObject({ backend: 'cpu', track: 'dune-cut', items: 3, hash: expect.stringMatching(/^\w{8}$/) });
  const [first, second] = report.results;
  expect([first, second]).toMatchObject([1, 2].map((place) => ({ place, finished: true, rescues: 0 })));
  expect(first.seconds).toBeLessThan(second.seconds);
  expect(report.ticks).toBeGreaterThan(60 * second.seconds);
  expect(first.kart + second.kart).toBe(1);
  expect([report.itemsUsed, first.stunnedSeconds]).toEqual([expect.any(Number), expect.any(Number)]);
});

test('prints a table of times for a race, and of piles for a Pileup round', async () => {
  expect(await race('--karts 1 --items 0 --laps 1')).toMatch(/^1 {2}Bumper 1 {2}\d\d\.\d\d s/m);
  expect(await race('--mode pileup --karts 1 --items 3 --seconds 20')).toMatch(/^1 {2}Bumper 1 +[1-9]\d*\.\d kg/m);
});

test('says that an arena has no laps, and plays the round', async () => {
  const complain = vi.spyOn(console, 'error').mockImplementation(() => {});
  const report = JSON.parse(await race('--mode pileup --karts 1 --items 0 --laps 2 --seconds 1 --json'));
  expect(complain).toHaveBeenCalledWith(expect.stringMatching(/--laps has no effect in an arena/));
  expect(report).toMatchObject({ mode: 'pileup', seconds: 1 });
});

test.each([
  ['--mode cup', /^--mode: expected one of race, pileup/],
  ['--karts 65', /^--karts: .* 1 to 64/],
  ['--laps 0', /^--laps: /],
  ['--track moon', /"moon"/],
  ['--mode pileup --track dune-cut', /^--track: mode pileup needs an arena/],
  ['--seconds 30', /^--seconds: only a round in an arena/],
])('refuses %s', async (line, message) => {
  const error = await race(line).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toMatch(message);
});
