import { describe, expect, it } from 'vitest';
import { TickClock } from '../../src/page/clock.ts';
import { lagFor } from '../../src/page/latency.ts';

/** Ten seconds of a display, on a machine that can take `most` ticks a frame. */
function play(clock, hertz, most = Infinity) {
  const seen = { ticks: 0, frames: 0, times: [] };
  for (let frame = 0; frame <= 10 * hertz; frame++) {
    clock.advance(5000 + (frame * 1000) / hertz);
    for (let taken = 0; clock.due && taken < most; taken++, seen.ticks++) clock.ticked();
    if (!clock.wantsFrame) continue;
    clock.drew();
    seen.frames++;
    seen.times.push(seen.ticks + clock.alpha);
  }
  return seen;
}

describe('the tick clock', () => {
  it.each([20, 30, 50, 60, 75, 144, 240])('takes 60 ticks a second at %i Hz, and moves the picture evenly', (hertz) => {
    const { ticks, frames, times } = play(new TickClock(), hertz);
    expect(Math.abs(ticks - 600)).toBeLessThanOrEqual(1);
    expect(frames).toBe(10 * hertz + 1);
    for (let i = 1; i < times.length; i++) expect(times[i] - times[i - 1]).toBeCloseTo(60 / hertz, 6);
  });

  it('does not race to catch up after the page was hidden', () => {
    const clock = new TickClock();
    clock.advance(0);
    clock.advance(60_000);
    let ticks = 0;
    for (; clock.due; ticks++) clock.ticked();
    expect(ticks).toBe(15);
  });

  it('still draws when a report is late', () => {
    const clock = new TickClock();
    for (const now of [0, 17, 34, 51]) {
      clock.advance(now);
      expect(clock.wantsFrame).toBe(true);
      clock.drew();
    }
  });

  it('gives up frames, down to about ten a second, while ticks stay behind', () => {
    const { frames } = play(new TickClock(), 60, 0);
    expect(frames).toBeGreaterThan(80);
    expect(frames).toBeLessThan(120);
  });

  it.each([Infinity, 3])('takes exactly `turbo` ticks to each drawn frame, at %d a turn', (most) => {
    const { times } = play(new TickClock(7), 30, most);
    expect(new Set(times.slice(1).map((time, i) => time - times[i]))).toEqual(new Set([7]));
  });
});

describe('the report lag', () => {
  it.each([
    ['a quick GPU', [0.5, 1, 2], 1000 / 60, 2],
    ['a browser that polls every 100 ms', [95, 99, 98], 1000 / 60, 7],
    ['a software adapter at 20 frames a second', [70, 80, 75], 50, 8],
    ['one hiccup among quick readbacks', [...Array(30).fill(3), 900], 1000 / 60, 2],
    ['a machine that is hopelessly slow', [2000], 500, 24],
  ])('suits %s', (_, readbacks, frame, lag) => {
    expect(lagFor(readbacks, frame)).toBe(lag);
  });
});
