/** The bits of a body's `flags`, the same in TypeScript and in WGSL. */
export const FLAG = {
  SHAPE_MASK: 3,
  SHAPE_SPHERE: 0,
  SHAPE_CAPSULE: 1,
  SHAPE_BOX: 2,
  SHAPE_HULL: 3,
  FLAG_ALIVE: 1 << 2,
  /** Destroyed in a step. It touches nothing and is not drawn, until the CPU frees its slot. */
  FLAG_SPENT: 1 << 3,
  FLAG_LOOSE: 1 << 4,
  FLAG_HAZARD: 1 << 5,
  FLAG_PHANTOM: 1 << 6,
  FLAG_KART: 1 << 7,
  /** Owns a pile record, with or without members. */
  FLAG_PILE: 1 << 8,
  FLAG_MEMBER: 1 << 9,
  FLAG_TETHERED: 1 << 10,
  FLAG_CRUISING: 1 << 11,
  FLAG_ASLEEP: 1 << 12,
  FLAG_NEVER_SLEEPS: 1 << 13,
} as const;
