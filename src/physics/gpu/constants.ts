// Everything that the kernels take from TypeScript.
import type { ShaderConstants } from '../../gpu/shader.ts';
import { LAYER } from '../bodies.ts';
import { CLASH, CONTACT, FLAG, NEWS, NONE, OP } from '../flags.ts';
import { HANDLING, HEAP } from '../handling.ts';
import { KART, MAX_KARTS } from '../karts.ts';
import { DT, MAX_BLASTS, MAX_MEMBERS } from '../settings.ts';
import { TUNING } from '../tuning.ts';
import { HULL_ROWS } from './track-rows.ts';

/** The counters of `Scratch.counts`. Each of the first six counts a list. */
export const COUNT = {
  LIST_BUSY: 0,
  LIST_SHAPES: 1,
  LIST_HAZARDS: 2,
  LIST_DETOURS: 3,
  LIST_BALL_PAIRS: 4,
  LIST_CONVEX_PAIRS: 5,
  COUNT_PAIRS: 6,
  /** Pairs that the narrow phase found apart. */
  COUNT_APART: 7,
  COUNT_GROUND: 8,
  /** Contacts with the track that needed no record. */
  COUNT_ROLLING: 9,
  COUNT_SEARCHES: 10,
  /** After an overflow: the pairs that each owner may keep, and all that were found. */
  COUNT_QUOTA: 11,
  COUNT_FOUND: 12,
  COUNT_NEWS: 13,
  COUNT_IMPACTS: 14,
  COUNT_NEIGHBOURS: 15,
  COUNTS: 16,
} as const;

/** Slots in a chunk, and chunks in a block. Each keeps three tallies of events, and one of rolling balls. */
export const CHUNK = 64;
export const TALLIES = 4;

export const KERNEL_CONSTANTS: ShaderConstants = {
  ...FLAG,
  ...NEWS,
  ...CONTACT,
  ...OP,
  ...TUNING,
  ...HANDLING,
  ...HEAP,
  ...COUNT,
  NONE,
  CLASH,
  DT,
  MAX_BLASTS,
  MAX_KARTS,
  MAX_MEMBERS,
  HULL_ROWS,
  CHUNK,
  TALLIES,
  TALLY_ROLLING: 3,
  LEVELS: TUNING.SIZE_LEVELS + 1,
  LAYER_TRACK: LAYER.track,
  KART_RADIUS: KART.radius,
  KART_ROUNDING: KART.rounding,
  KART_WIDTH: KART.halfExtents[0],
  KART_HEIGHT: KART.halfExtents[1],
  KART_LENGTH: KART.halfExtents[2],
};
