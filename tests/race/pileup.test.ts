import { describe, expect, it } from 'vitest';
import { Random } from '../../src/base/random.ts';
import { itemKind } from '../../src/items/registry.ts';
import { KART } from '../../src/karts/karts.ts';
import { ArenaNavigator } from '../../src/race/rivals/arena-navigator.ts';
import { SKILLS } from '../../src/race/rivals/skill.ts';
import { builtInTrack } from '../../src/track/catalog.ts';
import { BACKENDS } from '../support/backends.ts';
import { load, MANUAL, ofType, over, play, started, useRaces } from './support.ts';

const makeRace = useRaces();
const track = builtInTrack('big-top');
/** A level, clear strip of the floor runs along z here. */
const STRIP = 38;

const place = (race, kart, z, heading, speed = 0) =>
  race.world.command({ type: 'placeKart', kart, position: [STRIP, KART.radius, z], heading, speed });

describe.each(BACKENDS)('a ram on %s', (backend) => {
  async function ram(speed, prepare = () => {}) {
    const race = await makeRace(backend, { track, karts: 2, participants: [MANUAL, MANUAL] });
    place(race, 0, -15, 0);
    place(race, 1, 0, Math.PI / 2);
    await play(race, 4);
    await load(race, 0, 9);
    await load(race, 1, 18);
    await play(race, started);
    prepare(race);
    place(race, 0, -4, 0, speed);
    const cues = await play(race, 40);
    return { rams: ofType(cues, 'ram'), robbed: race.racers.map(({ robbed }) => robbed) };
  }

  it('sheds part of the pile that was rammed, once, and none of the rammer’s', async () => {
    const { rams, robbed } = await ram(24);
    expect(rams).toMatchObject([{ kart: 1, by: 0 }]);
    expect(robbed[0]).toBe(0);
    expect(robbed[1]).toBeGreaterThan(2);
    expect(robbed[1]).toBeLessThan(9);
  });

  it('sheds nothing when it is gentle, or the kart is protected', async () => {
    expect(await ram(7)).toEqual({ rams: [], robbed: [0, 0] });
    expect(await ram(24, (race) => race.items.protect(1, 5))).toEqual({ rams: [], robbed: [0, 0] });
  });
});

describe('a Pileup round', () => {
  it('ends on time, and the heaviest pile wins', async () => {
    const race = await makeRace('cpu', { track, karts: 3, participants: [MANUAL, MANUAL, MANUAL], seconds: 4 });
    await load(race, 2, 5);
    await load(race, 1, 2);
    await play(race, started);
    expect(race.timeLeft).toBe(4);
    await play(race, over);
    expect([race.clock, race.timeLeft]).toEqual([4, 0]);
    expect(race.results).toMatchObject([
      { kart: 2, pileCount: 5, finished: true, seconds: 4 },
      { kart: 1, pileCount: 2 },
      { kart: 0, pileCount: 0 },
    ]);
  });

  it('sheds part of a pile that is hit', async () => {
    const race = await makeRace('cpu', { track, karts: 1, participants: [MANUAL] });
    await load(race, 0, 9);
    await play(race, started);
    const [x, y, z] = race.racers[0].state.position;
    race.items.spawn(itemKind('banana'), -1, { position: [x, y + 3, z], velocity: [0, -10, 0] });
    await play(race, 30);
    expect(race.racers[0].robbed).toBeGreaterThan(1);
  });

  it('has rivals that collect, and rob each other', async () => {
    const race = await makeRace('cpu', { track, karts: 5, items: 60, seconds: 25, lag: 8 });
    const cues = await play(race, over);
    const total = (key) => race.results.reduce((sum, result) => sum + result[key], 0);
    expect(total('pileCount') + total('robbed')).toBeGreaterThan(30);
    expect(total('robbed')).toBeGreaterThan(5);
    expect(ofType(cues, 'ram').length).toBeGreaterThan(0);
    expect(total('rescues')).toBeLessThan(2);
  });

  it('has a rival with nothing hunt down a fat pile', async () => {
    const race = await makeRace('cpu', { track, karts: 2, participants: [MANUAL], seconds: 20 });
    await load(race, 0, 27);
    await play(race, () => over(race) || race.racers[0].robbed > 0);
    expect(race.phase).toBe('racing');
  });

  it('has a rival with a fat pile swerve from a kart that comes at it', async () => {
    const race = await makeRace('cpu', { track, karts: 2, participants: [MANUAL, MANUAL] });
    const [chaser, rich] = race.racers;
    await load(race, 1, 45);
    await play(race, started);
    place(race, 0, 10, Math.PI, 20);
    place(race, 1, -10, 0.1, 12);
    await play(race, 4);
    const plans = [chaser, rich].map((racer) => {
      const navigator = new ArenaNavigator(
        racer,
        SKILLS.hard,
        new Random(1),
        race,
        track,
        { heaps: new Map() },
        race.setPieces,
      );
      return { target: navigator.course(true).target, intent: navigator.intent };
    });
    expect(plans.map(({ intent }) => intent === 'flee')).toEqual([false, true]);
    expect(plans[1].target[0] - STRIP).toBeGreaterThan(4);
  });
});
