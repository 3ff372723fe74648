import { describe, expect, it } from 'vitest';
import { SECONDS } from '../../src/arcade/timing.ts';
import { viewportsOf } from '../../src/arcade/viewports.ts';
import { modeView } from '../../src/ui/screens/vote.ts';
import { BUTTONS, Hall } from '../support/hall.ts';
import { markupOf, surroundings } from '../support/markup.ts';

describe('attract mode', () => {
  it('runs a live race, and moves on to another track without keeping the old world', async () => {
    const hall = await Hall.open();
    const first = hall.screen.race;
    await hall.run(600);
    expect(first.racers.every(({ state }) => state.speed !== 0)).toBe(true);
    await hall.run(SECONDS.demo * 60);
    expect(hall.screen.race.setup.track).not.toBe(first.setup.track);
    expect(hall.worlds.size).toBe(1);
  });

  it('has the showroom behind it until the first race is ready, and never between races', async () => {
    const hall = await Hall.open();
    await hall.run(SECONDS.demo * 60 + 1);
    expect(hall.presented).toEqual(['showroom', 'race', 'race']);
  });

  it('shows the controls, and the scores once there are some', async () => {
    const hall = await Hall.open();
    const cards = async () => {
      const seen = new Set();
      for (let i = 0; i < 5; i++) await hall.run(SECONDS.card * 60).then(() => seen.add(hall.screen.card));
      return [...seen].sort();
    };
    expect(await cards()).toEqual(['controls', 'pile', 'title']);
    hall.cabinet.enterScores({ mode: 'cup', track: '', laps: 0 }, [{ initials: 'ABC', value: 80, kart: 'pip' }]);
    expect(await cards()).toEqual(['controls', 'pile', 'scores', 'title']);
  });
});

describe('the menus', () => {
  it('time out one by one to their highlighted choices, and an abandoned game returns to attract', async () => {
    const hall = await Hall.open();
    await hall.tap(0, 'A');
    expect(await hall.until('kart')).toBeCloseTo(SECONDS.join, 0);
    await hall.tap(0, 'right', 'right');
    await hall.until('mode');
    expect(await hall.until('track')).toBe(SECONDS.mode);
    await hall.tap(0, 'left');
    await hall.until('race');
    expect(hall.screen.race.setup).toMatchObject({ mode: 'race', track: { name: hall.cabinet.tracks.at(-1).name } });
    expect(hall.screen.race.setup.participants[0]).toMatchObject({ driver: 'local', model: 2 });
    expect(await hall.until('attract')).toBe(SECONDS.idle);
    expect(hall.till.audits).toMatchObject({ plays: 1, abandoned: 1, races: 0 });
    expect(hall.cabinet.tables).toEqual([]);
  });

  it('move on at once when all have confirmed, and not before', async () => {
    const hall = await Hall.open({ pads: 2 });
    await hall.tap(0, 'A');
    await hall.tap(1, 'A', 'A');
    expect(hall.screen.name).toBe('join');
    await hall.tap(0, 'A', 'A', 'B');
    await hall.tap(1, 'A');
    expect(hall.screen.name).toBe('kart');
    await hall.tap(0, 'A');
    expect(hall.screen.name).toBe('mode');
  });

  it('do not wait for a pad that was unplugged', async () => {
    const hall = await Hall.open({ pads: 2 });
    for (const slot of [0, 1, 0, 1]) await hall.tap(slot, 'A');
    hall.rig.slots[1] = null;
    await hall.tap(0, 'A');
    expect(hall.screen.name).toBe('mode');
  });

  it('give no vote to a player who is unplugged, and show no cursor for them', async () => {
    const hall = await Hall.open({ pads: 3 });
    for (let screen = 0; screen < 3; screen++) for (const slot of [0, 1, 2]) await hall.tap(slot, 'A');
    await hall.tap(1, 'A');
    hall.rig.slots.fill(null, 1);
    await hall.tap(0, 'left');
    expect(markupOf(modeView(hall.screen, surroundings(hall))).match(/>P\d/g)).toEqual(['>P1']);
    await hall.tap(0, 'A');
    expect(hall.arcade.game.mode).toBe('knockout');
  });

  it('ignore a stick that was held on the screen before, until it has been centred', async () => {
    const hall = await Hall.open();
    await hall.tap(0, 'A');
    hall.rig.slots[0].axes[0] = 1;
    await hall.tap(0, 'A');
    await hall.run(3 * 60);
    expect([hall.screen.name, hall.screen.ballot.focus]).toEqual(['kart', 0]);
    hall.rig.slots[0].axes[0] = 0;
    await hall.run(1);
    await hall.tap(0, 'right');
    expect(hall.screen.ballot.focus).toBe(1);
  });

  it('go back a screen with B, keeping what was chosen, as far as attract and a refund', async () => {
    const hall = await Hall.open({ settings: { freePlay: false, gamePrice: 2 } });
    await hall.coins(2);
    await hall.tap(0, 'A', 'A', 'right', 'A', 'left', 'A', 'B');
    expect(hall.screen.choices[hall.screen.ballot.focus]).toBe('knockout');
    await hall.tap(0, 'B');
    expect(hall.screen.ballot.focus).toBe(1);
    await hall.tap(0, 'B', 'B');
    expect(hall.visited.join(' ')).toBe('attract join kart mode track mode kart join attract');
    expect([hall.till.credits, hall.till.audits.plays]).toEqual([2, 0]);
  });

  it('give back the price of a continue, and no more, to one who backs out after it', async () => {
    const hall = await Hall.open({ pads: 2, settings: { freePlay: false, gamePrice: 2, continuePrice: 1 } });
    await hall.coins(6);
    await hall.begin({ slots: [0, 1] });
    hall.screen.race.endNow();
    await hall.until('continue');
    await hall.run(60);
    for (const slot of [0, 1]) await hall.tap(slot, 'A');
    await hall.tap(1, 'B', 'B');
    expect([hall.screen.name, hall.screen.game.players.length, hall.till.credits]).toEqual(['join', 1, 1]);
  });

  it('let a latecomer join while karts are chosen, and keep what the others chose', async () => {
    const hall = await Hall.open({ pads: 2 });
    await hall.tap(1, 'A', 'A', 'right');
    await hall.tap(0, 'A');
    expect(hall.screen.game.players).toMatchObject([
      { controller: 0, model: 0 },
      { controller: 1, model: 1 },
    ]);
  });

  it('seat no fifth player', async () => {
    const hall = await Hall.open({ pads: 4 });
    for (const slot of [0, 1, 2, 3]) await hall.tap(slot, 'A');
    await hall.key('Space');
    expect(hall.screen.game.players).toHaveLength(4);
    expect(hall.cues.at(-1)).toBe('deny');
  });

  it('give the vote to the majority, and offer a time trial to a lone player only', async () => {
    const hall = await Hall.open({ pads: 3 });
    for (let screen = 0; screen < 3; screen++) for (const slot of [0, 1, 2]) await hall.tap(slot, 'A');
    expect(hall.screen.choices).toEqual(['race', 'cup', 'pileup', 'knockout']);
    await hall.tap(0, 'A');
    for (const slot of [1, 2]) await hall.tap(slot, 'left', 'left', 'A');
    expect(hall.screen.choices.map(({ name }) => name)).toEqual(['big-top', 'marble-moon']);
    await hall.until('race');
    expect(hall.screen.race.setup).toMatchObject({ mode: 'pileup', track: { kind: 'arena' } });
    expect(viewportsOf(hall.screen.race).map(({ seat }) => seat)).toEqual([0, 1, 2, null]);
  });

  it('list the data folder’s tracks, and name the one that was refused', async () => {
    const { storage } = await Hall.open();
    const source = (await import('../../src/track/data/clover-bowl.json?raw')).default;
    storage.files.set('tracks/mine.json', new TextEncoder().encode(source.replace('"clover-bowl"', '"mine"')));
    storage.files.set('tracks/bad.json', new TextEncoder().encode('{ "version": 1, '));
    const hall = await Hall.open({ storage });
    await hall.tap(0, 'A', 'A', 'A', 'A');
    expect(hall.screen.choices.map(({ name }) => name)).toEqual(
      expect.arrayContaining(['dune-cut', 'dune-cut_reverse', 'mine']),
    );
    expect(hall.cabinet.refusedTracks).toEqual([expect.stringContaining('bad.json:1:')]);
  });
});

