import { describe, expect, it } from 'vitest';
import { CUPS } from '../../src/arcade/cups.ts';
import { add } from '../../src/base/vector.ts';
import { itemKind } from '../../src/items/registry.ts';
import { builtInTrack } from '../../src/track/catalog.ts';
import { BACKENDS } from '../support/backends.ts';
import { pad } from './drivers.ts';
import { expectLagNotToMatter } from './laps.ts';
import { MANUAL, OVAL, ofType, over, play, put, RING, started, useRaces } from './support.ts';

const makeRace = useRaces();

/** A parked player in kart 0 and a hard rival in kart 1, on the oval's first straight. */
async function duel(options = {}) {
  const race = await makeRace('cpu', { track: OVAL, karts: 2, participants: [MANUAL], difficulty: 'hard', ...options });
  await play(race, started);
  return { race, player: race.racers[0], rival: race.racers[1] };
}

describe.each(BACKENDS)('on %s', (backend) => {
  it('races to the end, and gives the same hash for the same seed and another for another', async () => {
    const options = { track: RING, karts: 6, items: 40, laps: 1, seed: 5 };
    const race = await makeRace(backend, options);
    await play(race, 300);
    const { hash } = race;
    await play(race, over);
    expect(race.results.map(({ place, finished }) => [place, finished])).toEqual(
      [1, 2, 3, 4, 5, 6].map((place) => [place, true]),
    );
    const times = race.results.map(({ seconds }) => seconds);
    expect(times).toEqual(times.toSorted((a, b) => a - b));
    for (const seed of [5, 6]) {
      const again = await makeRace(backend, { ...options, seed });
      await play(again, 300);
      expect(again.hash === hash).toBe(seed === 5);
    }
  });
});

describe('a rival', () => {
  it.each(CUPS[0].circuits)('laps %s as well from reports 24 ticks old as from fresh ones', (name) =>
    expectLagNotToMatter(makeRace, name),
  );

  it.each([2, 24])('dodges bananas on its line, with a lag of %i', async (lag) => {
    const { race, rival } = await duel({ lag });
    for (const distance of [70, 110, 150, 190]) {
      race.items.spawn(itemKind('banana'), -1, { position: add(OVAL.lineAt(distance), [0, 0.5, 0]) });
    }
    await play(race, () => rival.progress > 200);
    expect(rival.items.penalties).toBe(0);
  });

  it('overtakes a slow kart on its line without touching it', async () => {
    const { race, player, rival } = await duel();
    put(race, 0, 45, { offset: OVAL.stationAt(45).lineOffset, speed: 10 });
    await play(race, () => {
      expect(rival.state.touching).toEqual([]);
      return race.clock > 6;
    }, [pad({ throttle: 0.2 })]);
    expect(rival.progress).toBeGreaterThan(player.progress + 10);
  });

  it('swerves round a kart that spins out just ahead', async () => {
    const { race, player, rival } = await duel();
    await play(race, 240);
    put(race, 0, rival.progress + 14, { offset: OVAL.locate(rival.state.position).offset, speed: 26 });
    await play(race, 20, [pad({ throttle: 1 })]);
    race.world.command({ type: 'stun', kart: 0, seconds: 1.2 });
    await play(race, () => {
      expect(rival.state.touching).toEqual([]);
      return rival.progress > player.progress + 5;
    });
  });

  it('trails a shell as a shield, and fires it when a kart is in line', async () => {
    const { race, player, rival } = await duel();
    race.items.give(1, itemKind('shell'));
    await play(race, 200);
    expect(rival.items.trailing.kind.name).toBe('shell');
    put(race, 0, rival.progress + 25, { offset: OVAL.locate(rival.state.position).offset, speed: 26 });
    const cues = await play(race, 270, [pad({ throttle: 1 })]);
    expect(ofType(cues, 'hit')).toMatchObject([{ kart: player.kart, by: 1 }]);
  });

  it('sits on an item for 15 s on easy, so that a first-timer meets fewer of them', async () => {
    const { race, rival } = await duel({ difficulty: 'easy' });
    race.items.give(1, itemKind('shell'));
    await play(race, 14.5 * 60);
    expect(rival.items).toMatchObject({ inventory: itemKind('shell'), trailing: null });
    await play(race, 60);
    expect(rival.items.trailing.kind.name).toBe('shell');
  });

  it('backs out of a corner without a rescue', async () => {
    const { race, rival } = await duel();
    put(race, 1, 30);
    for (const [x, z] of [
      [2.2, 0],
      [0.5, 2],
      [0.5, -2],
    ]) {
      const shape = { kind: 'box', halfExtents: [1, 1, 1] };
      const position = add(OVAL.pointAt(30), [x, 1, z]);
      race.world.spawn({ shape, position, mass: Number.POSITIVE_INFINITY, restitution: 0, role: 'solid' });
    }
    await play(race, () => rival.progress > 45 || rival.rescues > 0);
    expect(rival.rescues).toBe(0);
  });

  it('turns round when it faces the wrong way', async () => {
    const { race, rival } = await duel();
    put(race, 1, 30, { turn: Math.PI, speed: 20 });
    await play(race, 5 * 60);
    expect(rival.progress).toBeGreaterThan(40);
    expect(rival.rescues).toBe(0);
  });

  it('saves a mushroom for the shortcut, and gains by it', async () => {
    const track = builtInTrack('dune-cut');
    const [{ from, to }] = track.shortcuts;
    const runs = [];
    for (const armed of [false, true]) {
      const race = await makeRace('cpu', { mode: 'trial', track, difficulty: 'hard' });
      const [rival] = race.racers;
      await play(race, () => rival.progress > from - 150);
      if (armed) race.items.give(0, itemKind('mushroom'));
      let sand = false;
      await play(race, () => {
        sand ||= rival.surface === 'sand';
        return rival.progress > to + 60;
      });
      runs.push({ sand, clock: race.clock });
    }
    expect(runs.map(({ sand }) => sand)).toEqual([false, true]);
    expect(runs[1].clock).toBeLessThan(runs[0].clock - 0.5);
  });
});
