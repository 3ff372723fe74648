import { expect, it } from 'vitest';
import { CUPS } from '../../src/arcade/cups.ts';
import { contestOf, scoresIn } from '../../src/arcade/scores.ts';
import { Hall } from '../support/hall.ts';

it('the second cup runs its own circuits for a table of its own, and a stored cup score stays with the first', async () => {
  const hall = await Hall.open();
  const stored = { mode: 'cup', track: '', laps: 0 };
  hall.cabinet.enterScores(stored, [{ initials: 'OLD', value: 80, kart: 'pip' }]);
  await hall.begin({ mode: 1, track: 1 });
  const raced = [];
  for (const _ of CUPS[1].circuits) {
    await hall.until('race');
    const { race } = hall.screen;
    raced.push(race.setup.track.name);
    while (race.phase !== 'racing') await hall.run(1);
    race.endNow();
    await hall.until('standings');
  }
  expect(raced).toEqual(['brick-lane', 'domino-table', 'crusher-works', 'cloud-mills']);
  const initials = CUPS.map(({ name }) =>
    scoresIn(hall.cabinet.tables, contestOf('cup', name, 3)).map((it) => it.initials),
  );
  expect(initials).toEqual([['OLD'], ['AAA']]);
});
