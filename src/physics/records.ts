// The state that both backends keep. Each record has a WGSL struct of the same name and fields, which documents them.
import type { Quat, Vec3 } from '../base/vector.ts';

/** `physics/body.wgsl` */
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
  friction: number;
  restitution: number;
  rollingResistance: number;
  drag: number;
  layers: number;
  identity: number;
  pile: number;
  spareUntil: number;
  born: number;
  calm: number;
  drive: number;
  leash: number;
}

/** `physics/kart.wgsl` */
export interface Kart {
  position: Vec3;
  slot: number;
  orientation: Quat;
  previousPosition: Vec3;
  scale: number;
  previousOrientation: Quat;
  velocity: Vec3;
  yawRate: number;
  groundNormal: Vec3;
  material: number;
  airTime: number;
  steer: number;
  throttle: number;
  odometer: number;
  drift: number;
  driftCharge: number;
  driftTier: number;
  driftHeld: number;
  boost: number;
  stun: number;
  pileCount: number;
  pileMass: number;
  pileRadius: number;
  look: number;
  magnet: number;
  held: number;
  wallNormal: Vec3;
  mass: number;
  topSpeed: number;
  acceleration: number;
  turning: number;
  shuntSpeed: number;
  touching: number[];
  shuntKart: number;
}

/** `physics/pile.wgsl` */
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
  members: Member[];
}

/** `physics/input.wgsl` */
export interface Order {
  first: Vec3;
  amount: number;
  second: Vec3;
  op: number;
  slot: number;
  other: number;
}

export interface Blast {
  center: Vec3;
  slot: number;
  radius: number;
  speed: number;
}

export interface Probe {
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

/** `physics/output.wgsl` */
export interface News {
  point: Vec3;
  kind: number;
  slot: number;
  generation: number;
  other: number;
  detail: number;
}

export interface ProbeHit {
  point: Vec3;
  distance: number;
  normal: Vec3;
  found: number;
  slot: number;
  detail: number;
}

export interface BlastHit {
  center: Vec3;
  karts: number[];
}

export interface Sight {
  position: Vec3;
  velocity: Vec3;
}
