// Everything that the kernels take from TypeScript.
import type { ShaderConstants } from '../../gpu/shader.ts';
import { BODY_LAYER } from '../bodies.ts';
import { CAUSE_LOST, EVENT, FLAG, JOINT, NONE, OP } from '../flags.ts';
import { DT, MAX_MEMBERS } from '../settings.ts';
import { TUNING } from '../tuning.ts';
import { HULL_ROWS } from './track-rows.ts';

/** The counters of `Scratch.counts`. Lists of bodies come first, and then lists of pairs. */
const COUNTERS = [
  /** The bodies that go through the solver. */
  'LIST_BUSY',
  /** Those of them that a joint or a movable body has pushed: with static contacts, and without. */
  'LIST_GROUNDED',
  'LIST_BORNE',
  /** Those that are no balls, and near the track. */
  'LIST_SHAPES',
  'LIST_DEFLECTED',
  /** For the narrow phase, by class. */
  'LIST_BALL_PAIRS',
  'LIST_CONVEX_PAIRS',
  /** For the velocity solver: those that bear a load or are closing, and the rest. */
  'LIST_PRESSED',
  'LIST_SLACK',
  'COUNT_NEIGHBOURS',
  'COUNT_PAIRS',
  /** Pairs that the narrow phase found apart. */
  'COUNT_APART',
  'COUNT_GROUND',
  /** Contacts with the track that needed no record. */
  'COUNT_ROLLING',
  'COUNT_SEARCHES',
  /** After an overflow: the pairs that each owner may keep, and all that were found. */
  'COUNT_QUOTA',
  'COUNT_FOUND',
  'COUNT_DEPARTURES',
  'COUNT_WAKES',
  'COUNT_EVENTS',
  'COUNT_VISITS',
  'COUNT_BROKEN',
  /** A bit for each level of the grid that has a dormant body, and for each that has one too wide to note. */
  'COUNT_LEVELS_DORMANT',
  'COUNT_LEVELS_EVERYWHERE',
  /** For each round of bounces, whether it has any. */
  'COUNT_CLAIMS',
] as const;

export const COUNT = {
  ...(Object.fromEntries(COUNTERS.map((name, i) => [name, i])) as Record<(typeof COUNTERS)[number], number>),
  COUNTS: COUNTERS.length - 1 + TUNING.BOUNCE_ROUNDS,
};

/** A constraint record's `flags`: its kind, and then its bits. */
const CONTACT = {
  CONTACT_KIND_MASK: 3,
  CONTACT_NONE: 0,
  /** Between two movable bodies. */
  CONTACT_PAIR: 1,
  /** With the track, or with a body that cannot be pushed. */
  CONTACT_STATIC: 2,
  CONTACT_JOINT: 3,
  /** It has four points. */
  CONTACT_MANY: 1 << 2,
  /** It is an impact in the current round of bounces. */
  CONTACT_DUE: 1 << 3,
  /** It has bounced in this step: once, and more than once. */
  CONTACT_BOUNCED: 1 << 4,
  CONTACT_REBOUNCED: 1 << 5,
  /** Its impact waits for the next step. */
  CONTACT_DEFERRED: 1 << 6,
  /** This body bears the other, and the position solver leaves it where it is. */
  CONTACT_A_BEARS: 1 << 7,
  CONTACT_B_BEARS: 1 << 8,
  /** It is on its bodies' engaged chains. */
  CONTACT_ENGAGED: 1 << 9,
  /** One of its shapes is a sphere. */
  CONTACT_ROUND: 1 << 10,
  /** It has a `surfaceVelocity`. */
  CONTACT_CONVEYS: 1 << 11,
  /** Each of its bodies is as hard to turn about any axis. */
  CONTACT_ISOTROPIC: 1 << 12,
  /** Five bits from here say how early it is due. */
  CONTACT_URGENCY_SHIFT: 13,
} as const;

/** Slots in a chunk, and chunks in a block. Each keeps two tallies of events, and one of rolling balls. */
export const CHUNK = 64;
export const TALLIES = 3;

export const KERNEL_CONSTANTS: ShaderConstants = {
  ...FLAG,
  ...EVENT,
  ...CONTACT,
  ...JOINT,
  ...OP,
  ...TUNING,
  ...COUNT,
  NONE,
  CAUSE_LOST,
  DT,
  MAX_MEMBERS,
  HULL_ROWS,
  CHUNK,
  TALLIES,
  TALLY_ROLLING: 2,
  LEVELS: TUNING.SIZE_LEVELS + 2,
  LAYER_TRACK: BODY_LAYER.track,
};
