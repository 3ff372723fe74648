import { expect } from 'vitest';
import { Random } from '../../src/base/random.ts';
import { LINKED_KINDS } from '../../src/link/frame.ts';
import { BadMessage } from '../../src/link/line.ts';
import { encode, readFromRoom } from '../../src/link/wire.ts';
import { HELLO, Network, OFFER, Row } from '../link/network.ts';
import { frameOf, ITEM, ROW } from '../link/samples.ts';
import { changeBytes, mutate } from './mutate.ts';

const POINT = [0, 1, 50];

/** What the machine that owns kart 1 says in a race. */
const raceSamples = (tick) => [
  ...LINKED_KINDS.map((_, kind) =>
    frameOf([{ kart: 1 }], tick, [{ ...ITEM, id: kind, kind, trailed: tick % 7 === 0 }]),
  ),
  ...[
    ...LINKED_KINDS.map((_, kind) => ({ type: 'gone', id: kind, kind, why: 'hit', point: POINT, tick, victim: 0 })),
    { type: 'spent', owner: 0, id: 0 },
    { type: 'hurt', how: 'hit', kind: 0, by: 0, stun: 1 },
    { type: 'rammed', by: 0 },
    { type: 'heavy', index: 0, turn: 1, tick, position: POINT, velocity: [1, 0, 0] },
    { type: 'fallen', index: 0 },
  ].map((event) => ({ type: 'news', events: [{ ...event, kart: 1 }] })),
];

const FROM_ROOM = [
  { type: 'owners', owners: [0, 1, 1, 0] },
  { type: 'gate', seconds: 3, out: [{ kart: 3, place: 4 }] },
  { type: 'results', rows: [0, 1, 2, 3].map((kart) => ({ ...ROW, kart })) },
  { type: 'votes', poll: 'mode', votes: [{ machine: 1, choice: 'race' }], chosen: null },
  { type: 'party', machines: [0, 1], secondsLeft: 3, settled: true },
];

/** All that a machine says, from its hello to its results. */
const conversation = (kart) => [
  { ...HELLO, tracks: [['ring', '0']] },
  { type: 'ping', at: 0, delay: 5, status: 'idle' },
  { type: 'enter', ticket: 1, wanted: 2 },
  { type: 'ready' },
  { type: 'vote', poll: 'mode', choices: ['knockout'], final: true },
  { type: 'offer', ...OFFER, track: 'ring', mode: 'knockout', karts: 2 },
  { type: 'loaded', gates: [{ metres: 10, quota: 1 }] },
  frameOf([{ kart, progress: 20 }], 5000, [{ ...ITEM, kart }]),
  { type: 'news', events: [{ type: 'fallen', kart, index: 0 }] },
  { type: 'tally', rows: [{ ...ROW, kart }] },
];

function damage(sample, random) {
  const json = mutate(sample, random);
  if (sample.type !== 'frame') return Buffer.concat([Buffer.of(0), json]);
  try {
    if (random.next() < 0.6) return encode({ ...JSON.parse(json), type: 'frame' });
  } catch {
    // No frame can hold that.
  }
  return changeBytes(Buffer.from(encode(sample)), random);
}

/** One of two machines garbles one message. The room must go on, and the other must be able to read all that it is sent. */
function fuzzRoom(random, inputs, tally) {
  for (let i = 0; i < inputs; i++) {
    const network = new Network();
    const causes = [null, null];
    const ears = causes.map((_, machine) => ({
      hear: readFromRoom,
      closed: (cause) => causes.splice(machine, 1, cause),
    }));
    const lines = ears.map((ear) => network.connect(() => ear).line);
    const [garbler, turn] = [random.below(2), random.below(conversation(0).length)];
    for (const step of conversation(0).keys()) {
      for (const [machine, line] of lines.entries()) {
        const message = conversation(machine)[step];
        line.send(machine === garbler && step === turn ? damage(message, random) : encode(message));
      }
      network.advance(100);
    }
    if (causes[garbler]) expect(causes[garbler]).toMatch(/^the room dropped this machine: [ -~]{5,90}$/);
    tally[causes[garbler] ? 'refused' : 'loaded']++;
  }
}

/** What the reader lets through, a race must be able to step with. */
async function fuzzMachine(random, inputs, tally) {
  let linked = null;
  for (let i = 0; i < inputs; i++) {
    if (!linked || linked.race.results || i % 100 === 0)
      [{ linked }] = (await Row.start({ mode: 'knockout' })).machines;
    const { membership, race } = linked;
    const sample = random.pick(random.next() < 0.1 ? FROM_ROOM : raceSamples(race.tick));
    try {
      membership.hear(readFromRoom(random.next() < 0.2 ? encode(sample) : damage(sample, random)));
      tally.loaded++;
    } catch (error) {
      if (!(error instanceof BadMessage)) throw error;
      tally.refused++;
    }
    linked.step();
    expect([linked.rate, ...race.racers.flatMap(({ state }) => state.position)].every(Number.isFinite)).toBe(true);
  }
}

export async function fuzzLink(side, seed, inputs) {
  const tally = { loaded: 0, refused: 0 };
  await (side === 'room' ? fuzzRoom : fuzzMachine)(new Random(seed), inputs, tally);
  return tally;
}
