import { describe, expect, it } from 'vitest';
import { contestOf, scoresIn, withScores } from '../../src/arcade/scores.ts';

const scores = (...values) => values.map((value, i) => ({ initials: `N${i}`, value, kart: 'pip' }));
const valuesIn = (tables, contest) => scoresIn(tables, contest).map(({ value }) => value);

describe('score tables', () => {
  it.each([
    ['race', [10, 20, 30, 40, 50]],
    ['trial', [10, 20, 30, 40, 50]],
    ['cup', [60, 50, 40, 30, 20]],
    ['pileup', [60, 50, 40, 30, 20]],
  ])('keep the best five of %s', (mode, best) => {
    const contest = contestOf(mode, 'a', 3);
    expect(valuesIn(withScores([], contest, scores(30, 60, 10, 50, 20, 40)), contest)).toEqual(best);
  });

  it('leave a tie to whoever got there first', () => {
    const contest = contestOf('race', 'a', 3);
    const tables = withScores(withScores([], contest, scores(9)), contest, [
      { initials: 'NEW', value: 9, kart: 'pip' },
    ]);
    expect(scoresIn(tables, contest).map(({ initials }) => initials)).toEqual(['N0', 'NEW']);
  });

  it('keep the three-lap times when the operator sets one lap', () => {
    const [long, short] = [3, 1].map((laps) => contestOf('race', 'a', laps));
    const tables = withScores(withScores([], long, scores(120)), short, scores(40));
    expect([valuesIn(tables, long), valuesIn(tables, short)]).toEqual([[120], [40]]);
  });
});
