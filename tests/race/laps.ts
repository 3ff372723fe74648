// What every built-in circuit must do for a lone kart. `npm test` asks it of the first cup, and a soak of the second.
import { expect } from 'vitest';
import { builtInTrack } from '../../src/track/catalog.ts';
import { lineDriver, pad, roughDriver } from './drivers.ts';
import { MANUAL, ofType, over, play } from './support.ts';

export async function expectSkillToPay(makeRace, name) {
  async function lap(options, driver) {
    const race = await makeRace('cpu', { mode: 'trial', laps: 1, track: builtInTrack(name), ...options });
    await play(race, over, () => (driver ? [driver(race)] : []));
    expect(race.results[0]).toMatchObject({ finished: true, rescues: 0 });
    return race.results[0].seconds;
  }
  const laps = {
    line: await lap({ participants: [MANUAL] }, lineDriver({ drifts: false })),
    drifting: await lap({ participants: [MANUAL] }, lineDriver({ drifts: true })),
    rough: await lap({ participants: [{}] }, roughDriver({ seed: 1 })),
    handsOff: await lap({ participants: [{}] }, () => pad()),
    easy: await lap({ difficulty: 'easy' }),
    hard: await lap({ difficulty: 'hard' }),
  };
  console.log(name, ...Object.entries(laps).map(([driver, seconds]) => `${driver} ${seconds.toFixed(1)}`));
  expect(laps.drifting / laps.line).toBeLessThan(0.95);
  expect(laps.hard / laps.easy).toBeLessThan(0.9);
  expect(laps.rough).toBeLessThan(laps.easy);
  expect(laps.handsOff).toBeGreaterThan(laps.easy);
}

export async function expectLagNotToMatter(makeRace, name) {
  const times = [];
  for (const lag of [2, 24]) {
    const race = await makeRace('cpu', {
      mode: 'trial',
      track: builtInTrack(name),
      laps: 1,
      lag,
      difficulty: 'hard',
    });
    const cues = await play(race, over);
    expect(race.results[0]).toMatchObject({ finished: true, rescues: 0 });
    expect(ofType(cues, 'impact').filter(({ tag }) => tag === 'rubber')).toEqual([]);
    expect(ofType(cues, 'boost').filter(({ source }) => source === 'drift').length).toBeGreaterThan(2);
    times.push(race.results[0].seconds);
  }
  expect(times[1] / times[0]).toBeLessThan(1.04);
}
