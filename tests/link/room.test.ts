import { describe, expect, it } from 'vitest';
import { fingerprint, helloFrom } from '../../src/link/identity.ts';
import { MAX_MESSAGE_BYTES } from '../../src/link/limits.ts';
import { PATIENCE } from '../../src/link/room/party.ts';
import { encode } from '../../src/link/wire.ts';
import { OVAL, ovalWith, RING } from '../race/support.ts';
import { HELLO, Network, OFFER } from './network.ts';
import { frameOf, ROW } from './samples.ts';

/** Idle machines in one room. `all` has each of their memberships do something, and lets the room answer. */
function room(count, hellos = []) {
  const network = new Network({ roundTrip: 10 });
  const machines = Array.from({ length: count }, (_, i) => network.join(hellos[i]));
  for (const { link } of machines) link.tick('idle');
  network.advance(200);
  const all = (act) => {
    machines.forEach(act);
    network.advance(200);
  };
  return { network, machines, all };
}

function party(count) {
  const made = room(count);
  made.all((machine) => {
    machine.membership = machine.link.enter();
    machine.membership.send({ type: 'ready' });
  });
  return made;
}

/** In a race of four karts, of which machine 0 has kart 0. */
function racing(terms = {}, gates = []) {
  const made = party(3);
  made.all(({ membership }) => membership.offer({ ...OFFER, track: 'ring', ...terms }));
  made.all(({ membership }) => membership.send({ type: 'loaded', gates }));
  return made;
}

const last = ({ membership }, type) => membership.inbox.findLast(({ message }) => message.type === type)?.message;

