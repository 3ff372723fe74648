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
   * points about it). Equal points share a hull, and a world holds 64 different ones at a time.
   */
  | { kind: 'hull'; points: readonly Vec3[] };

/**
 * - `loose` bounces, rolls, and joins a pile that it touches.
 * - `solid` is the same, but never joins a pile.
 * - `phantom` keeps its velocity, reports what enters and leaves, and pushes nothing.
 */
export type BodyRole = 'loose' | 'solid' | 'phantom';

/** Two bodies meet when each one's `mask` has a bit of the other's `layer`. */
export const BODY_LAYER = { track: 1, loose: 4, phantom: 16, all: 0xffff } as const;

/** A place relative to something whose live pose only the world knows. */
export type BodyPlacement =
  /**
   * Just outside a pile, in line with this member, leaving level and outward at `speed` relative to the pile. A stale
   * handle places nothing.
   */
  | { member: Handle; speed: number }
  /** On the track below this point, raised by `height`. With no track below, at the point itself. */
  | { above: Vec3; height?: number; velocity?: Vec3 };

export interface RigidBodyDef {
  shape: Shape;
  /** Default: the origin. */
  position?: Vec3;
  /** Takes the place of `position` and `velocity`. */
  placement?: BodyPlacement;
  orientation?: Quat;
  velocity?: Vec3;
  angularVelocity?: Vec3;
  /** In its own frame. Friction drags what touches it along at this velocity, as a conveyor's belt does. */
  surfaceVelocity?: Vec3;
  /** Default 1. `Infinity` makes a fixed body, which keeps its velocity whatever it touches. */
  mass?: number;
  /** Default 1. */
  restitution?: number;
  /** Default 0. */
  friction?: number;
  /** Torque against rolling on the track or a fixed body, as a fraction of normal force times radius. Default 0. */
  rollingResistance?: number;
  /** The fraction of linear and angular velocity lost per second. Default 0. */
  drag?: number;
  /** Default `loose`. */
  role?: BodyRole;
  /** Default: the layer of its role. */
  layer?: number;
  /** Default: all. */
  mask?: number;
  /** Gathers a pile. */
  sticky?: boolean;
  /** Default true. */
  canSleep?: boolean;
  /** Its motion is damped while it is supported and slower than 6 cm/s, so that a stack soon stops swaying and sleeps. */
  settles?: boolean;
  /** It starts asleep, and costs next to nothing until it is disturbed. It must stand where it is put. */
  asleep?: boolean;
  /** With `asleep`: a body spawned asleep since the last step. The two wake as one, as a structure's pieces must. */
  island?: Handle;
  /** Newtons with which it pushes a pile that it has joined: along its own z, or ahead on an upright body. */
  thrust?: number;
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
