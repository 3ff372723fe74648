// The seam between the bookkeeping that both backends share and the stepping that each does its own way.
import type { Hull } from '../hull.ts';
import type { KartControls } from '../karts.ts';
import type { Blast, BlastHit, Body, Kart, News, Order, Pile, Probe, ProbeHit, Sight } from '../records.ts';

/**
 * A round's orders run side by side. Those for karts and sticky bodies come first and other removals last, because
 * bodies are placed relative to piles and to their members.
 */
export const ROUND = { piles: 0, bodies: 1, removals: 2 } as const;

/** What has been asked of the world since its last step. */
export interface Requests {
  bodies: Map<number, Body>;
  piles: Map<number, Pile>;
  karts: Map<number, Kart>;
  /** Orders by slot, in the rounds of `ROUND`. */
  orders: Map<number, Order[]>[];
  blasts: Blast[];
  probes: Probe[];
  sightings: number[];
}

export interface StepInput extends Requests {
  tick: number;
  slotCount: number;
  /** No pile in use has an index at or past this. */
  pileCount: number;
  controls: readonly KartControls[];
  hulls: readonly Hull[];
  profiling: boolean;
}

export interface StepOutput {
  karts: Kart[];
  news: News[];
  probeHits: ProbeHit[];
  blastHits: BlastHit[];
  sights: Sight[];
  contacts: number;
  lostContacts: number;
  lostEvents: number;
  /** Whether every body inside a phantom is among the news. */
  phantomsComplete: boolean;
  timings?: Record<string, number>;
}

export interface Engine {
  readonly gpuBytes: number;
  step(input: StepInput): StepOutput | Promise<StepOutput>;
  readBodies(slotCount: number): Promise<Body[]>;
  readPiles(pileCount: number): Promise<Pile[]>;
  destroy(): void;
}

export const noRequests = (): Requests => ({
  bodies: new Map(),
  piles: new Map(),
  karts: new Map(),
  orders: [new Map(), new Map(), new Map()],
  blasts: [],
  probes: [],
  sightings: [],
});
