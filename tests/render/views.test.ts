import { describe, expect, test } from 'vitest';
import { CHASE, flyIn } from '../../src/render/camera/angles.ts';
import { tanHalfHeight } from '../../src/render/camera/cameras.ts';
import { splitScreen } from '../../src/render/views.ts';

const overlap = (a, b) =>
  Math.max(0, Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x)) *
  Math.max(0, Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y));

describe.each([9 / 21, 9 / 16, 1, 4 / 3, 16 / 9, 21 / 9, 32 / 9, 48 / 9])('on a screen of aspect %f', (aspect) => {
  test.each([1, 2, 3, 4])('%i views share it equally, and each sees the width of a road', (count) => {
    const rects = splitScreen(count, aspect);
    expect(rects).toHaveLength(count);
    for (const [i, rect] of rects.entries()) {
      expect(overlap(rect, { x: 0, y: 0, width: 1, height: 1 })).toBeCloseTo(count === 3 ? 1 / 4 : 1 / count);
      for (const other of rects.slice(i + 1)) expect(overlap(rect, other)).toBe(0);
      const own = (aspect * rect.width) / rect.height;
      const degreesAcross = (Math.atan(tanHalfHeight(CHASE.fov, own) * own) * 360) / Math.PI;
      expect(degreesAcross).toBeGreaterThan(55);
      expect(degreesAcross).toBeLessThan(115);
    }
  });
});

test('the fly-in ends exactly where the chase begins', () => {
  for (const [key, value] of Object.entries(flyIn(1))) expect(value).toBeCloseTo(CHASE[key]);
  expect(flyIn(0).height).toBeGreaterThan(20);
});
