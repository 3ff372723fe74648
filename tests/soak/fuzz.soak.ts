import { afterAll, describe, expect, it } from 'vitest';
import { fuzzLink } from '../fuzz/messages.ts';
import { fuzzReader, READERS } from '../fuzz/readers.ts';
import { fuzzServer } from '../fuzz/requests.ts';
import { seeds } from '../support/soak.ts';

const SEEDS = 10;
const INPUTS = 2000;

const OTHERS = {
  requests: fuzzServer,
  'messages to a room': (...how) => fuzzLink('room', ...how),
  'messages to a machine': (...how) => fuzzLink('machine', ...how),
};

describe.each(Object.keys({ ...READERS, ...OTHERS }))('fuzzing %s', (name) => {
  const total = { loaded: 0, refused: 0 };
  afterAll(() => console.log(`${name}: ${total.loaded} accepted, ${total.refused} refused`));

  it.each(seeds(SEEDS))('with seed %i', async (seed) => {
    const { loaded, refused } = await (OTHERS[name]?.(seed, INPUTS) ?? fuzzReader(name, seed, INPUTS));
    expect(Math.min(loaded, refused)).toBeGreaterThan(0);
    total.loaded += loaded;
    total.refused += refused;
  });
});
