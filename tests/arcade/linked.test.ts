import { describe, expect, it } from 'vitest';
import { playOneGame, shared } from '../link/cabinets.ts';
import { openVenue } from '../link/venue.ts';
import { Hall } from '../support/hall.ts';
import { Operator } from '../support/operator.ts';

describe('linked cabinets', () => {
  it('invite each other, vote together and show the same results, each for its own coin', async () => {
    const { halls, run } = await openVenue(2, (i) => ({ settings: { karts: 4 + 4 * i } }));
    const [a, b] = halls;
    playOneGame(a);
    await run(() => a.screen.name === 'waiting');
    expect(b.screen.challenge).toMatchObject({ from: 0 });
    playOneGame(b);
    await run(() => b.screen.name === 'mode');
    expect(b.screen.choices).not.toContain('trial');
    await run(() => halls.every(({ tables }) => tables.length > 0));
    expect(shared(a.tables[0])).toEqual(shared(b.tables[0]));
    const seatsIn = ({ tables }) =>
      Object.fromEntries(tables[0].flatMap(({ name, seat, post }) => (post ? [[name, seat]] : [])));
    expect(halls.map(seatsIn)).toEqual([
      { A1: 0, B1: null },
      { A1: null, B1: 0 },
    ]);
    expect(a.tables[0]).toHaveLength(4);
    for (const { till } of halls) expect([till.credits, till.audits]).toMatchObject([8, { plays: 1, races: 1 }]);

    // One who continues at once waits for the other, who is still reading the results.
    for (const hall of halls)
      hall.everyTick = () => hall.rig.slots[0].set(0, hall === a && hall.arcade.ticks % 8 < 4 ? 1 : 0);
    await run(() => a.screen.name === 'waiting');
    await run(30);
    expect([b.screen.name, a.screen.membership.party.secondsLeft > 15]).toEqual(['results', true]);
  });

  it('play alone when nobody joins, or when the room is lost in a vote', async () => {
    const { halls, run } = await openVenue(2);
    const [a, b] = halls;
    playOneGame(a, { mode: 'trial', track: 'ring' });
    await run(() => a.screen.name === 'waiting');
    await a.tap(0, 'B');
    await run(() => a.screen.name === 'race');
    expect([a.screen.linked, a.screen.race.setup.mode]).toEqual([null, 'trial']);

    playOneGame(b);
    await run(() => b.screen.name === 'waiting');
    b.cut();
    await run(() => b.screen.name === 'race');
    expect([b.screen.linked, b.screen.race.racers[0].name, b.till.credits]).toEqual([null, 'P1', 8]);
  });
});

describe("the operator's Link page", () => {
  const report = {
    on: true,
    fixed: false,
    name: 'a',
    addresses: ['10.0.0.7'],
    host: 'here',
    troubles: ['10.0.0.9: the code is wrong'],
  };

  it('turns linking on, and takes a code and an address from the pad alone', async () => {
    const hall = await Hall.open();
    hall.linkState = { report: { ...report, on: false }, peers: [], machine: null, cause: null };
    const operator = await new Operator(hall).open('Link', 'Linking', 'Code');
    await operator.dial('000000');
    expect([operator.view.notice.failed, hall.cabinet.settings.linkCode]).toEqual([true, '']);
    await operator.dial('102030');
    await operator.open('Host');
    await operator.dial('000000000002');
    expect(hall.cabinet.settings).toMatchObject({ link: true, linkCode: '102030', linkAddress: '10.0.0.9' });
  });

  it('lists the cabinets, with their delay or what is wrong', async () => {
    const hall = await Hall.open();
    const peers = [null, null, 'lacks the track ring'].map((mismatch, machine) => ({
      machine,
      name: 'pc',
      delay: machine * 3,
      mismatch,
    }));
    hall.linkState = { report, peers, machine: 0, cause: null };
    const operator = await new Operator(hall).open('Link');
    expect(operator.values).toMatchObject({ 'A: pc (this one)': '0 ms', 'B: pc': '3 ms', 'C: pc': 'Cannot race' });
    expect(Object.keys(operator.values)).toContain(report.troubles[0]);
    await operator.goTo('C: pc');
    expect(operator.view.body.help).toBe('It lacks the track ring.');
  });
});
