// What a body is, and what is known of it. Units are metres, kilograms and seconds; y is up.
import type { Quat, Vec3 } from '../base/vector.ts';

/** A body's slot and that slot's generation. The handle of a removed body never names its successor. */
export type Handle = number;

export type Shape =
  | { kind: 'sphere'; radius: number }
  /** A segment along y, from -halfHeight to +halfHeight, thickened by the radius. */
  | { kind: 'capsule'; radius: number; halfHeight: number }
  /** `rounding` is the radius of its edges, within the half extents. */
  | { kind: 'box'; halfExtents: Vec3; rounding?: number }
  /**
   * The convex hull of 4 to 32 points. The body's position is the hull's centre of mass (`buildHull` gives the
   * points about it). Bodies share a hull by sharing the array, and a world holds 64 hulls.
   */
  | { kind: 'hull'; points: readonly Vec3[] };

/**
 * - `loose` bounces, rolls, and joins a pile that it touches.
 * - `solid` is the same, but never joins a pile.
 * - `hazard` is spent on the first kart or hazard that it touches, and bounces off all else.
 * - `phantom` stays where it is, reports what enters and leaves, and pushes nothing.
 */
export type Role = 'loose' | 'solid' | 'hazard' | 'phantom';

/** Two bodies meet when each one's `mask` has a bit of the other's `layer`. Bits from 32 to 32768 are free. */
export const LAYER = { track: 1, kart: 2, loose: 4, hazard: 8, phantom: 16, all: 0xffff } as const;

/** A place relative to something whose live pose only the world knows. */
export type Placement =
  /**
   * `offset` is in the kart's chassis frame, and is moved outward until the body is clear of the kart's pile, then
   * back if the track is in the way. The body leaves with `velocity` (chassis frame) plus `inherit` (0 to 1, by
   * default 1) of the kart's own.
   */
  | { kart: number; offset: Vec3; velocity?: Vec3; inherit?: number }
  /**
   * Just outside a pile, in line with this member, leaving level and outward at `speed` relative to the pile. A stale
   * handle places nothing.
   */
  | { member: Handle; speed: number }
  /** On the track below this point, raised by `height`. With no track below, at the point itself. */
  | { above: Vec3; height?: number; velocity?: Vec3 };

export interface BodyDef {
  shape: Shape;
  /** Default: the origin. */
  position?: Vec3;
  /** Takes the place of `position` and `velocity`. */
  placement?: Placement;
  orientation?: Quat;
  velocity?: Vec3;
  angularVelocity?: Vec3;
  /** Default 1. `Infinity` makes a body that keeps its velocity whatever it touches. */
  mass?: number;
  /** Default 1. */
  restitution?: number;
  /** Default 0. */
  friction?: number;
  /** Torque against rolling on the track, as a fraction of normal force times radius. Default 0. */
  rollingResistance?: number;
  /** The fraction of linear and angular velocity lost per second. Default 0. */
  drag?: number;
  /** Default `loose`. */
  role?: Role;
  /** Default: the layer of its role. */
  layer?: number;
  /** Default: all. */
  mask?: number;
  /** Gathers a pile. */
  sticky?: boolean;
  /** Default true. */
  canSleep?: boolean;
  /** Newtons with which it pushes a pile that it has joined: ahead under a kart's throttle, else along its own z. */
  thrust?: number;
  /** A level speed that it keeps whatever it hits, hugging the track. */
  cruise?: number;
  /** A kart that it passes through for the first `seconds`. */
  spares?: { kart: number; seconds: number };
  /** 32 bits for the renderer, which physics carries and never reads. */
  look?: number;
}

export interface BodyState {
  handle: Handle;
  /** The centre of its own shape, also within a pile. */
  position: Vec3;
  orientation: Quat;
  /** Of that centre. */
  velocity: Vec3;
  angularVelocity: Vec3;
  asleep: boolean;
  /** The sticky body whose pile it has joined. */
  pile: Handle | null;
}

export interface PileState {
  /** The sticky body, then its members in the order of joining. */
  members: Handle[];
  mass: number;
  centerOfMass: Vec3;
  velocity: Vec3;
  angularVelocity: Vec3;
  /** Nine numbers, world frame, about the centre of mass. */
  inertia: number[];
}
