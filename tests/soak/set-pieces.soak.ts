// The built-in tracks' structures at full size: left alone, and all fallen.
import { expect, it } from 'vitest';
import { pieceCount } from '../../src/race/set-pieces/live.ts';
import { ARENA_NAMES, builtInTrack, CIRCUIT_NAMES } from '../../src/track/catalog.ts';
import { MANUAL, mean, over, play, useRaces } from '../race/support.ts';
import { circuitsAndSeeds, shard } from '../support/soak.ts';

const makeRace = useRaces();

it.each(shard([...CIRCUIT_NAMES, ...ARENA_NAMES]))(
  'nothing on %s topples when it is woken, or as litter rolls by',
  async (name) => {
    const race = await makeRace('gpu', { track: builtInTrack(name), participants: [MANUAL], karts: 1, items: 2000 });
    await play(race, 10);
    const { structures } = race.setPieces;
    for (const { bodies } of structures.standing.values())
      race.world.command({ type: 'impulse', body: bodies[0], impulse: [0.01, 0, 0] });
    await play(race, 10 * 60);
    expect(await structures.countToppled()).toBe(0);
    expect(structures.standing.size).toBe(race.setup.track.structures.length);
  },
);

it.each(shard(circuitsAndSeeds()))(
  '64 rivals finish %s after every structure has fallen, seed %i',
  async (name, seed) => {
    const track = builtInTrack(name);
    const race = await makeRace('gpu', { track, karts: 64, items: 2000, seed });
    const { structures } = race.setPieces;
    await play(race, 10);
    for (const { position, radius } of track.structures)
      race.world.command({ type: 'blast', at: position, radius: radius + 6, speed: 9, id: 0 });
    await play(race, 5 * 60);
    expect(structures.standing.size).toBe(0);
    expect(await structures.countToppled()).toBeGreaterThan(0.75 * pieceCount(track.structures));
    await play(race, over);
    const rescues = mean(race.results.map((result) => result.rescues));
    const stunned = mean(race.results.map((result) => result.stunnedSeconds / result.seconds));
    console.log(`${name}, seed ${seed}: ${rescues.toFixed(2)} rescues a kart, ${(100 * stunned).toFixed(1)}% stunned`);
    expect(race.results.filter(({ finished }) => finished)).toHaveLength(64);
    expect(rescues).toBeLessThan(1);
    expect(stunned).toBeLessThan(0.1);
  },
);
