/** The bits of a body's `flags`, the same in TypeScript and in WGSL. Those from `FIRST_LAYER_FLAG` up are a layer's. */
export const FLAG = {
  SHAPE_MASK: 3,
  SHAPE_SPHERE: 0,
  SHAPE_CAPSULE: 1,
  SHAPE_BOX: 2,
  SHAPE_HULL: 3,
  FLAG_ALIVE: 1 << 2,
  /** Destroyed in a step. It touches nothing and is not drawn, until the CPU frees its slot. */
  FLAG_SPENT: 1 << 3,
  /** Joins a pile that it touches. */
  FLAG_LOOSE: 1 << 4,
  FLAG_PHANTOM: 1 << 5,
  /** Owns a pile record, with or without members. */
  FLAG_PILE: 1 << 6,
  /** Its pile has members. */
  FLAG_LADEN: 1 << 7,
  FLAG_MEMBER: 1 << 8,
  FLAG_ASLEEP: 1 << 9,
  FLAG_NEVER_SLEEPS: 1 << 10,
  /** Keeps the velocity that it is given, although it has a mass. */
  FLAG_KINEMATIC: 1 << 11,
  /** Stays where it is and touches nothing. */
  FLAG_DISABLED: 1 << 12,
  /** Turns only about its own up axis, and meets the track as a sphere of its `footRadius`. Its members ignore the track. */
  FLAG_UPRIGHT: 1 << 13,
  /** Has no friction with the track, and lands on it without bouncing. */
  FLAG_GLIDES: 1 << 14,
  /** Has a surface velocity. */
  FLAG_CONVEYS: 1 << 15,
  /** Is damped while it is supported and almost still. */
  FLAG_SETTLES: 1 << 16,
} as const;

export const FIRST_LAYER_FLAG = 1 << 20;

/** No slot, pile or material. */
export const NONE = 0xffffffff;

/** What a body has to report. Each bit stays set until its event has found room in a report. */
export const EVENT = {
  EVENT_SHED: 1,
  EVENT_STUCK: 2,
  EVENT_SPENT: 4,
  /** This one is about one step, and lapses with it. */
  EVENT_IMPACT: 8,
} as const;

/** Why the engine spends a body: it fell below `killHeight`. A layer numbers its own causes from 1. */
export const CAUSE_LOST = 0;

/** The operations of an `Order`. Those from `FIRST_LAYER_OP` to 31 are a layer's. */
export const OP = {
  OP_REMOVE: 0,
  /** Every order but `OP_LOOK` wakes its body. This one does nothing else. */
  OP_WAKE: 1,
  OP_LOOK: 2,
  OP_PLACE: 3,
  OP_PLACE_BY_MEMBER: 4,
  OP_PLACE_ABOVE: 5,
  OP_SET_ORIENTATION: 6,
  OP_SET_VELOCITY: 7,
  OP_SET_SPIN: 8,
  OP_SET_SURFACE: 9,
  OP_IMPULSE: 10,
  OP_IMPULSE_AT: 11,
  OP_TWIST: 12,
  OP_SHED: 13,
  OP_IGNORE: 14,
} as const;

export const FIRST_LAYER_OP = 16;

/** A joint's kinds, and then its states. */
export const JOINT = {
  JOINT_BALL: 0,
  JOINT_HINGE: 1,
  JOINT_SLIDER: 2,
  JOINT_DISTANCE: 3,
  JOINT_WELD: 4,
  JOINT_ENDED: 0,
  /** Its anchors and axis are still in the world frame. */
  JOINT_NEW: 1,
  JOINT_HOLDING: 2,
} as const;
