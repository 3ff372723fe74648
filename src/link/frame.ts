// What a machine says of its karts and their items, thirty times a second.
import { bolt } from '../items/kinds/bolt.ts';
import { pellet } from '../items/kinds/pellet.ts';
import { ITEM_KINDS } from '../items/registry.ts';
import { MAX_KARTS } from '../karts/karts.ts';
import { MAX_LAG } from '../physics/settings.ts';
import { MAX_METRES } from './limits.ts';
import { flag, list, number, type Packed, record, triple } from './packing.ts';

/** Messages name a kind by its place here. */
export const LINKED_KINDS = [...ITEM_KINDS, bolt, pellet];

/** With eight machines, any more could pass 1.5 Mbit/s. Items that do not fit wait for the next frame. */
export const ITEMS_PER_FRAME = 12;

const kart = number('Uint8', 0, MAX_KARTS - 1);
const position = triple(number('Float32', -MAX_METRES, MAX_METRES));
const velocity = triple(number('Int16', -300, 300, 100));
const stick = number('Int8', -1, 1, 127);
const share = number('Uint8', 0, 1, 255);
const factor = number('Uint8', 0, 2.5, 100);
const seconds = number('Uint8', 0, 10, 25);

const POSE = record({
  kart,
  position,
  velocity,
  heading: number('Int16', -3.2, 3.2, 10_000),
  yawRate: number('Int16', -30, 30, 1000),
  wheel: stick,
  drift: number('Int8', -1, 1),
  grounded: flag,
  boost: seconds,
  stun: seconds,
  protection: seconds,
  flattened: seconds,
  /** How far a rescue has come, or -1. */
  rescue: number('Int8', -1, 1, 100),
  pileCount: number('Uint16', 0, 65_535),
  pileMass: number('Float32', 0, 1e7),
  progress: number('Float32', -1e7, 1e7),
  /** -1 until it has finished. */
  finishSeconds: number('Float32', -1, 1e6),
  controls: record({
    steer: stick,
    throttle: share,
    brake: share,
    drift: flag,
    pace: factor,
    power: factor,
    grip: factor,
  }),
});

const ITEM = record({
  /** Its owner, and a number that no other item of that kart's has had. */
  kart,
  id: number('Uint32', 0, 2 ** 32 - 1),
  kind: number('Uint8', 0, LINKED_KINDS.length - 1),
  trailed: flag,
  /** The kart that it homes on, or -1. */
  target: number('Int8', -1, MAX_KARTS - 1),
  secondsLeft: number('Uint8', 0, 63, 4),
  /** Whether `position` is known: that of its body, or of its area. It was seen `age` ticks before the karts were. */
  placed: flag,
  age: number('Uint8', 0, 255),
  position,
  velocity,
});

export const FRAME = record({
  /** The step that the poses show. Their controls are the newest, which are `lag` steps later. */
  tick: number('Uint32', 0, 2 ** 32 - 1),
  lag: number('Uint8', 0, MAX_LAG),
  poses: list(POSE, 1, MAX_KARTS),
  items: list(ITEM, 0, ITEMS_PER_FRAME),
});

export type KartPose = Packed<typeof POSE>;
export type ItemWord = Packed<typeof ITEM>;
export type RaceFrame = { type: 'frame' } & Packed<typeof FRAME>;
