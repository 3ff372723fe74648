// The shaders against the reference. Differences are in m/s at a body's rim, or in tenths of a metre.
import { expect, test } from 'vitest';
import { testBackend } from '../support/backends.ts';
import { crowd, twinDifference } from './crowds.ts';
import { SHAPES } from './support.ts';

const compare = async (defs) => twinDifference(await testBackend('cpu'), await testBackend('gpu'), defs);

test('a single step of a crowd of balls is the same on both backends', async () => {
  expect(await compare(crowd(1, 200, [SHAPES.sphere]))).toBeLessThan(0.01);
});

test('a single step of a crowd of every shape is the same on both backends', async () => {
  expect(await compare(crowd(2, 100))).toBeLessThan(0.01);
});
