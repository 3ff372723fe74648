// A contact's manifold in registers: making one from points, and loading and storing it.
#include "physics/solver/solver-body.wgsl"

struct Manifold {
  normal: vec3f,
  armA: vec3f,
  armB: vec3f,
  // Whether it has four points. With one, `gaps` repeats its gap.
  many: bool,
  // The points' offsets from the middle, along the tangents.
  us: vec4f,
  vs: vec4f,
  gaps: vec4f,
}

// The normal, and two tangents whose cross product it is.
fn frameOf(normal: vec3f) -> mat3x3f {
  let u = normalize(cross(normal, select(UP, AHEAD, abs(normal.y) > 0.6)));
  return mat3x3f(normal, u, cross(normal, u));
}

// `centerA` and `centerB` are the centres of mass at the moment for which the point was found.
fn pointManifold(normal: vec3f, point: vec3f, gap: f32, centerA: vec3f, centerB: vec3f) -> Manifold {
  return Manifold(normal, point - centerA, point - centerB, false, vec4f(0), vec4f(0), vec4f(gap));
}

fn patchManifold(normal: vec3f, points: mat4x4f, centerA: vec3f, centerB: vec3f) -> Manifold {
  let middle = (points * vec4f(0.25)).xyz;
  let gaps = transpose(points)[3];
  let spots = mat4x3f(points[0].xyz - middle, points[1].xyz - middle, points[2].xyz - middle, points[3].xyz - middle);
  let sizes = vec4f(lengthSq(spots[0]), lengthSq(spots[1]), lengthSq(spots[2]), lengthSq(spots[3]));
  var manifold = pointManifold(normal, middle, least(gaps), centerA, centerB);
  if (any(sizes >= vec4f(1e-6))) {
    let frame = frameOf(normal);
    manifold.many = true;
    manifold.us = frame[1] * spots;
    manifold.vs = frame[2] * spots;
    manifold.gaps = gaps;
  }
  return manifold;
}

fn loadManifold(index: u32, flags: u32) -> Manifold {
  let record = &constraints[index];
  var manifold = Manifold(record.normal, record.arms[0], record.arms[1], false, vec4f(0), vec4f(0), vec4f(record.gaps.x));
  if (has(flags, CONTACT_MANY)) {
    manifold.many = true;
    manifold.us = record.us;
    manifold.vs = record.vs;
    manifold.gaps = record.gaps;
  }
  return manifold;
}

fn storeManifold(index: u32, a: u32, b: u32, kind: u32, manifold: Manifold) {
  let record = &constraints[index];
  record.normal = manifold.normal;
  record.flags = kind | select(0u, CONTACT_MANY, manifold.many);
  record.arms[0] = manifold.armA;
  record.a = a;
  record.arms[1] = manifold.armB;
  record.b = b;
  record.gaps = manifold.gaps;
  record.impactSpeed = 0;
  record.bounceImpulse = 0;
  if (manifold.many) {
    record.us = manifold.us;
    record.vs = manifold.vs;
  }
}

// Whether the solver takes a record as a contact.
fn isTouch(flags: u32) -> bool {
  return (kindOf(flags) == CONTACT_PAIR) | (kindOf(flags) == CONTACT_STATIC);
}

// How far the position solver is to part two shapes that the velocities would leave `endGap` apart. It allows no new
// overlap beyond the slop, and takes back a part of what there was.
fn pushWanted(startGap: f32, endGap: f32) -> f32 {
  let depth = max(-startGap - SLOP, 0);
  return min(depth * PUSH_FRACTION, MAX_PUSH) - depth - SLOP - endGap;
}

// The same, where one body bears the other. A heavy load sinks while the velocity solver takes it up. It is lifted back
// slowly, or it would spring clear and fall again, unless it has sunk deep.
fn liftWanted(endGap: f32) -> f32 {
  let depth = -endGap - SLOP;
  return min(depth, depth * LIFT_FRACTION) + max(depth - LIFT_DEPTH, 0) * PUSH_FRACTION;
}
