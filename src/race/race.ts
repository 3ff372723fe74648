import type { Backend } from '../physics/world.ts';
import type { DriverActions } from './actions.ts';
import type { RaceOptions } from './setup.ts';
import type { RaceView } from './view.ts';

/** One race, Pileup round or time trial, with the world in which it runs. */
export interface Race extends RaceView {
  /** Whether `step` may be called. */
  readonly ready: boolean;
  whenReady(): Promise<void>;
  /** Takes one tick, with each seat's actions. A rival drives a seat that has none. */
  step(seats?: readonly (DriverActions | null | undefined)[]): void;
  /** Adds or removes loose objects, over the next ticks, up to `setup.maxItems`. */
  setLooseCount(count: number): void;
  destroy(): void;
}

/** Throws an `InputError` on options that make no sense. */
export async function createRace(_backend: Backend, _options: RaceOptions): Promise<Race> {
  throw new Error('Races are not built yet');
}
