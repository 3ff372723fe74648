// The records that pass from stage to stage. A link holds an index plus one, so that zero ends a chain.

// A box around everywhere that a body can be in this step.
struct Bounds {
  center: vec3f,
  // Its level, or UNFILED; DORMANT; and from bit 4, the next body in its cell.
  link: u32,
  half: vec3f,
  // `half` and the radius of a sphere around the same, as four bytes, so that a search reads five words a body.
  // Until it is filed, that radius as a float.
  size: u32,
}

const UNFILED = 7u;
const DORMANT = 8u;

fn isFiled(link: u32) -> bool {
  return link != UNFILED;
}

// What a step notes about a body. Only a body with a mark has anything here to clear.
struct Ledger {
  // Its motion as the solver sees it. The mass is infinite for a body that contacts cannot move in this step.
  velocity: vec3f,
  inverseMass: f32,
  angularVelocity: vec3f,
  marks: atomic<u32>,
  // A displacement beside velocity, out of overlaps.
  push: vec3f,
  // Its contacts with other bodies: links to twice the index, plus one where it is `b`.
  head: atomic<u32>,
  // The inverse of its inertia tensor, in the world frame.
  moments: vec3f,
  // The sum of its contacts' claims on its mass, and the same for impacts alone.
  weight: atomic<u32>,
  products: vec3f,
  impactWeight: atomic<u32>,
  // A displacement for the travel before a bounce, and when in the step it first bounces.
  shift: vec3f,
  bendTime: f32,
  // The start of the last straight leg of its path, and when it got there.
  detour: vec3f,
  detourTime: f32,
  // The earliest pile to touch a loose object, or kart to touch a hazard.
  claim: atomic<u32>,
  // For a sticky body, the chain of objects that it has claimed; for one of those, the next.
  joiner: atomic<u32>,
  // The chains of what it remembers of this step and of the last.
  memories: atomic<u32>,
  oldMemories: u32,
  // Its contacts with the track: four times the first one's index, plus their number.
  ground: u32,
  // Pairs that its shape owns.
  owned: atomic<u32>,
  // How deep a ball is in the track.
  sunk: f32,
  // NEWS_ bits, and NEWS_INSIDE times the number of phantoms that it is in.
  news: atomic<u32>,
  impactSpeed: f32,
  impactMaterial: u32,
  // The bits of the fraction of its detour's last leg that it must give up.
  overshoot: atomic<u32>,
  // What its contacts have changed since it last gathered: velocity, spin and push, in fixed point.
  changes: array<atomic<i32>, 9>,
}

// It may touch another body.
const MARK_PAIRED = 1u;
const MARK_WOKEN = 2u;
// It is on the list of bodies that go through the solver.
const MARK_BUSY = 4u;
// A hazard near a kart, or a laden pile near another.
const MARK_NEAR = 8u;
const MARK_REMEMBERS = 16u;
// It lies on a body that the track holds up: in this step, and in the last.
const MARK_RESTS = 32u;
const MARK_STACKED = 64u;
// It has changes to gather; or contacts with the track that one pass does not settle.
const MARK_CHANGED = 128u;
const MARK_UNSETTLED = 256u;
// It has a detour.
const MARK_STRAYED = 512u;

// One record for a pair of shapes, or for a body and a patch of track. The search fills in `owner` and `b` alone,
// and before that keeps a pair of neighbours in `next`.
struct Contact {
  // From a to b.
  normal: vec3f,
  // See `contact.wgsl`.
  flags: u32,
  // From each centre of mass to the middle of the contact. A member's pile stands in for it.
  armA: vec3f,
  a: u32,
  armB: vec3f,
  // Against the track, the material.
  b: u32,
  // What b has received so far, about the middle. a has received the opposite.
  impulse: vec3f,
  // The impulse that moves positions apart, and never reaches a velocity.
  push: f32,
  couple: vec3f,
  friction: f32,
  // For each point: its gap at the start of the step, its normal impulse, and its place as two half floats.
  gaps: vec4f,
  loads: vec4f,
  spots: vec4u,
  // The next contact of a and of b.
  next: array<u32, 2>,
  // Its claim on a's mass, and above that on b's.
  weights: u32,
  // The slot of the shape that found it.
  owner: u32,
}

// What is kept of a contact to start the next step's solve. The torque is about its owner's centre of mass.
struct Memory {
  partner: u32,
  next: u32,
  // Four signed bytes: the normal, and whether it was braced.
  normal: u32,
  impulse: array<f32, 3>,
  torque: array<f32, 3>,
}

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

struct Scratch {
  // The bounds of bodies that have left their place since the last binning.
  departed: array<Bounds, MAX_DEPARTED>,
  departures: atomic<u32>,
  // From here to the lists, a step starts with zeros.
  counts: array<atomic<u32>, COUNTS>,
  extremes: array<Extremes, LEVELS>,
  levels: array<Level, LEVELS>,
  // One bit for each level that has bodies.
  populated: u32,
  words: array<atomic<u32>>,
}
