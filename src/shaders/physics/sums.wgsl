// Adds up what a body's contacts do to it. The sums are integers, so that the order of its chain cannot matter.
#include "physics/relax.wgsl"

// Displacements are small, and get this many times the resolution of velocities.
const FINE = 16.0;

struct Sums {
  velocity: vec3i,
  angularVelocity: vec3i,
  push: vec3i,
}

fn toFixed(value: vec3f) -> vec3i {
  return vec3i(round(value * FIXED_POINT));
}

fn fromFixed(sum: vec3i) -> vec3f {
  return vec3f(sum) * (1.0 / FIXED_POINT);
}

// The change of a body's motion from one side of a contact, of whose impulses it takes `part`.
fn changeBy(index: u32, side: u32, flags: u32, part: f32, motion: Motion) -> Motion {
  let record = &contacts[index];
  let sign = select(part, -part, side == 0);
  var arm: vec3f;
  if (side == 0) {
    arm = record.armA;
  } else {
    arm = record.armB;
  }
  var couple = vec3f(0);
  if (has(flags, MANY)) {
    couple = record.couple;
  }
  var change = Motion(vec3f(0), vec3f(0), motion.inverseMass, motion.inverseInertia, vec3f(0));
  receive(&change, arm, record.impulse * sign, couple * sign);
  let push = record.push;
  if (push > 0) {
    change.push = record.normal * (sign * push * motion.inverseMass);
  }
  return change;
}

fn addChange(sums: ptr<function, Sums>, change: Motion) {
  sums.velocity += toFixed(change.velocity);
  sums.angularVelocity += toFixed(change.angularVelocity);
  sums.push += toFixed(change.push * FINE);
}

// The body's own velocity, changed by the sums.
fn summed(slot: u32, motion: Motion, sums: Sums) -> Motion {
  let velocity = bodies[slot].velocity + fromFixed(sums.velocity);
  let spin = bodies[slot].angularVelocity + fromFixed(sums.angularVelocity);
  return Motion(velocity, spin, motion.inverseMass, motion.inverseInertia, fromFixed(sums.push) / FINE);
}

fn massOnly(slot: u32) -> Motion {
  let ledger = &ledgers[slot];
  return Motion(vec3f(0), vec3f(0), ledger.inverseMass, symmetric(ledger.moments, ledger.products), vec3f(0));
}