describe('a room', () => {
  it('refuses a ninth machine, and gives a freed letter to the next', () => {
    const { network, machines } = room(9);
    expect(machines.map(({ link }) => link.machine)).toEqual([0, 1, 2, 3, 4, 5, 6, 7, null]);
    expect(machines[8].link.cause).toBe('the room is full: it takes 8 machines');
    machines[2].line.close('switched off');
    network.advance(100);
    const { link } = network.join();
    network.advance(100);
    expect(link.machine).toBe(2);
  });

  it('invites for 15 s, and leaves a machine that nobody joins alone', () => {
    const { network, machines } = room(2);
    const membership = machines[0].link.enter();
    membership.send({ type: 'ready' });
    network.advance(14_500);
    expect(machines[1].link.invitation).toEqual({ from: 0, secondsLeft: expect.closeTo(1, 0) });
    expect(membership.party.settled).toBe(false);
    network.advance(1700);
    expect([machines[1].link.invitation, membership.party]).toMatchObject([null, { machines: [0], settled: true }]);
  });

  it('waits for nobody when every other machine is busy', () => {
    const { machines, all } = room(2);
    machines[1].link.tick('busy');
    const membership = machines[0].link.enter();
    all(() => membership.send({ type: 'ready' }));
    expect(membership.party).toMatchObject({ machines: [0], settled: true });
  });

  it.each([
    [helloFrom('b', '2', [RING, OVAL]), 'has version 2, and this machine 1'],
    [helloFrom('b', '1', [RING]), 'lacks the track oval'],
    [helloFrom('b', '1', [RING, ovalWith({ boxes: [9] })]), 'has another file for the track oval'],
  ])('keeps apart, and says why: %#', (other, cause) => {
    const { network, machines } = room(2, [helloFrom('a', '1', [OVAL, RING]), other]);
    const memberships = machines.map(({ link }) => link.enter());
    network.advance(200);
    expect(machines[0].link.peers.find(({ machine }) => machine === 1).mismatch).toBe(cause);
    expect(memberships.map(({ party }) => party.machines)).toEqual([[0], [1]]);
  });

  it("takes no notice of a track's words", () => {
    expect(fingerprint(ovalWith({ title: 'Another name' }))).toBe(fingerprint(OVAL));
  });

  it('counts a vote for each player, and dismisses a machine that keeps the others waiting', () => {
    const { network, machines, all } = party(3);
    const votes = [['cup'], ['race', 'race'], ['cup', 'cup']];
    all(({ membership }, i) => membership.vote('mode', votes[i], i < 2));
    expect(machines[0].membership.polls.get('mode')).toMatchObject({ votes: { length: 5 }, chosen: null });
    network.advance(PATIENCE + 500);
    expect(machines.map(({ membership }) => membership.lost || membership.polls.get('mode').chosen)).toEqual([
      'race',
      'race',
      true,
    ]);
  });

  it('plans the smallest field, with room for every player, and shares out the rivals', () => {
    const { machines, all } = party(2);
    const offers = [
      { karts: 24, items: 500, laps: 2, models: [1, 2, 3] },
      { karts: 8, items: 2000, laps: 5 },
    ];
    const opener = machines[0].membership.party.machines[0];
    all(({ membership }, i) => membership.offer({ ...OFFER, track: 'ring', ...offers[Number(i !== opener)] }));
    const { plan } = machines[0].membership;
    expect(plan).toMatchObject({ karts: 8, items: 500, laps: 2, players: { length: 4 } });
    expect(plan.owners.filter((owner) => owner === 0)).toHaveLength(4);
  });

  it('closes a gate on the last kart, and ranks it last whatever its machine says', () => {
    const { machines, all } = racing({ mode: 'knockout' }, [{ metres: 100, quota: 3 }]);
    const { owners } = machines[0].membership.plan;
    const own = (machine) => [...owners.keys()].filter((kart) => owners[kart] === machine);
    const progress = [120, 50, 110, 101];
    all(({ membership }, i) =>
      membership.send(
        frameOf(
          own(i).map((kart) => ({ kart, progress: progress[kart] })),
          4000,
        ),
      ),
    );
    for (const machine of machines) expect(last(machine, 'gate').out).toEqual([{ kart: 1, place: 4 }]);
    const seconds = [72, 1, 71, 73];
    all(({ membership }, i) =>
      membership.send({ type: 'tally', rows: own(i).map((kart) => ({ ...ROW, kart, seconds: seconds[kart] })) }),
    );
    const { rows } = last(machines[2], 'results');
    expect(rows.map(({ kart, outAtGate }) => [kart, outAtGate])).toEqual([
      [2, null],
      [0, null],
      [3, null],
      [1, 1],
    ]);
  });

  it('dismisses a machine whose race stands still', () => {
    const { network, machines } = racing();
    const { owners } = machines[0].membership.plan;
    for (let second = 0; second < 11; second++) {
      for (const [i, { membership }] of machines.entries()) {
        membership.send(frameOf([{ kart: owners.indexOf(i) }], i === 1 ? 5 : 60 * second));
      }
      network.advance(1000);
    }
    expect(machines.map(({ membership }) => membership.lost)).toEqual([false, true, false]);
    expect(last(machines[0], 'owners').owners).not.toContain(1);
  });

  const NOT_ITS_OWN = 'it spoke for a kart that is not its own';
  it.each([
    ['a malformed message', () => [new Uint8Array([0, 123])], 'a message is malformed'],
    ['an empty one', () => [new Uint8Array()], 'a message is malformed'],
    ['an oversized one', () => [new Uint8Array(MAX_MESSAGE_BYTES + 1)], 'a message is over 32768 bytes'],
    ['half a frame', (own) => [encode(frameOf([{ kart: own }])).subarray(0, 30)], 'a frame is cut short'],
    ['a flood', (own) => Array(1500).fill(encode(frameOf([{ kart: own }]))), 'too many messages'],
    ["another's pose", (_, kart) => [encode(frameOf([{ kart }]))], NOT_ITS_OWN],
    ["another's result", (_, kart) => [encode({ type: 'tally', rows: [{ ...ROW, kart }] })], NOT_ITS_OWN],
    [
      "another's news",
      (_, kart) => [encode({ type: 'news', events: [{ type: 'fallen', kart, index: 0 }] })],
      NOT_ITS_OWN,
    ],
    ["the room's own words", () => [encode({ type: 'results', rows: [ROW] })], 'a message is malformed'],
    [
      'a vote in mid-race',
      () => [encode({ type: 'vote', poll: 'mode', choices: ['cup'], final: true })],
      'vote is out of turn',
    ],
    ['a second hello', () => [encode(HELLO)], 'hello comes first, and once'],
  ])('drops the sender of %s, and nobody else', (_, messages, cause) => {
    const { network, machines } = racing();
    const { owners } = machines[0].membership.plan;
    for (const bytes of messages(owners.indexOf(0), owners.indexOf(1))) machines[0].line.send(bytes);
    network.advance(200);
    expect(machines.map(({ link }) => link.cause)).toEqual([`the room dropped this machine: ${cause}`, null, null]);
    expect(new Set(last(machines[1], 'owners').owners)).toEqual(new Set([1, 2]));
    expect(last(machines[1], 'results')).toBeUndefined();
  });
});
