// Everything that a machine and its room say to each other, but for frames.
import * as v from 'valibot';
import { numberIn, wholeIn } from '../base/user-file/ranges.ts';
import { MAX_KARTS } from '../karts/karts.ts';
import { MAX_ITEMS, MAX_SECONDS, MAX_SEED } from '../race/options.ts';
import { MAX_SEATS } from '../race/participants.ts';
import { ROSTER } from '../race/roster.ts';
import { DIFFICULTIES, MAX_LAPS } from '../race/setup.ts';
import { LINKED_KINDS, type RaceFrame } from './frame.ts';
import { MAX_MACHINES, MAX_METRES } from './limits.ts';

export const MAX_EVENTS = 64;
export const MAX_NAME_LENGTH = 40;
export const MAX_TRACKS = 300;
const MAX_GATES = 1000;

const listOf = <Entry extends v.GenericSchema>(entry: Entry, least: number, most: number) =>
  v.pipe(v.array(entry), v.minLength(least), v.maxLength(most));
const message = <Type extends string, Entries extends v.ObjectEntries>(type: Type, entries: Entries) =>
  v.strictObject({ type: v.literal(type), ...entries });
/** No control characters, which a terminal would obey. */
const text = (most: number) => v.pipe(v.string(), v.maxLength(most), v.regex(/^\P{C}*$/u));
const triple = (most: number) => listOf(numberIn(-most, most), 3, 3);

const word = text(80);
const count = wholeIn(0, 2 ** 32 - 1);
const amount = numberIn(0, 1e9);
const kart = wholeIn(0, MAX_KARTS - 1);
const machine = wholeIn(0, MAX_MACHINES - 1);
const model = wholeIn(0, ROSTER.length - 1);
const kind = wholeIn(0, LINKED_KINDS.length - 1);
const point = triple(MAX_METRES);
const place = wholeIn(1, MAX_KARTS);
const delay = wholeIn(0, 9999);
const owners = listOf(machine, 1, MAX_KARTS);
/** `finishing` a linked game, its players may well want another. */
const status = v.picklist(['idle', 'finishing', 'busy']);

/** Each event's `kart` must be its sender's. */
const event = v.variant('type', [
  /** An item of that kart's has ended. If it touched a kart, the victim's machine may confirm the hit. */
  message('gone', {
    kart,
    id: count,
    kind,
    why: v.picklist(['hit', 'clash', 'expired', 'retired', 'lost']),
    point,
    tick: count,
    victim: v.nullable(kart),
  }),
  /** An item of `owner`'s was spent on the sender's machine. */
  message('spent', { kart, owner: kart, id: count }),
  message('hurt', {
    kart,
    how: v.picklist(['hit', 'absorb']),
    kind,
    by: wholeIn(-1, MAX_KARTS - 1),
    stun: numberIn(0, 5),
  }),
  message('rammed', { kart, by: kart }),
  /** Where a heavy thing was, by the machine that has the `turn`th claim on it. */
  message('heavy', { kart, index: count, turn: count, tick: count, position: point, velocity: triple(300) }),
  message('fallen', { kart, index: count }),
]);
const news = message('news', { events: listOf(event, 1, MAX_EVENTS) });

const terms = {
  track: word,
  mode: v.picklist(['race', 'pileup', 'knockout']),
  karts: wholeIn(1, MAX_KARTS),
  items: wholeIn(0, MAX_ITEMS),
  laps: wholeIn(1, MAX_LAPS),
  seconds: wholeIn(1, MAX_SECONDS),
  difficulty: v.picklist(DIFFICULTIES),
  seed: wholeIn(0, MAX_SEED),
  intro: wholeIn(0, 10),
};

