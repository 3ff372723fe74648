import type { KartState } from '../karts/karts.ts';

/** A kart that another machine owns, as a race sees it. The race neither rescues it nor lets it finish. */
export interface RemoteKart {
  /** Sets its controls for this step. False while its owner is silent: a rival then steers it. */
  drive(): boolean;
  /** Its state in this world, with the pile that its owner says it has. */
  observe(state: KartState): KartState;
  /** Metres since the start line by its owner's last word, which settles the lap. Null while the owner is silent. */
  readonly progress: number | null;
}
