import { describe, expect, it } from 'vitest';
import { InputError } from '../../src/base/errors.ts';
import { readOptions } from '../../src/page/options.ts';
import { loadTracks } from '../../src/track/catalog.ts';

const read = (search) => readOptions(search, loadTracks([]).tracks);

describe('URL options', () => {
  it('start in attract mode when none sets up a game, whatever else a link carries', () => {
    expect(read('?quality=low&turbo=4&seed=0&utm_source=x')).toEqual({
      start: { kind: 'attract' },
      quality: 'low',
      turbo: 4,
      seed: 0,
    });
  });

  it('set up a race', () => {
    const { start } = read('?mode=race&track=dune-cut&karts=64&items=0&players=4&laps=1&seed=7&give=shell');
    expect(start).toMatchObject({ kind: 'race', track: { name: 'dune-cut' }, players: 4 });
    expect(start.overrides).toStrictEqual({ karts: 64, items: 0, laps: 1, seed: 7, give: 'shell' });
  });

  it.each([
    ['?mode=race', 'clover-bowl'],
    ['?mode=pileup', 'big-top'],
    ['?track=big-top', 'big-top'],
    ['?players=2', 'clover-bowl'],
  ])('take %s to %s', (search, name) => {
    expect(read(search).start.track.name).toBe(name);
  });

  it.each([
    ['mode=rally', 'mode: expected one of race, pileup, knockout, stress, got "rally"'],
    ['mode=race&karts=65', 'karts: expected a whole number from 1 to 64, got "65"'],
    ['mode=race&laps=1.5', 'laps: expected a whole number from 1 to 99, got "1.5"'],
    ['mode=race&items=', 'items: expected a whole number'],
    ['mode=race&items=-1', 'items: expected a whole number'],
    ['turbo=0', 'turbo: expected a whole number from 1'],
    ['mode=race&players=4&karts=2', 'karts: 4 players need 4 or more'],
    ['mode=race&give=sword', 'give: expected one of avalanche, banana'],
    ['mode=pileup&track=dune-cut', 'track: expected one of big-top, marble-moon, got "dune-cut"'],
    ['quality=ultra', 'quality: expected one of low, medium, high'],
    ['mode=race&lap=1', 'lap: no such option; did you mean laps?'],
    ['Mode=race', 'Mode: no such option; did you mean mode?'],
    ['mode=race&karts=4&karts=8', 'karts: given more than once'],
  ])('refuse %s', (search, message) => {
    expect(() => read(search)).toThrow(InputError);
    expect(() => read(search)).toThrow(message);
  });
});
