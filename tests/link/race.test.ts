import { describe, expect, it } from 'vitest';
import { cpuBackend } from '../../src/index.ts';
import { itemKind } from '../../src/items/registry.ts';
import { createRace } from '../../src/race/race.ts';
import { pad } from '../race/drivers.ts';
import { MANUAL, OVAL, ofType, PRESS_A } from '../race/support.ts';
import { duel, FAR } from './duel.ts';
import { Row } from './network.ts';
import { percentile, trackErrors } from './tracking.ts';

describe('a linked race with 100 ms of round trip and 20 ms of jitter', () => {
  it('draws remote karts within 1 m, whatever the lag of its own reports', async () => {
    const row = await Row.start({ network: FAR, machines: [{}, { options: { lag: 5 } }] });
    const errors = trackErrors(row);
    await row.play(480);
    expect(row.machines[0].race.standings[0].state.speed).toBeGreaterThan(20);
    expect(percentile(errors, 0.95)).toBeLessThan(1);
  });

  it('answers the stick exactly as a race alone does', async () => {
    const stick = ({ tick }) => [pad({ throttle: 1, steer: tick > 230 ? 0.3 * Math.sin(tick / 9) : 0 }), pad()];
    const row = await Row.start({
      machines: [{ local: MANUAL }, { local: MANUAL }],
      track: OVAL,
      karts: 2,
      network: FAR,
    });
    for (const machine of row.machines) machine.pads = stick;
    const [{ race }] = row.machines;
    const alone = await createRace(cpuBackend(), { track: OVAL, karts: 2, items: 0, participants: [MANUAL, MANUAL] });
    await row.play(300);
    while (alone.tick < race.tick) alone.step(stick(alone));
    expect(race.racers[0].state.speed).toBeGreaterThan(15);
    expect(race.racers[0].state).toEqual(alone.racers[0].state);
  });

  it.each([3, 30])('stuns a player %d m ahead with a shell, once, and pays the thrower', async (gap) => {
    const { row, a, b, use } = await duel(gap);
    await use('shell');
    await row.play(() => b.race.racers[1].state.stun > 0);
    await row.play(30);
    for (const { cues, race } of [a, b]) {
      expect(ofType(cues, 'hit')).toMatchObject([{ kart: 1, by: 0, kind: { name: 'shell' } }]);
      expect([race.racers[1].state.stun > 0, race.items.hazards.size]).toEqual([true, 0]);
    }
    expect([a, b].map(({ race }) => race.racers[1].items.penalties)).toEqual([0, 1]);
    expect(a.race.racers[0].state.boost).toBeGreaterThan(1);
  });

  it("leaves it to the victim's machine, whose shield takes the hit", async () => {
    const { row, a, b, hold, use } = await duel(25);
    b.race.items.give(1, itemKind('shield'));
    hold(b, { item: PRESS_A });
    await row.play(20);
    expect(a.race.racers[1].items.effects.shield).not.toBeNull();
    await use('homing-shell');
    await row.play(70);
    for (const { cues, race } of [a, b]) {
      expect(cues.map(({ type }) => type).filter((type) => /warn|hit|absorb/.test(type))).toEqual(['warn', 'absorb']);
      expect([race.racers[1].state.stun, race.racers[1].items.effects.shield]).toEqual([0, null]);
    }
  });

  it('sets off a bomb, trails a banana, and lays it and a slick in the same places on both', async () => {
    const { row, a, b, use } = await duel(22);
    await use('bomb', 1);
    await row.play(120);
    await use('banana', 0, 20);
    expect(b.race.racers[0].items.trailing.kind.name).toBe('banana');
    await row.play(10);
    await use('oil-slick');
    await row.play(40);
    const places = ({ race: { items } }) =>
      [...items.hazards.values(), ...items.areas.all.values()].flatMap(({ position }) => position);
    expect(places(a)).toHaveLength(6);
    expect(places(b)).toEqual(places(a).map((metres) => expect.closeTo(metres, 0)));
    expect([a, b].map(({ cues }) => [ofType(cues, 'blast').length, ofType(cues, 'hit').length])).toEqual([
      [1, 1],
      [1, 1],
    ]);
  });
});
