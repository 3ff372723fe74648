// How bodies slow down and fall asleep.
#include "physics/contact.wgsl"

// Applies the speed limits, drag, and rolling resistance under the track's normal impulse `load`.
fn resist(slot: u32, motion: ptr<function, Motion>, load: f32, reach: f32) {
  let spin = limited(motion.angularVelocity, MAX_SPIN);
  let kept = 1 - bodies[slot].drag * DT;
  let torque = bodies[slot].rollingResistance * max(load, 0) * reach;
  let braking = torque * length(motion.inverseInertia * spin) / max(lengthSq(spin), 1e-12);
  motion.angularVelocity = spin * (kept * max(1 - braking, 0));
  motion.velocity = limited(motion.velocity, MAX_SPEED) * kept;
}

// Writes a step's motion into a body. Only one that stays still although gravity pulls on it is supported, so only
// such a body sleeps.
fn arrive(slot: u32, flags: u32, before: vec3f, motion: Motion, travel: vec3f, reach: f32) {
  let body = &bodies[slot];
  var asleep = false;
  if (!has(flags, FLAG_NEVER_SLEEPS)) {
    // Drag is no support.
    let falling = (before + world.gravity * (0.9 * DT)) * (1 - body.drag * DT);
    let supported = dot(motion.velocity - falling, world.gravity) < 0;
    let rimSpeed = length(motion.velocity) + length(motion.angularVelocity) * reach;
    let still = (rimSpeed < SLEEP_SPEED) & (length(travel) < SLEEP_SPEED * DT);
    let calm = select(0, select(body.calm, 0, has(flags, FLAG_ASLEEP)) + 1, still & supported & !has(flags, FLAG_CRUISING));
    asleep = calm >= SLEEP_TICKS;
    body.calm = calm;
    body.flags = withBits(flags, FLAG_ASLEEP, asleep);
  }
  body.velocity = select(motion.velocity, vec3f(0), asleep);
  body.angularVelocity = select(motion.angularVelocity, vec3f(0), asleep);
  body.travel = select(travel, vec3f(0), asleep);
}

// Friction on a ball that touches the track, changing its velocity by `limit` at most. Two sevenths of the slip is
// what it takes to make a solid ball roll.
fn rollAlong(motion: ptr<function, Motion>, normal: vec3f, radius: f32, limit: f32) {
  let arm = normal * -radius;
  let change = limited(flatten(motion.velocity + cross(motion.angularVelocity, arm), normal) * (-2.0 / 7), limit);
  motion.velocity += change;
  motion.angularVelocity += cross(arm, change) * (2.5 / (radius * radius));
}

// A ball that rests a little in the track sweeps as if it were that much smaller, or it would trip over every fold.
fn sunkRadius(radius: f32, sunk: f32) -> f32 {
  return max(radius - sunk, radius / 4);
}
