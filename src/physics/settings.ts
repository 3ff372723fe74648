import { InputError } from '../base/errors.ts';
import { wholeNumber } from '../base/options.ts';
import type { Vec3 } from '../base/vector.ts';
import type { MeshDef } from './materials.ts';
import { TUNING } from './tuning.ts';
import { onlyKeys } from './world/checks.ts';

export const TICKS_PER_SECOND = 60;
export const DT = 1 / TICKS_PER_SECOND;
export const MIN_LAG = 2;
export const MAX_LAG = 24;
/** Members of one pile. Further objects bounce off. */
export const MAX_MEMBERS = 256;

export const MAX_EVENTS = 65536;

export interface WorldSettings {
  /** Default: 9.81 m/s² down. */
  gravity: Vec3;
  track: MeshDef | null;
  /** Steps between a step and the handing out of its report. Too few, and ticks wait for readbacks. */
  lag: number;
  /** Body slots, members of piles included. Default 1024. */
  maxBodies: number;
  /** Contact records between bodies, per step. Default: 12 a body, falling to 4 in the largest worlds. */
  maxContacts: number;
  /** Sticky bodies. Default 64. */
  maxPiles: number;
  /** Default 256. */
  maxJoints: number;
  /** Pairs of a phantom and a body in it, per step. Default: 16 a body, from 1,024 to 65,536. */
  maxVisits: number;
  /** Per step. Default 512, 256 and 512. */
  maxEvents: number;
  maxCasts: number;
  maxSightings: number;
  /** Solver passes, each of four iterations. Default 4. Twice as many make a stack four times as stiff. */
  passes: number;
  /** Bodies below this height are lost, but for fixed ones that stand still. Default -10,000. */
  killHeight: number;
  /** The least closing speed, in m/s, that makes an `impact` event. Default 3; `Infinity` for none. */
  impactSpeed: number;
}

export type WorldOptions = Partial<WorldSettings>;

/** A handle has room for this many slots. */
export const MAX_SLOTS = 2 ** 24;

/** This many contact records fit in WebGPU's default limit for a binding. */
const ROOMY_CONTACTS = 520_000;

const RANGES = {
  lag: [MIN_LAG, MAX_LAG],
  maxBodies: [1, MAX_SLOTS],
  maxContacts: [1, 2 ** 26],
  maxPiles: [0, 4096],
  maxJoints: [0, 2 ** 20],
  maxVisits: [1, 2 ** 22],
  maxEvents: [1, MAX_EVENTS],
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
    maxContacts: options.maxContacts ?? Math.max(4 * maxBodies, Math.min(12 * maxBodies + 256, ROOMY_CONTACTS)),
    maxPiles: options.maxPiles ?? 64,
    maxJoints: options.maxJoints ?? 256,
    maxVisits: options.maxVisits ?? Math.min(Math.max(16 * maxBodies, 1024), 65536),
    maxEvents: options.maxEvents ?? 512,
    maxCasts: options.maxCasts ?? 256,
    maxSightings: options.maxSightings ?? 512,
    passes: options.passes ?? 4,
    killHeight: options.killHeight ?? -10_000,
    impactSpeed: options.impactSpeed ?? 3,
  };
  onlyKeys('world', options, Object.keys(settings));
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
