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
  /** Moving at the start of this step, so that it wakes what it touches. */
  FLAG_RESTLESS: 1 << 14,
  /** A kart that stays where it is and touches nothing. */
  FLAG_HELD: 1 << 15,
  /** Its pile has members. */
  FLAG_LADEN: 1 << 16,
} as const;

/** No slot, pile or contact. */
export const NONE = 0xffffffff;
/** The claim on a hazard that met another. Any kart's claim is lower, and so comes first. */
export const CLASH = NONE - 1;

/** What a body has to report. Each bit stays set until its event has found room in a report. */
export const NEWS = {
  NEWS_SHED: 1,
  NEWS_STUCK: 2,
  NEWS_HIT: 4,
  NEWS_CLASH: 8,
  NEWS_LOST: 16,
  /** These two are about one step, and lapse with it. */
  NEWS_IMPACT: 32,
  NEWS_INSIDE: 64,
} as const;

/** What the solver does with a contact record. */
export const CONTACT = {
  /** The narrow phase found the two apart. */
  CONTACT_NONE: 0,
  /** Gentle enough for its impulse to start the next step's solve. */
  CONTACT_LASTING: 1,
  CONTACT_CLOSING: 2,
  /** They meet in this step, fast enough to bounce. */
  CONTACT_IMPACT: 3,
  /** These two skip the solver. */
  CONTACT_STICKY: 4,
  CONTACT_PHANTOM: 5,
} as const;

/** The operations of an `Order`. */
export const OP = {
  OP_REMOVE: 0,
  OP_TELEPORT: 1,
  OP_PLACE_BY_KART: 2,
  OP_PLACE_BY_MEMBER: 3,
  OP_PLACE_ABOVE: 4,
  OP_TETHER: 5,
  OP_RELEASE: 6,
  OP_CRUISE: 7,
  OP_STEER: 8,
  OP_SPARE: 9,
  OP_LOOK: 10,
  OP_IMPULSE: 11,
  OP_IMPULSE_AT: 12,
  OP_TWIST: 13,
  OP_SHED: 14,
  OP_BOOST: 15,
  OP_STUN: 16,
  OP_KICK: 17,
  OP_PLACE_KART: 18,
} as const;
