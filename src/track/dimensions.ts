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
  /** From the road to a tunnel's roof. */
  tunnelHeight: 7.5,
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

/** What a circuit must keep to. Lengths are in metres. */
export const LIMITS = {
  points: 200,
  /** Of x and z, either side of 0. */
  reach: 900,
  /** The least from one point to the next, and the range of their sum. */
  span: 8,
  lap: [300, 4000],
  width: [12, 36],
  gridWidth: 16,
  /** Rise over run. */
  slope: 0.3,
  /** Between the walls of two stretches that run side by side. */
  wallGap: 2,
  /** The least radius of the road on which a jump lands. */
  flightRadius: 70,
  gap: [6, 18],
  /** The least for which a fork's routes run apart, and how many times longer than the other either may be there. */
  apart: 50,
  detour: 1.6,
  /** Degrees, where they part or merge: the most that the road is banked, and between their headings. */
  mouthBank: 5,
  mouthAngle: 70,
} as const;

/** The least radius of a bend's middle, which a kart at full speed can follow, and of its inner wall. */
const TURN_RADIUS = 15;
const INNER_RADIUS = 3;

export const leastRadius = (width: number): number =>
  Math.max(TURN_RADIUS, width / 2 + DIMENSIONS.verge + INNER_RADIUS);
