import { describe, expect, it } from 'vitest';
import { load } from '../../scripts/load.js';
import { CUPS } from '../../src/arcade/cups.ts';
import { GAME_MODES } from '../../src/arcade/scores.ts';
import { ARENA_NAMES, CIRCUIT_NAMES } from '../../src/track/catalog.ts';
import { seeds, soakMinutes } from '../support/soak.ts';

const EVERYTHING = [...GAME_MODES, ...CIRCUIT_NAMES, ...ARENA_NAMES];

/** Each seed must play its `wishes` to their end, so that a whole run has seen every mode and track. */
const RUNS = {
  cpu: { minutes: 600, field: { karts: 4, objects: 10 }, wishes: Array(10).fill(EVERYTHING) },
  gpu: {
    minutes: 30,
    field: { karts: 24, objects: 2000 },
    wishes: [
      ['race', 'trial', 'pileup', 'big-top'],
      ['cup', ...CUPS[0].circuits],
    ],
  },
};

const { workShift } = await load('tests/soak/shift.ts');

describe.each(Object.entries(RUNS))('a cabinet among random visitors, on %s', (backend, { minutes, field, wishes }) => {
  it.each(seeds(wishes.length))('keeps going and keeps its books, seed %i', async (seed) => {
    const seconds = (soakMinutes(minutes) * 60) / wishes.length;
    const shortened = soakMinutes(minutes) < minutes;
    const { missed, ...seen } = await workShift({
      backend,
      seed,
      seconds,
      field,
      wishes: shortened ? [] : wishes[seed - 1],
    });
    console.log(`Seed ${seed} on ${backend}: ${JSON.stringify(seen)}`);
    expect(missed).toEqual([]);
  });
});
