/** The engine's tunables, the same in TypeScript and in WGSL. */
export const TUNING = {
  /** m. Shapes this close get a contact. Less, and resting contacts flicker; more, and heaps need more records. */
  MARGIN: 0.015,
  /** m. Overlap that is left alone, so that resting bodies keep touching. */
  SLOP: 0.002,
  /** m. A path that dips no deeper than this is no collision, and touches this close in travel are simultaneous. */
  GRAZE: 0.001,
  /** m. A sweep has arrived when it is this close. */
  ARRIVED: 0.0001,
  /** m/s. A slower approach does not bounce. */
  BOUNCE_SPEED: 1,
  /** m/s. The impulse of a faster approach is not replayed in the next step, where it would give energy back. */
  LASTING_SPEED: 0.5,
  /**
   * Under gravity the solve over-relaxes: it splits a mass into this share of the parts that can never add energy.
   * At 1, heaps sink twice as deep; under 0.5, the passes diverge.
   */
  SPLIT_SHARE: 0.55,
  /** A braced body takes this part of an impulse from above. More, and deep heaps sink; less, and they never settle. */
  BRACE_SHARE: 0.45,
  /** The least vertical part of a normal, and the metres of overlap, at which a lasting contact is braced. */
  BRACE_SLOPE: 0.3,
  BRACE_DEPTH: 0.006,
  /** The part of a braced contact's impulse that is replayed although it was not lasting. */
  BRACE_REPLAY: 0.9,
  /** The fraction of an overlap that one step removes. Near 1, heaps shiver. */
  PUSH_FRACTION: 0.6,
  /** m. The most that one contact moves its bodies apart in a step. */
  MAX_PUSH: 0.1,
  /** m/s and rad/s. They keep fixed-point sums in range. */
  MAX_SPEED: 400,
  MAX_SPIN: 1000,
  /** Velocity changes are summed as integers of this many steps per m/s, so that their order cannot matter. */
  FIXED_POINT: 262144,
  /** Likewise, the weights by which a body's mass is split among its contacts. */
  WEIGHT_POINT: 4096,
  /** Approach speeds are recorded in steps of one over this many m/s, up to 1,023 steps. */
  APPROACH_POINT: 8,
  /** A claim on a body holds its time within the step, in this many parts, above the index of the claimant. */
  CLAIM_POINT: 60000,
  /** Sweeps over a manifold's four points within a pass. Fewer, and stacks of crates topple. */
  MANIFOLD_SWEEPS: 4,
  /** When the pairs do not all fit, the most that one shape keeps. */
  MAX_OWNED: 16,
  /** Bodies that can leave their places in one step before every sleeper is woken, and not just their neighbours. */
  MAX_DEPARTED: 128,
  /** Contacts with the track per body: a floor and two walls. */
  MAX_GROUND: 3,
  /** Distinct track features that a ball can touch at once. */
  MAX_TOUCHES: 6,
  /** Track hits per body per step. The rest of the step's travel is then given up. */
  MAX_REBOUNDS: 5,
  /** Iterations of a sweep between convex shapes. */
  MAX_ADVANCES: 16,
  /** Corners of a hull's face that take part in clipping. */
  MAX_CORNERS: 12,
  /** The cosine under which two track contacts of a body are kept apart. */
  SAME_GROUND: 0.95,
  /** A body that stays under this speed, in m/s at its rim, for this many ticks falls asleep. */
  SLEEP_SPEED: 0.06,
  SLEEP_TICKS: 40,
  /** Grid levels by size, each for bounds three times those of the last. One more level holds the laden piles. */
  SIZE_LEVELS: 5,
  SMALLEST_LEVEL: 0.22,
  /** Ticks for which a shed member, or a released item, passes through the pile that it left. */
  SHED_TICKS: 60,
  RELEASE_TICKS: 30,
  /** m/s². A magnet's pull, and the extra weight that keeps a cruising body on the road. */
  MAGNET_PULL: 70,
  CRUISE_WEIGHT: 30,
  /** m. How far down a placement looks for the track. */
  PLACE_DEPTH: 60,
  /** m. A trailed body farther than this from its place jumps there. */
  LEASH_SNAP: 3,
} as const;