describe('seats', () => {
  it('follow the pads’ order, so that each pad steers its own kart whoever joined first', async () => {
    const hall = await Hall.open({ pads: 4, settings: { steeringAssist: false } });
    await hall.begin({ slots: [3, 0, 2] });
    expect(hall.screen.game.players.map(({ controller }) => controller)).toEqual([0, 2, 3]);
    await hall.run(7 * 60);
    hall.rig.slots[3].axes[0] = 1;
    hall.rig.slots[0].axes[0] = -1;
    hall.rig.slots[1].axes[0] = 1;
    await hall.run(2);
    expect(hall.screen.race.racers.slice(0, 3).map(({ controls }) => Math.sign(controls.steer) + 0)).toEqual([
      -1, 0, 1,
    ]);
  });

  it('go to a rival while their pad is unplugged, and leave the others alone', async () => {
    const hall = await Hall.open({ pads: 2 });
    await hall.begin({ slots: [0, 1] });
    const autopilots = () =>
      hall.run(2).then(() => hall.screen.race.racers.slice(0, 2).map((racer) => racer.autopilot));
    hall.rig.slots[0] = null;
    expect(await autopilots()).toEqual([true, false]);
    hall.rig.plug(0);
    expect(await autopilots()).toEqual([false, false]);
  });
});

describe('the operator menu', () => {
  it('opens with Start and A held in attract, and gives back the credit that those presses took', async () => {
    const hall = await Hall.open({ settings: { freePlay: false } });
    await hall.coins(1);
    for (const name of ['start', 'A']) {
      hall.rig.slots[0].set(BUTTONS[name], 1);
      await hall.run(10);
    }
    expect(await hall.until('operator')).toBeCloseTo(5, 0);
    expect(hall.till.credits).toBe(1);
    await hall.key('F2');
    expect(hall.screen.name).toBe('attract');
  });

  it('holds a race until it is closed', async () => {
    const hall = await Hall.open();
    await hall.begin();
    const { race } = hall.screen;
    await hall.key('F2');
    const { tick } = race;
    await hall.run(100);
    expect([hall.screen.name, race.tick]).toEqual(['operator', tick]);
    await hall.key('F2');
    expect(hall.screen.race).toBe(race);
  });
});
