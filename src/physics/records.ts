// The state that both backends keep. Each record has a WGSL struct of the same name and fields, which documents them.
import type { Quat, Vec3 } from '../base/vector.ts';

/** `physics/records/body.wgsl` */
export interface Body {
  position: Vec3;
  flags: number;
  orientation: Quat;
  velocity: Vec3;
  inverseMass: number;
  angularVelocity: Vec3;
  reach: number;
  core: Vec3;
  rounding: number;
  travel: Vec3;
  look: number;
  surfaceVelocity: Vec3;
  footRadius: number;
  friction: number;
  restitution: number;
  rollingResistance: number;
  drag: number;
  layers: number;
  groups: number;
  generation: number;
  hull: number;
  pile: number;
  ignoredPile: number;
  ignoredUntil: number;
  born: number;
  stillTicks: number;
  island: number;
  thrust: number;
  cached: number;
}

/** `physics/records/pile.wgsl` */
export interface Member {
  offset: Vec3;
  slot: number;
  orientation: Quat;
}

export interface Pile {
  center: Vec3;
  mass: number;
  moments: Vec3;
  radius: number;
  products: Vec3;
  root: number;
  thrust: Vec3;
  sticky: number;
  torque: Vec3;
  dirty: number;
  throttle: number;
  members: Member[];
}

/** `physics/records/input.wgsl` */
export interface Order {
  first: Vec3;
  amount: number;
  second: Vec3;
  op: number;
  third: Vec3;
  slot: number;
  other: number;
  /** For the host alone: the slot of another body whose pose it reads, or NONE. */
  reads: number;
}

export interface CastQuery {
  origin: Vec3;
  distance: number;
  direction: Vec3;
  mask: number;
  orientation: Quat;
  core: Vec3;
  rounding: number;
  reach: number;
  kind: number;
  hull: number;
  ignore: number;
}

/** `physics/records/output.wgsl` */
export interface EventRecord {
  point: Vec3;
  kind: number;
  slot: number;
  generation: number;
  detail: number;
  detailGeneration: number;
  speed: number;
  impulse: number;
}

export interface Visit {
  slot: number;
  phantom: number;
  generations: number;
}

export interface BrokenJoint {
  index: number;
  generation: number;
}

export interface CastResult {
  point: Vec3;
  distance: number;
  normal: Vec3;
  found: number;
  slot: number;
  detail: number;
}

export interface Sight {
  position: Vec3;
  velocity: Vec3;
}

/** `physics/records/solver.wgsl` */
export interface CachedImpulse {
  impulse: Vec3;
  key: number;
  torque: Vec3;
  load: number;
  offset: Vec3;
}

export interface Joint {
  anchorA: Vec3;
  a: number;
  anchorB: Vec3;
  b: number;
  axis: Vec3;
  kind: number;
  rest: Quat;
  impulse: Vec3;
  state: number;
  couple: Vec3;
  position: number;
  curvature: Vec3;
  breakForce: number;
  limits: number[];
  motorSpeed: number;
  motorMax: number;
  generation: number;
}
