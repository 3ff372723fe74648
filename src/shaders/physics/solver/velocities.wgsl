// The velocity solver: projected Jacobi with mass splitting, accelerated by Nesterov's momentum, so that a load crosses
// n contacts in about n iterations rather than n². Every impulse is equal and opposite.
//
// An iteration has two halves. Each constraint between movable bodies solves itself from their velocities, and hands
// over a guess at its next result. Each body then sums what it was handed, and its static contacts have the last word.
#include "physics/solver/contact-impulses.wgsl"

// The share of the last change that goes into the next guess. The last guess is the result itself.
fn momentum() -> f32 {
  return select(world.momentum, 0, phase.last != 0);
}

fn splitResponse(index: u32, flags: u32, manifold: Manifold, a: u32, b: u32) -> Response {
  let parts = partsOf(index, vec2u(a, b));
  var massA = isotropicMassOf(a, parts.x);
  var massB = isotropicMassOf(b, parts.y);
  if (!has(flags, CONTACT_ISOTROPIC)) {
    massA = massOf(a, parts.x);
    massB = massOf(b, parts.y);
  }
  return responseOf(manifold, massA, massB);
}

@compute @workgroup_size(WORKGROUP)
fn solveContacts(me: Invocation) {
  let roster = rosterOf(LIST_PRESSED, LIST_SLACK);
  for (var i = me.id.x; i < roster.count; i += stride(me)) {
    let index = rostered(roster, i);
    let flags = constraints[index].flags;
    let a = constraints[index].a;
    let b = constraints[index].b;
    let manifold = loadManifold(index, flags);
    let speeds = rowSpeeds(manifold, motionOf(a), motionOf(b));
    if (!has(flags, CONTACT_ENGAGED) & staysOpen(manifold, pointRows(manifold) * speeds.pressed)) {
      continue;
    }
    let last = resultOf(index, manifold.many);
    let solved = solveContact(index, flags, manifold, splitResponse(index, flags, manifold, a, b), speeds, guessOf(index, manifold.many));
    let next = ContactImpulses(solved.loads + (solved.loads - last.loads) * momentum(), solved.grip + (solved.grip - last.grip) * momentum());
    storeResult(index, manifold.many, solved);
    storeGuess(index, manifold, next);
    engage(index, flags);
  }
}

// Returns the change of the body's motion.
fn solveStatic(index: u32, flags: u32, mass: Mass, motion: Motion) -> Motion {
  let manifold = loadManifold(index, flags);
  let speeds = rowSpeeds(manifold, motion, motionOf(constraints[index].b));
  let last = resultOf(index, manifold.many);
  let solved = solveContact(index, flags, manifold, responseOfA(manifold, mass), speeds, last);
  storeResult(index, manifold.many, solved);
  return changeOf(mass, manifold.armA, wrenchOf(manifold, ContactImpulses(last.loads - solved.loads, last.grip - solved.grip)));
}

// Gives a body the motion of its base and of what its engaged chain hands it. Its static contacts then have the last
// word, which goes into its base.
fn solveBody(slot: u32, mass: Mass, start: Motion, sweeps: i32) -> Motion {
  var velocity = Sum();
  var spin = Sum();
  for (var link = firstEngaged(slot); link != 0; link = nextEngaged(link)) {
    let change = handedBy(link, mass);
    velocity = plus(velocity, change.velocity);
    spin = plus(spin, change.angularVelocity);
  }
  var base = start;
  var motion = changed(base, Motion(valueOf(velocity), valueOf(spin)), 1);
  let statics = firstStatic(slot);
  var moved = true;
  for (var sweep = 0; (sweep < sweeps) & moved; sweep++) {
    let before = motion;
    for (var link = statics; link != 0; link = nextLink(link)) {
      let flags = constraints[linkedRecord(link)].flags;
      if (!has(flags, CONTACT_DEFERRED)) {
        let change = solveStatic(linkedRecord(link), flags, mass, motion);
        motion = changed(motion, change, 1);
        base = changed(base, change, 1);
      }
    }
    moved = distance(motion.velocity, before.velocity) + distance(motion.angularVelocity, before.angularVelocity) > STATIC_TOLERANCE;
  }
  storeMotion(slot, motion);
  return base;
}

fn storeBase(slot: u32, base: Motion) {
  solverBodies[slot].baseVelocity = base.velocity;
  solverBodies[slot].baseSpin = base.angularVelocity;
}

// The first iteration's first half, which starts from each body's bounces, gravity and remembered loads. A body with
// static contacts alone needs no other body's result, so it is solved in the last iteration only.
@compute @workgroup_size(WORKGROUP)
fn startBodies(me: Invocation) {
  let busy = counted(LIST_BUSY);
  for (var i = me.id.x; i < busy; i += stride(me)) {
    let slot = listed(LIST_BUSY, i);
    let mass = massOf(slot, 1);
    if (mass.inverse == 0) {
      continue;
    }
    var base = motionOf(slot);
    solverBodies[slot].bouncedVelocity = base.velocity;
    base.velocity += world.gravity * DT;
    for (var link = firstStatic(slot); link != 0; link = nextLink(link)) {
      base = changed(base, handedBy(link | TWISTS, mass), 1);
    }
    if (firstPair(slot) != 0) {
      base = solveBody(slot, mass, base, 1);
    }
    storeBase(slot, base);
  }
}

@compute @workgroup_size(WORKGROUP)
fn solveBodies(me: Invocation) {
  let roster = bodyRoster();
  for (var i = me.id.x; i < roster.count; i += stride(me)) {
    let slot = rostered(roster, i);
    let mass = massOf(slot, 1);
    if (mass.inverse == 0) {
      continue;
    }
    let start = Motion(solverBodies[slot].baseVelocity, solverBodies[slot].baseSpin);
    let base = solveBody(slot, mass, start, select(1, STATIC_SWEEPS, phase.last != 0));
    if ((i < roster.split) & (phase.last == 0)) {
      storeBase(slot, base);
    }
  }
}
