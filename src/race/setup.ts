import type { Track } from '../track/track.ts';
import type { Ghost } from './ghost.ts';

/** `trial` is a time trial: one kart, no item boxes, and the record's ghost. */
export type RaceMode = 'race' | 'pileup' | 'trial';

export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const MAX_SEATS = 4;
export const MAX_LAPS = 99;

export interface SeatSetup {
  /** An index into `ROSTER`. Default 0. */
  model?: number;
  /** Full throttle unless braking. Default true. */
  autoAccelerate?: boolean;
  /** Steers away from walls and verges. Default true. */
  assist?: boolean;
  /** Its player has left a cup. The kart races on as one of the rivals. Default false. */
  vacated?: boolean;
}

/** Seat i drives kart i. The other karts are rivals, each the same in every race with as many seats. */
export interface RaceOptions {
  /** A circuit, or an arena for `pileup`. */
  track: Track;
  /** Default: `pileup` in an arena, else `race`. */
  mode?: RaceMode;
  /** None by default: a race of rivals alone. */
  seats?: readonly SeatSetup[];
  /** Humans included. Default 24, or 16 in `pileup`; a trial has only its seat. */
  karts?: number;
  /** Loose objects. Default 2,000; a trial has none. */
  items?: number;
  /** Default 3. */
  laps?: number;
  /** The length of a `pileup` round. Default 120. */
  seconds?: number;
  /** Default 1. */
  seed?: number;
  /** Default `normal`. */
  difficulty?: Difficulty;
  /** The item kind with which every seat starts. */
  give?: string;
  /** `WorldSettings.lag`. Default 2. */
  lag?: number;
  /** Seconds of `intro` before the countdown, for a fly-in. Default 0. */
  intro?: number;
  /** Every kart, from pole position back. Default: rivals first, with the humans in mid-field. */
  grid?: readonly number[];
  /** The ghost to race in a trial. */
  ghost?: Ghost;
  /** The most loose objects that `setLooseCount` may ask for. Default: `items`. */
  maxItems?: number;
}

/** The options with their defaults filled in. */
export interface RaceSetup extends Required<Omit<RaceOptions, 'seats' | 'give' | 'ghost'>> {
  seats: readonly Required<SeatSetup>[];
  give: string | null;
  ghost: Ghost | null;
}
