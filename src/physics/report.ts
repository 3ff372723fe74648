import type { Vec3 } from '../base/vector.ts';
import type { Handle } from './bodies.ts';
import type { KartState } from './karts.ts';

/**
 * In each event, `kart` is the index of the kart concerned, or -1 where the body is no kart. What does not fit in a
 * report waits for a later one, except an impact, or a visit to a phantom that has ended by then.
 */
export type WorldEvent =
  /** A hazard touched a kart or its pile. The hazard is gone. */
  | { type: 'hit'; body: Handle; kart: number; point: Vec3 }
  /** A hazard touched another hazard, and is gone. Each of the two has its own event. */
  | { type: 'clash'; body: Handle; point: Vec3 }
  /** A body other than a kart fell below `settings.killHeight`, and is gone. */
  | { type: 'lost'; body: Handle; point: Vec3 }
  | { type: 'stuck'; body: Handle; pile: Handle; kart: number; point: Vec3 }
  /** It belongs to no pile any more. */
  | { type: 'shed'; body: Handle; point: Vec3 }
  | { type: 'enter'; phantom: Handle; body: Handle; kart: number }
  | { type: 'leave'; phantom: Handle; body: Handle; kart: number }
  /** `point` is the blast's centre. */
  | { type: 'blast'; kart: number; id: number; point: Vec3 }
  /**
   * A body's hardest knock of the step, if it closed at `settings.impactSpeed` or more. `tag` is the track material's,
   * or `body` when it met another body. These are dropped when the event buffer is full.
   */
  | { type: 'impact'; body: Handle; kart: number; tag: string; speed: number; point: Vec3 };

export interface CastHit {
  distance: number;
  point: Vec3;
  normal: Vec3;
  /** Null for the track. */
  body: Handle | null;
  /** Index of the track material, or -1 for a body. */
  material: number;
}

export interface Sighting {
  body: Handle;
  position: Vec3;
  velocity: Vec3;
}

/** What did not fit in this step. */
export interface Overflows {
  /** Contacts dropped, the widest gaps first. */
  contacts: number;
  /** Events dropped (impacts) or put off to a later report (all others). */
  events: number;
  /** Spawns refused. */
  bodies: number;
  /** Casts and sightings refused. */
  queries: number;
}

export const totalOverflows = (o: Overflows): number => o.contacts + o.events + o.bodies + o.queries;

/** What one step left behind. */
export interface Report {
  /** The step's number, from 1. */
  tick: number;
  karts: KartState[];
  /** In a fixed order, the same on every run. */
  events: WorldEvent[];
  /** By the index that `cast` returned; null where nothing was hit. */
  casts: (CastHit | null)[];
  sightings: Sighting[];
  /** Contact records solved, with bodies and with the track. */
  contacts: number;
  overflows: Overflows;
  /** Milliseconds of GPU time by stage, while `World.profiling` is on and the adapter has `timestamp-query`. */
  timings?: Record<string, number>;
}
