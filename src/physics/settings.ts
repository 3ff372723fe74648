import type { Vec3 } from '../base/vector.ts';
import type { TrackMesh } from './materials.ts';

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
  /** Contact records per step. Default: four a body, and a reserve for small worlds. */
  maxContacts: number;
  /** Sticky bodies, karts included. Default 64. */
  maxPiles: number;
  /** Per step. Default 512, 256 and 512. */
  maxEvents: number;
  maxCasts: number;
  maxSightings: number;
  /** Solver passes. Fewer than 4, and stacks sag. */
  passes: number;
  /** Bodies below this height are lost. */
  killHeight: number;
  /** The least closing speed, in m/s, that makes an `impact` event. `Infinity` for none. */
  impactSpeed: number;
}

export type WorldOptions = Partial<WorldSettings>;
