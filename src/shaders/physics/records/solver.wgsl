// The solver's records.

// A rigid body as the solver sees it. A pile is one.
struct SolverBody {
  // As the solver has it so far.
  velocity: vec3f,
  // Zero for a body that constraints cannot move.
  inverseMass: f32,
  angularVelocity: vec3f,
  // The sum of its constraints' claims on its mass.
  weight: atomic<u32>,
  // The inverse of its inertia tensor, in the world frame.
  moments: vec3f,
  // The chain of its joints and of its contacts with movable bodies.
  pairs: atomic<u32>,
  products: vec3f,
  // The chain of its static contacts: those with the track, and with bodies that cannot be pushed.
  statics: atomic<u32>,
  // After its bounces, its gravity and its static contacts so far, before any other constraint.
  baseVelocity: vec3f,
  // The most urgent of its impacts in the current round of bounces.
  impactClaim: atomic<u32>,
  baseSpin: vec3f,
  // When in the step it last bounced.
  bounceTime: f32,
  // A body is moved at its final velocity throughout the step. These make up for its travel before each bounce.
  shift: vec3f,
  // When in the step it first bounced; 1 if it has not.
  firstBounceTime: f32,
  twist: vec3f,
  // The chain of those of its `pairs` that have pushed in this step.
  engaged: atomic<u32>,
  // After its bounces alone.
  bouncedVelocity: vec3f,
  // The position solver's displacement and rotation, which never reach a velocity.
  push: vec3f,
  pushTwist: vec3f,
}

// The record of a pair of shapes, or of a body and a patch of track. A joint borrows one, to reach its bodies the same
// way. The broad phase keeps a pair of neighbours in `next`, and then fills in `shapes`.
struct ContactConstraint {
  // From each centre of mass to the middle of the contact. A body reads the first 64 bytes alone.
  arms: mat2x3f,
  // What b is handed, about the middle. a is handed the opposite.
  impulse: vec3f,
  // Its CONTACT_ kind and bits.
  flags: u32,
  // The next link in the engaged chains of a and of b.
  nextEngaged: vec2u,
  // The rigid bodies: a member's pile stands in for it. In a static contact, a is the movable one. The track is NONE.
  a: u32,
  b: u32,
  // From a to b.
  normal: vec3f,
  // The position solver's impulse along the normal.
  push: f32,
  couple: vec3f,
  friction: f32,
  // For each point: its gap at the start of the step, and its offset from the middle along each tangent.
  gaps: vec4f,
  us: vec4f,
  vs: vec4f,
  // The solver's last result, and its guess at the next. See `ContactImpulses`.
  loads: vec4f,
  guessedLoads: vec4f,
  grip: vec3f,
  restitution: f32,
  guessedGrip: vec3f,
  // Its claim on a's mass, and above that on b's.
  weights: u32,
  // The next link in the chains of a and of b.
  next: vec2u,
  shapes: vec2u,
  // Of b's surface over a's, along the contact's tangents.
  surfaceVelocity: vec2f,
  // The fastest approach that would have closed a gap in this step, and the sum of its bounces' impulses.
  impactSpeed: f32,
  bounceImpulse: f32,
  // The least gap before any bounce, and how fast the middle was opening as the solver began.
  startGap: f32,
  startSpeed: f32,
  // How far the position solver is to move the bodies apart.
  wantedPush: f32,
  // A static contact's place in its chain in the low half, and the track's material in the high half.
  rankAndMaterial: u32,
}

// What a body keeps of a contact, to start the next step's solve with.
struct CachedImpulse {
  impulse: vec3f,
  // Names the pair of shapes, or the direction of the patch of track.
  key: u32,
  // About a's centre of mass.
  torque: vec3f,
  // The square of the impulse's length.
  load: f32,
  // From a's centre of mass to b's, as the solver had it.
  offset: vec3f,
}

struct Joint {
  // In each body's own frame, or in the world's while the joint is new.
  anchorA: vec3f,
  a: u32,
  anchorB: vec3f,
  // NONE for the world.
  b: u32,
  // In b's frame.
  axis: vec3f,
  kind: u32,
  // a's orientation in b's frame when they were tied.
  rest: vec4f,
  // The solver's last result: what b receives at its anchor.
  impulse: vec3f,
  state: u32,
  couple: vec3f,
  // The angle, travel or length. An angle goes on past a full turn.
  position: f32,
  // The part of the anchors' relative velocity, along the joint's axes, that comes from their curved paths.
  curvature: vec3f,
  breakForce: f32,
  limits: vec2f,
  motorSpeed: f32,
  motorMax: f32,
  generation: u32,
}
