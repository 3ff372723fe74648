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
  /** Shapes that overlap along an edge by less than this share of their thickness are no pair. At 0, a stack of cubes has four times the contacts. */
  SLIVER: 0.03,
  /** m/s. A slower approach does not bounce. */
  BOUNCE_SPEED: 1,
  /** The bounces that a body can take in a step, 7 at most. With fewer, more impacts wait for the next step. */
  BOUNCE_ROUNDS: 4,
  /** An impact that the rounds did not reach waits if it is at least this lively. A duller one is just stopped. */
  DEFERRED_RESTITUTION: 0.5,
  /** Nor does it wait if it has bounced twice, between masses that differ by more than this factor. */
  PINCH_RATIO: 40,
  /** m/s. An impulse that changed an approach by more is an impact, and replaying it would give energy back. */
  LASTING_SPEED: 0.5,
  /** Iterations of the velocity solver for each of a world's `passes`. A stack's stiffness grows with their square. */
  ITERATIONS_PER_PASS: 4,
  /** A step that mostly holds new bodies has no loads to start from, and iterates this many times as long. At 1, a new wall dips. */
  COLD_START: 16,
  /** The solver's momentum is 1 less this over its iterations. Less, and deep stacks ring; more, and they sag. */
  MOMENTUM_DECAY: 2.4,
  /** Sweeps over a manifold's four points within an iteration. Fewer, and stacks of crates topple. */
  MANIFOLD_SWEEPS: 4,
  /** Sweeps over a body's static contacts in the last iteration. Fewer, and a wedged body creeps. */
  STATIC_SWEEPS: 4,
  /** m/s and rad/s. A sweep that changes a body's motion by no more than this is the last. */
  STATIC_TOLERANCE: 0.000001,
  /** Friction under this share of its limit grips. */
  GRIPPING: 0.999,
  /** The loads that a body remembers. A contact is remembered if either of its bodies has room for it. */
  CACHED_IMPULSES: 6,
  /** How far two stacked bodies may shift, as a share of the shorter arm, before the solver sees it. At 0, towers buckle. */
  OFFSET_SLACK: 0.04,
  /** Likewise, how far a corner may lift and still bear a load. At 0, a heavy crate rocks itself off a light one. */
  GAP_SLACK: 0.01,
  /** The fraction of an overlap that one step removes. Near 1, heaps shiver. */
  PUSH_FRACTION: 0.6,
  /** One body bears another, and is not pushed down, from this vertical part of their normal and this many times the lighter one's weight. */
  BEARING_SLOPE: 0.5,
  BEARING_LOAD: 20,
  /** A step lifts a borne body by this fraction of its overlap, down to this many metres. Above 0.03, it hops for ever. */
  LIFT_FRACTION: 0.02,
  LIFT_DEPTH: 0.05,
  /** The position solver splits a mass into this share of the parts that could never overshoot. Under 0.5, it diverges. */
  PUSH_SPLIT: 0.6,
  /** m and rad. The most of an old error that one constraint corrects at a time. */
  MAX_PUSH: 0.1,
  MAX_PUSH_TWIST: 0.2,
  /** A joint that is breaking pulls with this many times its `breakForce` at most. */
  BREAK_RESERVE: 1.05,
  /** m/s and rad/s. They bound the work of a sweep. */
  MAX_SPEED: 400,
  MAX_SPIN: 1000,
  /** rad. Rotation is followed in parts no larger than this. More, and a spinning rod loses its wobble. */
  MAX_TURN: 0.25,
  /** A body's mass is split among its constraints by whole weights, of which a pair has this many, so that their order cannot matter. */
  WEIGHT_POINT: 4096,
  /** A claim on a body holds its time within the step, in this many parts, above the index of the claimant. */
  CLAIM_POINT: 60000,
  /** When the pairs do not all fit, the most that one shape keeps. */
  MAX_OWNED: 16,
  /** Fixed bodies that can leave their places in one step before every sleeper is woken, and not just their neighbours. */
  MAX_DEPARTED: 128,
  /** Contacts with the track per body: a floor and two walls. */
  MAX_GROUND: 3,
  /** Distinct track features that a ball can touch at once. */
  MAX_TOUCHES: 6,
  /** Track hits per body per step. The rest of the step's travel is then given up. */
  MAX_REBOUNDS: 5,
  /** Iterations of a sweep between convex shapes, and of one along two routes. */
  MAX_ADVANCES: 16,
  MAX_ROUTE_ADVANCES: 96,
  /** A body that strays from its expected path by more than this share of its inner radius is swept again. */
  SAFE_STRAY: 0.5,
  /** A whirling shape meets another as a ball when its centre is within this share of its inner radius. Under 0.5, a sweep stops it short of that. */
  WHIRLED_IN: 0.6,
  /** Corners of a hull's face that take part in clipping. */
  MAX_CORNERS: 12,
  /** The cosine under which two track contacts of a body are kept apart. */
  SAME_GROUND: 0.95,
  /** The least upward part of a normal on which a gliding body lands. */
  STEEPEST_GROUND: 0.45,
  /** An island whose bodies all stay under this speed, in m/s at their rims, for this many ticks falls asleep. */
  SLEEP_SPEED: 0.02,
  SLEEP_TICKS: 40,
  /** m/s. The last of those ticks must change a body's speed by less than this, or it is only slow to start. */
  SLEEP_CHANGE: 0.00005,
  /** A body that settles loses this share of its motion in a step, while its rim is slower than this many m/s. */
  SETTLING: 0.1,
  SETTLING_SPEED: 0.06,
  /** Grid levels by size, each for bounds three times those of the last. Laden piles and phantoms have two more. */
  SIZE_LEVELS: 5,
  SMALLEST_LEVEL: 0.22,
  /** Ticks for which a shed member passes through the pile that it left. */
  SHED_TICKS: 60,
  /** m. How far down a placement looks for the track. */
  PLACE_DEPTH: 60,
} as const;
