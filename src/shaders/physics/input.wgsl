// What the CPU sends for a step.
struct World {
  gravity: vec3f,
  tick: u32,
  slotCount: u32,
  kartCount: u32,
  pileCount: u32,
  blastCount: u32,
  sightingCount: u32,
  // One bit for each kart whose magnet is on.
  magnets: vec2u,
  maxBodies: u32,
  maxContacts: u32,
  // The length of `contacts`.
  contactPool: u32,
  maxEvents: u32,
  killHeight: f32,
  impactSpeed: f32,
  // One less than the number of the grid's cells, which is a power of two.
  cellMask: u32,
  // Where the parts of `scratch.words` begin. The tallies of chunks come first.
  blocksAt: u32,
  cellsAt: u32,
  listsAt: u32,
}

// As `KartControls`.
struct Controls {
  steer: f32,
  throttle: f32,
  brake: f32,
  drift: u32,
  pace: f32,
  scale: f32,
  sticky: u32,
  magnet: f32,
  @size(16) held: u32,
}

// A command, flattened by `host/orders.ts`.
struct Order {
  first: vec3f,
  amount: f32,
  second: vec3f,
  op: u32,
  slot: u32,
  other: u32,
}

// Those for one slot are next to each other.
struct Orders {
  count: u32,
  list: array<Order>,
}

struct Blast {
  center: vec3f,
  // The body whose position is the centre, or NONE.
  slot: u32,
  radius: f32,
  speed: f32,
}

// A cast. A ray is a sphere with no rounding.
struct Probe {
  origin: vec3f,
  distance: f32,
  direction: vec3f,
  mask: u32,
  orientation: vec4f,
  core: vec3f,
  rounding: f32,
  reach: f32,
  kind: u32,
  hull: u32,
  ignore: u32,
}
