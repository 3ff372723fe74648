import { expect, test } from 'vitest';
import { Governor } from '../../src/render/governor.ts';

const COST = { high: 1, medium: 0.6, low: 0.2 };

/** A machine that takes `full` milliseconds for the dearest level, on a display that shows whole refreshes. */
const machine =
  (full, refresh = 1000 / 60) =>
  ({ quality, resolution }) =>
    Math.ceil((full * COST[quality] * resolution ** 2) / refresh) * refresh;

/** Returns the level of each frame. */
function play(governor, frameTime, seconds) {
  const levels = [];
  for (let elapsed = 0; elapsed < seconds * 1000; elapsed += frameTime(governor.level)) {
    levels.push(governor.level);
    governor.pace(frameTime(governor.level));
  }
  return levels;
}

test('a fast machine keeps the high tier at full resolution, through hiccups and stalls', () => {
  const governor = new Governor('auto', false);
  for (let frame = 0; frame < 3000; frame++) governor.pace(frame % 500 === 0 ? 5000 : frame % 50 === 0 ? 90 : 16.7);
  expect(governor.level).toEqual({ quality: 'high', resolution: 1 });
});

test('a slightly slow machine loses resolution before its tier', () => {
  const governor = new Governor('auto', false);
  play(governor, machine(20), 4);
  expect(governor.level).toEqual({ quality: 'high', resolution: 0.85 });
});

test.each([20, 30, 50, 80, 200])('a machine that needs %i ms reaches 60 frames a second, and stays there', (full) => {
  const governor = new Governor('auto', false);
  const frameTime = machine(full);
  play(governor, frameTime, 15);
  const levels = play(governor, frameTime, 300);
  expect(levels.filter((level) => frameTime(level) > 17).length / levels.length).toBeLessThan(0.01);
  expect(new Set(levels.map((level) => level.quality)).size).toBe(1);
});

test('resolution comes back when the load passes, and the tier with the next stage', () => {
  const governor = new Governor('auto', false);
  play(governor, machine(50), 6);
  expect(governor.level).toEqual({ quality: 'medium', resolution: 0.7 });
  play(governor, machine(5), 60);
  expect(governor.level).toEqual({ quality: 'medium', resolution: 1 });
  governor.newStage();
  expect(governor.level.quality).toBe('high');
});

test.each([50, 30])('a %i Hz display is not taken for a slow machine', (hertz) => {
  const governor = new Governor('auto', false);
  play(governor, machine(5, 1000 / hertz), 20);
  expect(governor.level).toEqual({ quality: 'high', resolution: 1 });
});

test('a fixed tier changes only its resolution', () => {
  const governor = new Governor('high', false);
  play(governor, machine(400), 60);
  expect(governor.level).toEqual({ quality: 'high', resolution: 0.5 });
});

test('a software adapter stays on the low tier', () => {
  const governor = new Governor('auto', true);
  play(governor, machine(1), 60);
  governor.newStage();
  expect(governor.level).toEqual({ quality: 'low', resolution: 1 });
});
