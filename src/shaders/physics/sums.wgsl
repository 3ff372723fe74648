// Adds up what a body's contacts do to it. The sums are integers, so that their order cannot matter.
#include "physics/relax.wgsl"

// Displacements are small, and get this many times the resolution of velocities.
const FINE = 16.0;

fn toFixed(value: vec3f) -> vec3i {
  return vec3i(round(value * FIXED_POINT));
}

fn fromFixed(sum: vec3i) -> vec3f {
  return vec3f(sum) * (1.0 / FIXED_POINT);
}

fn massOnly(slot: u32) -> Motion {
  let ledger = &ledgers[slot];
  return Motion(vec3f(0), vec3f(0), ledger.inverseMass, symmetric(ledger.moments, ledger.products), vec3f(0));
}

// The change of a body's motion from an impulse at `arm` and a couple.
fn changeOf(mass: Motion, arm: vec3f, impulse: vec3f, couple: vec3f) -> Motion {
  var change = Motion(vec3f(0), vec3f(0), mass.inverseMass, mass.inverseInertia, vec3f(0));
  receive(&change, arm, impulse, couple);
  return change;
}

fn addSum(slot: u32, first: u32, value: vec3f) {
  let sum = toFixed(value);
  atomicAdd(&ledgers[slot].changes[first], sum.x);
  atomicAdd(&ledgers[slot].changes[first + 1], sum.y);
  atomicAdd(&ledgers[slot].changes[first + 2], sum.z);
}

fn takeSum(slot: u32, first: u32) -> vec3f {
  let changes = &ledgers[slot].changes;
  return fromFixed(vec3i(atomicExchange(&changes[first], 0), atomicExchange(&changes[first + 1], 0), atomicExchange(&changes[first + 2], 0)));
}

// Hands both bodies `parts` of a contact's impulse, couple and push, to be gathered.
fn handOver(slots: vec2u, a: Motion, b: Motion, parts: vec2f, contact: Manifold) {
  let changeA = changeOf(a, contact.armA, contact.impulse * -parts.x, contact.couple * -parts.x);
  let changeB = changeOf(b, contact.armB, contact.impulse * parts.y, contact.couple * parts.y);
  addSum(slots.x, 0, changeA.velocity);
  addSum(slots.x, 3, changeA.angularVelocity);
  addSum(slots.y, 0, changeB.velocity);
  addSum(slots.y, 3, changeB.angularVelocity);
  if (contact.push != 0) {
    addSum(slots.x, 6, contact.normal * (-FINE * contact.push * parts.x * a.inverseMass));
    addSum(slots.y, 6, contact.normal * (FINE * contact.push * parts.y * b.inverseMass));
  }
  atomicOr(&ledgers[slots.x].marks, MARK_CHANGED);
  atomicOr(&ledgers[slots.y].marks, MARK_CHANGED);
}

fn takeChanges(slot: u32, motion: ptr<function, Motion>) {
  motion.velocity += takeSum(slot, 0);
  motion.angularVelocity += takeSum(slot, 3);
  motion.push += takeSum(slot, 6) / FINE;
}

fn isSolved(flags: u32) -> bool {
  return (kindOf(flags) != CONTACT_NONE) & (kindOf(flags) <= CONTACT_IMPACT);
}
