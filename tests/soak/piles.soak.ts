import { expect, test } from 'vitest';
import { piles } from '../../src/lab/scenes/piles.ts';
import { MAX_MEMBERS } from '../../src/physics/settings.ts';
import { expectNoLeak } from '../items/churn.ts';
import { BACKENDS } from '../support/backends.ts';
import { shard } from '../support/soak.ts';
import { SOUND, stress } from '../support/stress.ts';
import { useYards } from '../support/yard.ts';

const makeYard = useYards();

test.each(shard(BACKENDS))('nothing leaks in 100,000 spawns, merges and sheddings on %s', (backend) =>
  expectNoLeak(makeYard, backend, 64, 100_000),
);

test.each(shard(BACKENDS))('64 karts gather piles of 256 and drive on soundly, on %s', async (backend) => {
  const result = await stress(backend, piles, piles.defaults, 360);
  expect(result).toMatchObject({ ...SOUND, members: 64 * MAX_MEMBERS });
});
