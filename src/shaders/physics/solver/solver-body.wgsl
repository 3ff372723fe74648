// A rigid body in the solver's registers.
#include "physics/solver/engaged.wgsl"

struct Motion {
  velocity: vec3f,
  angularVelocity: vec3f,
}

struct Mass {
  inverse: f32,
  inverseInertia: mat3x3f,
}

// An impulse at some point, and a couple.
struct Wrench {
  impulse: vec3f,
  couple: vec3f,
}

// NONE is the world, which stands still.
fn motionOf(slot: u32) -> Motion {
  if (slot == NONE) {
    return Motion();
  }
  return Motion(solverBodies[slot].velocity, solverBodies[slot].angularVelocity);
}

fn storeMotion(slot: u32, motion: Motion) {
  solverBodies[slot].velocity = motion.velocity;
  solverBodies[slot].angularVelocity = motion.angularVelocity;
}

// Of one of `parts` equal parts of a body.
fn massOf(slot: u32, parts: f32) -> Mass {
  if (slot == NONE) {
    return Mass();
  }
  let body = &solverBodies[slot];
  return Mass(body.inverseMass * parts, symmetric(body.moments * parts, body.products * parts));
}

// Whether a body is as hard to turn about any axis, as a ball or a cube is.
fn isIsotropic(slot: u32) -> bool {
  let moments = solverBodies[slot].moments;
  return largest(abs(moments - moments.x) + abs(solverBodies[slot].products)) <= 1e-5 * moments.x;
}

// `massOf` for such a body, from two words.
fn isotropicMassOf(slot: u32, parts: f32) -> Mass {
  return Mass(solverBodies[slot].inverseMass * parts, symmetric(vec3f(solverBodies[slot].moments.x * parts), vec3f(0)));
}

// The change of a body's motion from a wrench at `arm`.
fn changeOf(mass: Mass, arm: vec3f, wrench: Wrench) -> Motion {
  return Motion(wrench.impulse * mass.inverse, mass.inverseInertia * (cross(arm, wrench.impulse) + wrench.couple));
}

// `motion` plus `times` a change.
fn changed(motion: Motion, change: Motion, times: f32) -> Motion {
  return Motion(motion.velocity + change.velocity * times, motion.angularVelocity + change.angularVelocity * times);
}

// The motion of b against a, at the ends of their arms.
fn relativeMotion(a: Motion, armA: vec3f, b: Motion, armB: vec3f) -> Motion {
  let velocity = b.velocity + cross(b.angularVelocity, armB) - a.velocity - cross(a.angularVelocity, armA);
  return Motion(velocity, b.angularVelocity - a.angularVelocity);
}

// Mass splitting (Tonge, Benevolenski and Voroshilov, 2012): constraints are solved side by side, each with a share of
// each body's mass, so that together they cannot overshoot. A share is in proportion to the constraint's reduced mass.
fn claimMass(index: u32, slots: vec2u, inverseMasses: vec2f) {
  let weights = vec2u(ceil(inverseMasses * (WEIGHT_POINT / (inverseMasses.x + inverseMasses.y))));
  constraints[index].weights = weights.x | (weights.y << 16);
  for (var side = 0; side < 2; side++) {
    if (weights[side] > 0) {
      atomicAdd(&solverBodies[slots[side]].weight, weights[side]);
    }
  }
}

// Into how many parts a record sees the masses of its bodies split. A side with no claim may be NONE.
fn partsOf(index: u32, slots: vec2u) -> vec2f {
  let weights = (vec2u(constraints[index].weights) >> vec2u(0, 16)) & vec2u(0xffff);
  let claimed = select(vec2u(0), slots, weights > vec2u(0));
  let totals = vec2u(atomicLoad(&solverBodies[claimed.x].weight), atomicLoad(&solverBodies[claimed.y].weight));
  return select(vec2f(1), vec2f(totals) / vec2f(max(weights, vec2u(1))), weights > vec2u(0));
}

// The change of a body's motion from the wrench that a record on its engaged chain hands it.
fn handedBy(link: u32, mass: Mass) -> Motion {
  let record = &constraints[linkedRecord(link)];
  var wrench = Wrench(record.impulse, vec3f(0));
  if (has(link, TWISTS)) {
    wrench.couple = record.couple;
  }
  return changed(Motion(), changeOf(mass, record.arms[linkedSide(link)], wrench), select(-1.0, 1.0, linkedSide(link) == 1));
}

const FIXED_POINT = 1 << 22;

// A sum in fixed point, so that the order of a chain cannot matter. It has two words, because a heavy load hands a
// light body thousands of metres a second, which its support takes back.
struct Sum {
  whole: vec3f,
  fraction: vec3i,
}

// Floats from 2 to 4 are a `FIXED_POINT`th apart, so adding 3 leaves a fraction in the low bits with no conversion.
fn plus(sum: Sum, value: vec3f) -> Sum {
  let whole = round(value);
  return Sum(sum.whole + whole, sum.fraction + (bitcast<vec3i>((value - whole) + 3) - bitcast<i32>(3.0f)));
}

fn valueOf(sum: Sum) -> vec3f {
  return sum.whole + vec3f(sum.fraction) * (1.0 / FIXED_POINT);
}