const row = v.strictObject({
  kart,
  finished: v.boolean(),
  seconds: amount,
  metresLeft: amount,
  outAtGate: v.nullable(count),
  bestLap: v.nullable(amount),
  ...v.entriesFromList(['rescues', 'burned', 'pileCount', 'robbed'], count),
  ...v.entriesFromList(['stunnedSeconds', 'pileSeconds', 'pileMass'], amount),
  stoodIn: v.boolean(),
});
const rows = listOf(row, 1, MAX_KARTS);

export const TO_ROOM = v.variant('type', [
  /** `tracks` are pairs of a name and a fingerprint. */
  message('hello', {
    name: text(MAX_NAME_LENGTH),
    version: text(MAX_NAME_LENGTH),
    tracks: listOf(v.strictTuple([word, text(8)]), 0, MAX_TRACKS),
  }),
  /** `delay` is the last round trip, in milliseconds. */
  message('ping', { at: numberIn(0, 1e15), delay, status }),
  /** Opens a party or joins the open one. With `wanted`, it waits for that many machines, however long. */
  message('enter', { ticket: count, wanted: v.nullable(wholeIn(1, MAX_MACHINES)) }),
  message('ready', {}),
  message('leave', {}),
  message('vote', { poll: word, choices: listOf(word, 1, MAX_SEATS), final: v.boolean() }),
  /** The race that this machine would run, and its players' karts by seat. Null is one who has left a cup. */
  message('offer', { ...terms, models: listOf(v.nullable(model), 1, MAX_SEATS) }),
  message('loaded', { gates: listOf(v.strictObject({ metres: amount, quota: place }), 0, MAX_GATES) }),
  message('tally', { rows }),
  news,
]);

const player = v.strictObject({ machine, seat: wholeIn(0, MAX_SEATS - 1), model, out: v.boolean() });
const peer = v.strictObject({ machine, name: text(MAX_NAME_LENGTH), delay, status, mismatch: v.nullable(text(300)) });
/** Until the invitation ends. Null while it waits for a number of machines. */
const secondsLeft = v.nullable(amount);

export const FROM_ROOM = v.variant('type', [
  message('pong', { at: numberIn(0, 1e15) }),
  message('roster', {
    you: machine,
    peers: listOf(peer, 1, MAX_MACHINES),
    invitation: v.nullable(v.strictObject({ from: machine, secondsLeft })),
  }),
  /** All that follows is about the party that this ticket got into. */
  message('entered', { ticket: count }),
  message('party', { machines: listOf(machine, 1, MAX_MACHINES), secondsLeft, settled: v.boolean() }),
  message('dismissed', {}),
  message('votes', {
    poll: word,
    votes: listOf(v.strictObject({ machine, choice: word }), 0, MAX_MACHINES * MAX_SEATS),
    chosen: v.nullable(word),
  }),
  /** The players have the first karts, in this order. `owners` is by kart. */
  message('plan', { ...terms, players: listOf(player, 1, MAX_MACHINES * MAX_SEATS), owners }),
  /** Milliseconds to wait, so that the farthest machine starts at the same moment. */
  message('go', { wait: delay }),
  message('owners', { owners }),
  message('gate', { seconds: amount, out: listOf(v.strictObject({ kart, place }), 0, MAX_KARTS) }),
  /** Best first. */
  message('results', { rows }),
  news,
]);

export type ToRoom = v.InferOutput<typeof TO_ROOM> | RaceFrame;
export type FromRoom = v.InferOutput<typeof FROM_ROOM> | RaceFrame;
/** The message of one type. */
export type Said<Type extends (ToRoom | FromRoom)['type']> = Extract<ToRoom | FromRoom, { type: Type }>;
export type LinkEvent = v.InferOutput<typeof event>;
export type EventOf<Type extends LinkEvent['type']> = Extract<LinkEvent, { type: Type }>;
export type TallyRow = v.InferOutput<typeof row>;
export type Peer = v.InferOutput<typeof peer>;
export type MachineStatus = Peer['status'];
export type RaceOffer = Omit<Said<'offer'>, 'type'>;
