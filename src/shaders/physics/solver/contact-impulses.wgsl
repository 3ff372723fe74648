// Loads and stores the impulses of a contact's record. A single point has one load and no twist, and leaving the rest
// alone halves a ball's reads and writes.
#include "physics/solver/contact-rows.wgsl"

fn resultOf(index: u32, many: bool) -> ContactImpulses {
  let record = &constraints[index];
  if (many) {
    return ContactImpulses(record.loads, record.grip);
  }
  return ContactImpulses(vec4f(record.loads.x, 0, 0, 0), vec3f(record.grip.x, record.grip.y, 0));
}

fn guessOf(index: u32, many: bool) -> ContactImpulses {
  let record = &constraints[index];
  if (many) {
    return ContactImpulses(record.guessedLoads, record.guessedGrip);
  }
  return ContactImpulses(vec4f(record.guessedLoads.x, 0, 0, 0), vec3f(record.guessedGrip.x, record.guessedGrip.y, 0));
}

fn storeResult(index: u32, many: bool, result: ContactImpulses) {
  let record = &constraints[index];
  if (many) {
    record.loads = result.loads;
    record.grip = result.grip;
  } else {
    record.loads.x = result.loads.x;
    record.grip.x = result.grip.x;
    record.grip.y = result.grip.y;
  }
}

fn storeGuess(index: u32, manifold: Manifold, guess: ContactImpulses) {
  let record = &constraints[index];
  let wrench = wrenchOf(manifold, guess);
  record.impulse = wrench.impulse;
  if (manifold.many) {
    record.guessedLoads = guess.loads;
    record.guessedGrip = guess.grip;
    record.couple = wrench.couple;
  } else {
    record.guessedLoads.x = guess.loads.x;
    record.guessedGrip.x = guess.grip.x;
    record.guessedGrip.y = guess.grip.y;
  }
}
