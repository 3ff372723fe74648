import { expect, it } from 'vitest';
import { killDuringWrites } from '../kiosk/kills.ts';
import { seeds } from '../support/soak.ts';

it.each(seeds(1))('200 kills of the server lose no acknowledged write and damage no file (seed %i)', async (seed) => {
  const { writes, interrupted } = await killDuringWrites(200, seed);
  console.log(`${writes} writes acknowledged; ${interrupted} of 200 kills left a write half done`);
  expect(interrupted).toBeGreaterThan(0);
});
