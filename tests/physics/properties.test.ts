import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { zero } from '../../src/base/vector.ts';
import { generalSeparation, separation } from '../../src/physics/cpu/separation.ts';
import { Shapes } from '../../src/physics/host/definitions.ts';
import { BACKENDS } from '../support/backends.ts';
import { capsule, cuboid, LAWS, orientation, sphere, vector } from './laws.ts';
import { useStages } from './support.ts';

const stage = useStages();

describe.each(BACKENDS)('in any scene, on %s', (backend) => {
  test.each(LAWS)('%s', async (_, law) => {
    await fc.assert(
      law((options, defs) => stage(backend, options, defs)),
      { seed: 1, numRuns: 20, endOnFailure: true },
    );
  });
});

const solid = (shape, position) =>
  fc
    .record({ shape, position, orientation })
    .map(({ shape, ...pose }) => ({ ...new Shapes().describe(shape), ...pose, hull: null }));

test.each([
  ['two spheres', sphere, sphere],
  ['a sphere and a capsule', sphere, capsule],
  ['a box and a sphere', cuboid, sphere],
  ['two capsules', capsule, capsule],
])('GJK gives the gap of the closed form for %s, apart or overlapping', (_, first, second) => {
  const agree = fc.property(solid(first, fc.constant(zero())), solid(second, vector(1.2)), (a, b) => {
    expect(generalSeparation(a, b).gap).toBeCloseTo(separation(a, b).gap, 2);
  });
  fc.assert(agree, { seed: 1, numRuns: 300 });
});
