// How bodies slow down and come to rest.
#include "physics/solver/contact.wgsl"

// What a body rolls on.
struct Support {
  // The normal impulse of its static contacts.
  load: f32,
  // To the centre of pressure of the heaviest, if that grips; else zero.
  pivot: vec3f,
  spin: vec3f,
}

// Applies rolling resistance, the speed limits and drag. A body that grips is braked about its pivot, so that it stays
// in step with the ground, and can be held on a slope.
fn resist(slot: u32, motion: ptr<function, Motion>, mass: Mass, support: Support) {
  let rolling = motion.angularVelocity - support.spin;
  let axis = unit(rolling);
  let ease = length(mass.inverseInertia * axis);
  let torque = bodies[slot].rollingResistance * max(support.load, 0) * bodies[slot].reach;
  let braking = limited(rolling, torque * ease / (1 + ease * lengthSq(cross(axis, support.pivot)) / mass.inverse));
  let kept = 1 - bodies[slot].drag * DT;
  motion.angularVelocity = limited(motion.angularVelocity - braking, MAX_SPIN) * kept;
  motion.velocity = limited(motion.velocity + cross(braking, support.pivot), MAX_SPEED) * kept;
}

// Writes a step's motion into a body, and returns its still ticks. Only a body that stays still although gravity pulls
// on it is supported, so only such a body counts them, or settles. `before` is its velocity without gravity and the solver.
fn arrive(slot: u32, flags: u32, before: vec3f, motion: Motion, travel: vec3f) -> u32 {
  let body = &bodies[slot];
  var ticks = 0u;
  var kept = 1.0;
  if (!has(flags, FLAG_NEVER_SLEEPS | FLAG_GLIDES | FLAG_CONVEYS)) {
    // Drag is no support.
    let falling = (before + world.gravity * (0.9 * DT)) * (1 - body.drag * DT);
    let supported = dot(motion.velocity - falling, world.gravity) < 0;
    let rimSpeed = length(motion.velocity) + length(motion.angularVelocity) * body.reach;
    let still = (rimSpeed < SLEEP_SPEED) & (length(travel) < SLEEP_SPEED * DT);
    let settles = has(flags, FLAG_SETTLES);
    let starting = !settles & (abs(dot(motion.velocity - before, unit(motion.velocity))) > SLEEP_CHANGE);
    let waits = body.stillTicks >= SLEEP_TICKS - u32(starting);
    ticks = select(0, body.stillTicks + u32(!waits), still & supported);
    body.stillTicks = ticks;
    kept -= select(0, SETTLING, settles & supported & (rimSpeed < SETTLING_SPEED));
  }
  body.velocity = motion.velocity * kept;
  body.angularVelocity = motion.angularVelocity * kept;
  body.travel = travel;
  return ticks;
}

// Friction on a ball that touches the track, changing its velocity by `limit` at most. Two sevenths of the slip is
// what it takes to make a solid ball roll. Returns whether it now grips.
fn rollAlong(motion: ptr<function, Motion>, normal: vec3f, radius: f32, limit: f32) -> bool {
  let arm = normal * -radius;
  let change = limited(flatten(motion.velocity + cross(motion.angularVelocity, arm), normal) * (-2.0 / 7), limit);
  motion.velocity += change;
  motion.angularVelocity += cross(arm, change) * (2.5 / (radius * radius));
  return length(change) < GRIPPING * limit;
}

// A ball that rests a little in the track sweeps as if it were that much smaller, or it would trip over every fold.
fn sunkRadius(radius: f32, sunk: f32) -> f32 {
  return max(radius - sunk, radius / 4);
}
