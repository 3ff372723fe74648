import type { Vec3 } from '../base/vector.ts';
import type { Color } from './mesh/paint.ts';

/** How one kart is dressed. */
export interface KartLook {
  /** Which of the six karts, from 0. */
  model: number;
  /** Default: the model's own. */
  color?: Color;
  /** A human's seat, from 0. The kart then wears that seat's colour and a marker that other players see. */
  seat?: number;
  /** The machine of a player at another cabinet, from 0. The kart wears a marker with that machine's letter. */
  machine?: number;
  shield?: boolean;
  /** Shimmers, after a hit or a rescue. */
  protected?: boolean;
  flattened?: boolean;
  /** It has burst, and is not drawn. */
  gone?: boolean;
  /** Its driver's camera makes room for an item behind it. */
  trailing?: boolean;
}

/** A kart that is not in the world, standing on `position`. */
export interface Figure {
  look: KartLook;
  position: Vec3;
  orientation: number[];
  /** -1 to 1. Default 0. */
  steer?: number;
  /** Multiplies its height. Default 1. */
  squash?: number;
  opacity?: number;
}
