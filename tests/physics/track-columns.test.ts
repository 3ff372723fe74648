import { expect, test } from 'vitest';
import { Random } from '../../src/base/random.ts';
import { add, addScaled, sub } from '../../src/base/vector.ts';
import { COLUMN_REACH, columnsOf } from '../../src/physics/gpu/track-columns.ts';
import { bakeTrack } from '../../src/physics/mesh/bake.ts';
import { builtInTrack } from '../../src/track/catalog.ts';

test.each(['tumble-peak', 'big-top'])('a column of %s lists every triangle within reach of it, in order', (name) => {
  const { surface } = bakeTrack(builtInTrack(name).mesh);
  const { origin, size, span, lists } = columnsOf(surface);
  const random = new Random(1);
  const aside = () => random.pick([-1, 1]) * COLUMN_REACH;
  const missed = [];
  for (let triangle = 0; triangle < surface.count; triangle++) {
    const [a, b, c] = surface.cornersOf(triangle);
    const along = random.next();
    const point = addScaled(addScaled(a, sub(b, a), along), sub(c, a), random.pick([0, 1 - along]));
    const [x, , z] = add(point, [aside(), 0, aside()]);
    const [i, j] = [x, z].map((at, k) => Math.min(Math.max(Math.floor((at - origin[k]) / size), 0), span[k] - 1));
    if (lists[j * span[0] + i]?.includes(triangle) === false) missed.push(triangle);
  }
  expect(missed).toEqual([]);
  expect(lists.filter((list) => list === null).length).toBeLessThan(lists.length / 10);
  expect(lists.every((list) => !list?.some((triangle, k) => triangle <= list[k - 1]))).toBe(true);
});
