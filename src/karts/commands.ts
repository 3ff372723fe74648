import type { Vec3 } from '../base/vector.ts';
import type { Handle } from '../physics/bodies.ts';
import type { BodyCommand } from '../physics/commands.ts';
import type { Placement } from './bodies.ts';

/** The commands that the kart layer adds or widens. */
export type KartCommand =
  /** Moves a body, and ends its tether, as a `teleport` does. */
  | { type: 'place'; body: Handle; placement: Placement }
  /** The body trails `distance` behind the kart and its pile. It pushes loose objects, and spares that kart. */
  | { type: 'tether'; body: Handle; kart: number; distance: number }
  /** Ends a tether where the body is, with `inherit` (0 to 1) of the kart's velocity. */
  | { type: 'release'; body: Handle; inherit: number }
  /** Sets `BodyDef.cruise`; 0 ends it. */
  | { type: 'cruise'; body: Handle; speed: number }
  /** In this step, turns a cruising body toward a point or a kart at up to `rate` radians a second. */
  | { type: 'steer'; body: Handle; toward: Vec3 | number; rate: number }
  | { type: 'spare'; body: Handle; kart: number; seconds: number }
  /**
   * Throws the bodies within `radius` of a point or a body outward and up, at `speed` in the middle. That body may
   * be removed in the same tick. Karts are not moved: each in range gets a `blast` event with this `id`.
   */
  | { type: 'blast'; at: Vec3 | Handle; radius: number; speed: number; id: number }
  /** Each of these lasts for `seconds` or for what is left of an earlier one, whichever is longer. */
  | { type: 'boost'; kart: number; seconds: number }
  | { type: 'stun'; kart: number; seconds: number }
  /** Adds to a kart's velocity, whatever its mass. */
  | { type: 'kick'; kart: number; velocity: Vec3 }
  /** Shifts a kart, no farther than the track allows, turns it by `turn` radians about y, and adds to its velocity. */
  | { type: 'nudge'; kart: number; shift: Vec3; turn: number; velocity: Vec3 }
  /** Stands a kart upright, with no drift, boost or stun. Its pile comes along. */
  | { type: 'placeKart'; kart: number; position: Vec3; heading: number; speed?: number };

/**
 * A decision for the world to carry out at the start of its next step, in order. One about a dead body is dropped,
 * and so is one that would move a member of a pile.
 */
export type Command = BodyCommand | KartCommand;
