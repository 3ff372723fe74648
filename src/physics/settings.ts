import { InputError } from '../base/errors.ts';
import { wholeNumber } from '../base/options.ts';
import type { Vec3 } from '../base/vector.ts';
import type { TrackMesh } from './materials.ts';
import { TUNING } from './tuning.ts';

export const TICKS_PER_SECOND = 60;
export const DT = 1 / TICKS_PER_SECOND;
export const MIN_LAG = 2;
export const MAX_LAG = 24;
/** Members of one pile. Further objects bounce off. */
export const MAX_MEMBERS = 256;

export interface WorldSettings {
  /** Default: 9.81 m/s² down. */
  gravity: Vec3;
  track: TrackMesh | null;
  /** Steps between a step and the handing out of its report. Too few, and ticks wait for readbacks. */
  lag: number;
  /** Body slots, karts and members included. Default 1024. */
  maxBodies: number;
  /** Contact records between bodies, per step. Default: 3.2 a body, and up to 8 a body in small worlds. */
  maxContacts: number;
  /** Sticky bodies, karts included. Default 64. */
  maxPiles: number;
  /** Per step. Default 512, 256 and 512. */
  maxEvents: number;
  maxCasts: number;
  maxSightings: number;
  /** Solver passes. Fewer than 4, and stacks sag. */
  passes: number;
  /** Bodies below this height are lost. Default -10,000. */
  killHeight: number;
  /** The least closing speed, in m/s, that makes an `impact` event. Default 3; `Infinity` for none. */
  impactSpeed: number;
}

export type WorldOptions = Partial<WorldSettings>;

/** Blasts in one step. Further ones wait for the next. */
export const MAX_BLASTS = 32;
/** A handle has room for this many slots. */
export const MAX_SLOTS = 2 ** 24;

const RANGES = {
  lag: [MIN_LAG, MAX_LAG],
  maxBodies: [1, MAX_SLOTS],
  maxContacts: [1, 2 ** 26],
  maxPiles: [0, 4096],
  maxEvents: [1, 65536],
  maxCasts: [1, 65535],
  maxSightings: [1, 65536],
  passes: [1, 64],
} as const;

/** Fills in the defaults, and refuses a value out of range. */
export function resolveSettings(options: WorldOptions): WorldSettings {
  const maxBodies = options.maxBodies ?? 1024;
  const settings: WorldSettings = {
    gravity: options.gravity ?? [0, -9.81, 0],
    track: options.track ?? null,
    lag: options.lag ?? MIN_LAG,
    maxBodies,
    maxContacts: options.maxContacts ?? Math.ceil(Math.max(3.2 * maxBodies, Math.min(8 * maxBodies + 256, 24576))),
    maxPiles: options.maxPiles ?? 64,
    maxEvents: options.maxEvents ?? 512,
    maxCasts: options.maxCasts ?? 256,
    maxSightings: options.maxSightings ?? 512,
    passes: options.passes ?? 4,
    killHeight: options.killHeight ?? -10_000,
    impactSpeed: options.impactSpeed ?? 3,
  };
  for (const name of Object.keys(RANGES) as (keyof typeof RANGES)[]) {
    const [low, high] = RANGES[name];
    settings[name] = wholeNumber(name, settings[name], low, high);
  }
  if (settings.gravity.length !== 3 || !settings.gravity.every(Number.isFinite)) {
    throw new InputError('gravity: expected three finite numbers');
  }
  return settings;
}

/** Records shared by both kinds of contact. Those with the track always fit; those between bodies take the rest. */
export const contactPool = (settings: WorldSettings): number =>
  Math.max(settings.maxContacts, TUNING.MAX_GROUND * settings.maxBodies);
