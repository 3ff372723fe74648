import type { Items } from '../items/items.ts';
import type { World } from '../karts/world.ts';
import type { Cue } from './cues.ts';
import type { Racer } from './racer.ts';
import type { RaceSetup } from './setup.ts';

/** What the parts of a race share. */
export interface RaceContext {
  readonly setup: RaceSetup;
  readonly world: World;
  readonly items: Items;
  readonly racers: readonly Racer[];
  readonly standings: readonly Racer[];
  readonly cues: Cue[];
  /** Someone else closes the gates and declares the results. */
  readonly refereed: boolean;
}
