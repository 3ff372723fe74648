// What passes from stage to stage within a step. A link holds an index plus one, so that zero ends a chain.

// A box around everywhere that a body can be in this step.
struct Bounds {
  center: vec3f,
  // Its level, or UNFILED; DORMANT; and from bit 4, the next body in its cell.
  link: u32,
  // Its half extents and the radius of a sphere around the same, as `packSizes` leaves them.
  sizes: vec2u,
}

const UNFILED = 7u;
// Asleep, or fixed and still. Two such bodies are no pair.
const DORMANT = 8u;

fn isFiled(link: u32) -> bool {
  return link != UNFILED;
}

// Each is rounded up to the top half of its float, so that a search reads six words a body.
fn packSizes(sizes: vec4f) -> vec2u {
  let halves = (bitcast<vec4u>(sizes) + 0xffff) >> vec4u(16);
  return halves.xy | (halves.zw << vec2u(16));
}

fn unpackSizes(packed: vec2u) -> vec4f {
  return bitcast<vec4f>(vec4u(packed << vec2u(16), packed & vec2u(0xffff0000)));
}

fn sizesOf(given: Bounds) -> vec4f {
  return unpackSizes(given.sizes);
}

// What a step notes about a body. Only a body with a mark has anything here to clear.
struct BodyStatus {
  // Where its path first and last bent, from its start, and then when in the step.
  firstBend: vec4f,
  bend: vec4f,
  // How far a moving fixed body carries it after stopping it.
  carry: vec3f,
  // The bits of the fraction of the step that it must give up.
  timeLost: atomic<u32>,
  marks: atomic<u32>,
  // Pairs that its shape owns.
  owned: atomic<u32>,
  // In the union-find forest of islands.
  parent: atomic<u32>,
  // The last tick in which the sleeping island that is named for this slot was woken.
  wakeTick: atomic<u32>,
  // The earliest pile to touch a loose body, or zero.
  claim: atomic<u32>,
  // A link in the chain of loose bodies that a pile has claimed, which starts at its sticky body.
  joiner: atomic<u32>,
  // EVENT_ bits, and why it was spent.
  events: atomic<u32>,
  cause: u32,
  // Its hardest knock.
  impactSpeed: f32,
  impactImpulse: f32,
  impactMaterial: u32,
  // How deep a ball is in the track.
  sunk: f32,
  // For a deflected body, the head of its chain of pairs: `solverBodies` would be its sweep's ninth storage buffer.
  pairs: u32,
}

// It may touch another body.
const MARK_PAIRED = 1u;
// It is on the list of bodies that go through the solver.
const MARK_BUSY = 2u;
const MARK_JOINTED = 4u;
// A laden pile near another.
const MARK_NEAR_PILE = 8u;
// It is near a body that its groups exclude.
const MARK_EXCLUDED = 16u;
const MARK_NEAR_FIXED = 32u;
// It is near, or jointed to, a body that moves and cannot be pushed.
const MARK_DRIVEN = 64u;
// It is the root of an island that must stay awake.
const MARK_RESTLESS = 128u;
// It is on the list of deflected bodies.
const MARK_DEFLECTED = 256u;
// It was asleep when its bounds were taken.
const MARK_WOKEN = 512u;

// The extremes of the bodies on a level of the grid, as `ordered` floats.
struct Extremes {
  size: atomic<u32>,
  below: atomic<u32>,
  above: atomic<u32>,
}

struct Level {
  // The largest half extent on it, cells per metre, and the range of its centres' heights.
  size: f32,
  density: f32,
  low: f32,
  high: f32,
}

struct Grid {
  levels: array<Level, LEVELS>,
  // One bit for each level that has bodies.
  populated: u32,
  // A link to the first body in each cell, and then as many words for `blocks.wgsl`.
  cells: array<u32>,
}

// The same memory while it is being filled. Queries read it as the above, since an atomic load can cost a write.
struct OpenGrid {
  levels: array<Level, LEVELS>,
  populated: u32,
  cells: array<atomic<u32>>,
}

struct Scratch {
  // The bounding spheres of the fixed bodies that this step's orders have moved or removed.
  departed: array<vec4f, MAX_DEPARTED>,
  // From here to the lists, a step starts with zeros.
  counts: array<atomic<u32>, COUNTS>,
  extremes: array<Extremes, LEVELS>,
  words: array<atomic<u32>>,
}
