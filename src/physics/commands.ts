import type { Quat, Vec3 } from '../base/vector.ts';
import type { Handle, Placement, Shape } from './bodies.ts';

/**
 * A decision for the world to carry out at the start of its next step, in order. One about a dead body is dropped,
 * and so is one that would move a member of a pile.
 */
export type Command =
  /** Moves a body, and ends its tether. */
  | { type: 'place'; body: Handle; placement: Placement }
  | { type: 'teleport'; body: Handle; position: Vec3; velocity?: Vec3 }
  /** The body trails `distance` behind the kart and its pile. It pushes loose objects, and spares that kart. */
  | { type: 'tether'; body: Handle; kart: number; distance: number }
  /** Ends a tether where the body is, with `inherit` (0 to 1) of the kart's velocity. */
  | { type: 'release'; body: Handle; inherit: number }
  /** Sets `BodyDef.cruise`; 0 ends it. */
  | { type: 'cruise'; body: Handle; speed: number }
  /** In this step, turns a cruising body toward a point or a kart at up to `rate` radians a second. */
  | { type: 'steer'; body: Handle; toward: Vec3 | number; rate: number }
  | { type: 'spare'; body: Handle; kart: number; seconds: number }
  | { type: 'look'; body: Handle; look: number }
  /** `point` is in the world frame; without it the impulse, or one step of the force, acts at the centre of mass. */
  | { type: 'impulse'; body: Handle; impulse: Vec3; point?: Vec3 }
  | { type: 'force'; body: Handle; force: Vec3; point?: Vec3 }
  | { type: 'torque'; body: Handle; torque: Vec3 }
  /**
   * Throws the bodies within `radius` of a point or a body outward and up, at `speed` in the middle. That body may
   * be removed in the same tick. Karts are not moved: each in range gets a `blast` event with this `id`.
   */
  | { type: 'blast'; at: Vec3 | Handle; radius: number; speed: number; id: number }
  /**
   * Up to `count` members leave the pile of a sticky body or kart, newest first, each with the velocity of its own
   * place, plus `scatter` m/s outward and `velocity` in the sticky body's frame.
   */
  | { type: 'shed'; body: Handle; count: number; scatter?: number; velocity?: Vec3 }
  /** Each of these lasts for `seconds` or for what is left of an earlier one, whichever is longer. */
  | { type: 'boost'; kart: number; seconds: number }
  | { type: 'stun'; kart: number; seconds: number }
  /** Adds to a kart's velocity, whatever its mass. */
  | { type: 'kick'; kart: number; velocity: Vec3 }
  /** Stands a kart upright, with no drift, boost or stun. Its pile comes along. */
  | { type: 'placeKart'; kart: number; position: Vec3; heading: number; speed?: number };

/** A ray, or a shape swept without turning, through the world as the next step leaves it. */
export interface Cast {
  origin: Vec3;
  /** A unit vector. */
  direction: Vec3;
  /** How far to look. */
  distance: number;
  /** Without it, a ray. */
  shape?: Shape;
  orientation?: Quat;
  /** The layers that stop it. Default: all but phantoms. */
  mask?: number;
  /** A body, with its pile, that does not stop it. */
  ignore?: Handle;
}
