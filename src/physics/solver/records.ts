// The solver's records. `physics/records/solver.wgsl` has their twins.
import type { Vec3 } from '../../base/vector.ts';
import type { Mat3 } from '../matrix.ts';
import type { Joint } from '../records.ts';

export interface Motion {
  velocity: Vec3;
  angularVelocity: Vec3;
}

export interface Mass {
  inverseMass: number;
  inverseInertia: Mat3;
}

/** An impulse at some point, and a couple. */
export interface Wrench {
  impulse: Vec3;
  couple: Vec3;
}

/** A rigid body as the solver sees it. A pile is one. Its motion is what the solver has so far. */
export interface SolverBody extends Motion, Mass {
  /** The sum of its constraints' claims on its mass. */
  weight: number;
  /** A joint or a movable body has pushed it in this step. */
  engaged: boolean;
  /** After its bounces and gravity, before any constraint. */
  free: Motion;
  /** A body is moved at its final velocity throughout the step. This makes up for its travel before each bounce. */
  shift: Motion;
  /** When in the step it first bounced, or 1, and when it last did. */
  firstBounceTime: number;
  bounceTime: number;
  /** The position solver's displacement and rotation, which never reach a velocity. */
  push: Motion;
}

/** What contacts and joints share. b is handed the wrench at its arm, and a the opposite at its own. */
export interface Constraint extends Wrench {
  /** The rigid bodies: a member's pile stands in for it. NONE is the track, or the world. */
  a: number;
  b: number;
  bodyA: SolverBody;
  bodyB: SolverBody;
  /** From each centre of mass. */
  armA: Vec3;
  armB: Vec3;
  /** Its claims on a's mass and on b's. */
  weights: number[];
}

/** One or four points, about their middle. */
export interface Manifold {
  /** The normal, from a to b, and two tangents whose cross product it is. */
  frame: Vec3[];
  armA: Vec3;
  armB: Vec3;
  /** Each point's offset from the middle along the tangents, and its gap at the start of the step. */
  us: number[];
  vs: number[];
  gaps: number[];
}

/** The normal impulse at each point, and the impulses of friction: sliding along the tangents, and twisting. */
export interface ContactImpulses {
  loads: number[];
  grip: number[];
}

/** The record of a pair of shapes, or of a body and a patch of track. In a static one, b cannot be pushed. */
export interface ContactConstraint extends Constraint, Manifold {
  isStatic: boolean;
  shapes: number[];
  /** Of the track. */
  material: number;
  friction: number;
  restitution: number;
  /** Of b's surface over a's, along the tangents. */
  surfaceVelocity: number[];
  bounces: number;
  /** Its impact waits for the next step. */
  deferred: boolean;
  /** It has pushed in this step. */
  engaged: boolean;
  /** The body that bears the other, which the position solver leaves where it is. */
  bearer: SolverBody | null;
  /** The solver's last result, and its guess at the next. */
  result: ContactImpulses;
  guess: ContactImpulses;
  /** The fastest approach that would have closed a gap in this step, and the sum of its bounces' impulses. */
  impactSpeed: number;
  bounceImpulse: number;
  /** The least gap before any bounce, and how fast the middle was opening as the solver began. */
  startGap: number;
  startSpeed: number;
  /** How far the position solver is to move the bodies apart, and its impulse so far. */
  wantedPush: number;
  push: number;
}

export interface JointConstraint extends Constraint {
  index: number;
  joint: Joint;
  /** Its axis, reversed, and two tangents. */
  axes: Vec3[];
}
