// One body slot. The renderer draws straight from an array of these.
struct Body {
  // The centre of its own shape, in the world, also while it is part of a pile.
  position: vec3f,
  // FLAG_ bits, and the SHAPE_ kind under SHAPE_MASK. Zero for a free slot.
  flags: u32,
  orientation: vec4f,
  // Of its centre of mass; for a sticky body, of its pile's.
  velocity: vec3f,
  // Of its own shape alone. Zero for a body that nothing moves.
  inverseMass: f32,
  angularVelocity: vec3f,
  // How far the shape reaches from `position`.
  reach: f32,
  // The shape is this core, thickened by `rounding`: a point, a segment along y, or a box. For a hull, its bounds.
  core: vec3f,
  rounding: f32,
  // How far the last step moved it. Draw it at `position - (1 - alpha) * travel`.
  travel: vec3f,
  look: u32,
  friction: f32,
  restitution: f32,
  rollingResistance: f32,
  drag: f32,
  // The layer in the low half, the mask in the high half.
  layers: u32,
  // The slot's generation in the low half, the hull's index in the high half.
  identity: u32,
  // The pile that it gathers (FLAG_PILE), belongs to (FLAG_MEMBER) or passes through (`spareUntil`), or the kart
  // that it trails (FLAG_TETHERED). Kart k has pile k.
  pile: u32,
  // The tick until which it passes through `pile`.
  spareUntil: u32,
  // The tick of its spawning.
  born: u32,
  // Ticks spent almost still. For a member of a kart's pile, the ticks left of its roll to a seat.
  calm: u32,
  // Thrust in newtons for a loose object; cruising speed under FLAG_CRUISING.
  drive: f32,
  // The distance at which it trails.
  leash: f32,
}

fn isLive(flags: u32) -> bool {
  return (flags & (FLAG_ALIVE | FLAG_SPENT)) == FLAG_ALIVE;
}
