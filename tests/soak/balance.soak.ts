// The figures of docs/racing.md that take a whole field: default races, with items and loose objects.
import { afterAll, describe, expect, it } from 'vitest';
import { LineCensus } from '../../src/race/line-census.ts';
import { builtInTrack } from '../../src/track/catalog.ts';
import { roughDriver } from '../race/drivers.ts';
import { mean, over, play, useRaces } from '../race/support.ts';
import { circuitsAndSeeds, shard } from '../support/soak.ts';

const makeRace = useRaces();
const percent = (share) => `${(100 * share).toFixed(1)}%`;

async function roughRace(name, seed, difficulty) {
  const race = await makeRace('gpu', { track: builtInTrack(name), participants: [{}], items: 2000, difficulty, seed });
  const driver = roughDriver({ seed });
  const census = new LineCensus(race);
  while (!over(race)) {
    await play(race, 1, [driver(race)]);
    await census.tick();
  }
  const { results, racers } = race;
  const { finished, place } = results.find(({ seat }) => seat === 0);
  const [laden, stunned] = ['pileSeconds', 'stunnedSeconds'].map((key) => mean(results.map((r) => r[key] / r.seconds)));
  // The race ends soon after its player, so the rivals are timed over their first two laps.
  const lap = mean(racers.flatMap(({ seat, lapTimes }) => (seat === null ? lapTimes.slice(0, 2) : [])));
  const toppled = await race.setPieces.structures.countToppled();
  const figures = `laps of ${lap.toFixed(1)} s, ${percent(laden)} laden, ${percent(stunned)} stunned, ${toppled} toppled`;
  console.log(`${name}, seed ${seed}, ${difficulty}: place ${place} of 24, ${figures}, on the line ${census.counts}`);
  expect.soft(finished).toBe(true);
  expect.soft(laden).toBeGreaterThanOrEqual(0.5);
  expect.soft(stunned).toBeLessThan(0.1);
  expect.soft(census.counts[2]).toBeGreaterThanOrEqual(census.counts[0] / 2);
  expect.soft(toppled).toBeGreaterThanOrEqual(200);
  return { place, lap };
}

describe('among 24 karts and 2,000 objects, piles are carried and the road stays full', () => {
  const easy = new Map();
  const hard = new Map();
  afterAll(() => {
    const places = [...easy.values()].map(({ place }) => place);
    if (places.length >= 4) expect(Math.max(...places), 'the worst place on easy').toBeGreaterThan(1);
    for (const [key, { lap }] of hard) if (easy.has(key)) expect(lap / easy.get(key).lap, key).toBeLessThan(0.9);
  });

  describe.each(shard(circuitsAndSeeds()))('on %s, seed %i, the rough driver', (name, seed) => {
    it('is in the top half on easy', async () => {
      const outcome = await roughRace(name, seed, 'easy');
      easy.set(`${name} ${seed}`, outcome);
      expect(outcome.place).toBeLessThanOrEqual(12);
    });

    it('is in the lower half on hard', async () => {
      const outcome = await roughRace(name, seed, 'hard');
      hard.set(`${name} ${seed}`, outcome);
      expect(outcome.place).toBeGreaterThan(12);
    });
  });
});
