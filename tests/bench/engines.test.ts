import { describe, expect, it } from 'vitest';
import { contest, enter, interleave, TURN } from '../../bench/contest.ts';
import { crates } from '../../src/lab/scenes/heap.ts';
import { pen } from '../../src/lab/scenes/pen.ts';

describe('the engines of the benchmark', () => {
  it.each([pen, crates])('give the peers the same $name, which they keep in its room', async (scene) => {
    const entries = await enter(scene, { items: 72, seed: 1 }, ['Rapier', 'Jolt, 1 thread'], null);
    const [rapier, jolt] = await contest(entries, { settle: scene.settleTicks, steps: 10 });
    expect(jolt.energyKept / rapier.energyKept).toBeCloseTo(1, 0);
    for (const { contacts, energyKept, escaped } of [rapier, jolt]) {
      expect([contacts > 60, energyKept < 0.95, escaped]).toEqual([true, true, 0]);
    }
  });

  it('take turns, and are timed only once they have settled', async () => {
    let order = '';
    const engines = ['a', 'b'].map((name) => ({
      step() {
        order += name;
      },
    }));
    const times = await interleave('', engines, { settle: 2 * TURN + 1, steps: TURN });
    expect(order).toBe(('a'.repeat(TURN) + 'b'.repeat(TURN)).repeat(4));
    expect(times.map(({ length }) => length)).toEqual([TURN, TURN]);
  });
});
