/** The sizes that every track shares, in metres. */
export const DIMENSIONS = {
  /** Between stations. */
  spacing: 2,
  /** From the edge of the road to the wall. */
  verge: 3.5,
  /** Any lower, and balls that a kart has struck fly out. */
  wallHeight: 10,
  /** From a road to one that passes over it. Any less, and the camera behind a pile meets the deck. */
  headroom: 7,
  /** The thickness of a bridge. */
  deck: 1,
  /** A ramp's climb, and the drop behind its lip. */
  rampLength: 10,
  rampBack: 4,
  /** How far a kart flies off a ramp. */
  flight: 36,
  padLength: 8,
  /** From the start line back to the last of 64 karts. */
  gridLength: 90,
  /** Of a chute's mouth above the ground. */
  chuteHeight: 6,
} as const;

/** Each lane is a third of the road. These are their middles, as fractions of its half width. */
export const LANES = { left: -2 / 3, middle: 0, right: 2 / 3 } as const;
