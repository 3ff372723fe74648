import { describe, expect, it } from 'vitest';
import { builtInTrack, CIRCUIT_NAMES } from '../../src/track/catalog.ts';
import { lineDriver, roughDriver } from './drivers.ts';
import { MANUAL, over, play, useRaces } from './support.ts';

const makeRace = useRaces();

async function lapTime(options, driver) {
  const race = await makeRace('cpu', { mode: 'trial', laps: 1, ...options });
  await play(race, over, () => (driver ? [driver(race)] : []));
  expect(race.results[0]).toMatchObject({ finished: true, rescues: 0 });
  return race.results[0].seconds;
}

describe.each(CIRCUIT_NAMES)('on %s', (name) => {
  const track = builtInTrack(name);
  let easy = null;
  const easyLap = () => (easy ??= lapTime({ track, difficulty: 'easy' }));

  it('a driver who drifts laps at least 5% faster than the same driver without', async () => {
    const plain = await lapTime({ track, seats: [MANUAL] }, lineDriver({ drifts: false }));
    const drifting = await lapTime({ track, seats: [MANUAL] }, lineDriver({ drifts: true }));
    expect(drifting / plain).toBeLessThan(0.95);
  });

  it('a hard rival beats an easy one by at least 10%', async () => {
    expect((await lapTime({ track, difficulty: 'hard' })) / (await easyLap())).toBeLessThan(0.9);
  });

  it('a driver who only steers, roughly, laps faster than an easy rival', async () => {
    expect(await lapTime({ track, seats: [{}] }, roughDriver({ seed: 1 }))).toBeLessThan(await easyLap());
  });

  it('the assists alone bring a kart round', async () => {
    const race = await makeRace('cpu', { mode: 'trial', laps: 1, track, seats: [{}] });
    await play(race, over);
    expect(race.results[0]).toMatchObject({ finished: true, rescues: 0 });
  });
});
