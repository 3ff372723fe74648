import { afterAll, describe, expect, it } from 'vitest';
import { fuzzReader, READERS } from '../fuzz/readers.ts';
import { fuzzServer } from '../fuzz/requests.ts';
import { seeds } from '../support/soak.ts';

const SEEDS = 10;
const INPUTS = 2000;

describe.each([...Object.keys(READERS), 'requests'])('fuzzing %s', (name) => {
  const total = { loaded: 0, refused: 0 };
  afterAll(() => console.log(`${name}: ${total.loaded} accepted, ${total.refused} refused`));

  it.each(seeds(SEEDS))('with seed %i', async (seed) => {
    const { loaded, refused } = await (name === 'requests' ? fuzzServer(seed, INPUTS) : fuzzReader(name, seed, INPUTS));
    expect(Math.min(loaded, refused)).toBeGreaterThan(0);
    total.loaded += loaded;
    total.refused += refused;
  });
});
