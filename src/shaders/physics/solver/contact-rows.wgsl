// The response to one contact. For a single point with arms r, the impulse along the normal n is
//
//     j = -(1 + e) vn / (1/m1 + 1/m2 + (r1 × n) · I1⁻¹ (r1 × n) + (r2 × n) · I2⁻¹ (r2 × n))
//
// A contact has six rows, in the frame of its normal n and tangents u and v. Three are pressed: opening along n, and
// tilting about u and v. Three are rubbed: sliding along u and v, and twisting about n. A manifold's points take turns
// at the first three, and Coulomb friction acts on the others at their middle.
#include "physics/solver/contact.wgsl"

struct RowSpeeds {
  pressed: vec3f,
  rubbed: vec3f,
}

// The normal impulse at each point, and the impulses of friction in the rubbed rows.
struct ContactImpulses {
  loads: vec4f,
  grip: vec3f,
}

// The change of the rows' speeds for a unit impulse in each.
struct Response {
  pressed: mat3x3f,
  rubbed: mat3x3f,
  // Of the pressed rows' speeds, for impulses in the rubbed ones.
  mixed: mat3x3f,
}

fn rowSpeeds(manifold: Manifold, a: Motion, b: Motion) -> RowSpeeds {
  let frame = frameOf(manifold.normal);
  let relative = relativeMotion(a, manifold.armA, b, manifold.armB);
  let linear = relative.velocity * frame;
  let angular = relative.angularVelocity * frame;
  return RowSpeeds(vec3f(linear.x, angular.yz), vec3f(linear.yz, angular.x));
}

// Takes the pressed rows' speeds to each point's opening speed. From the other side, it takes loads to those rows.
fn pointRows(manifold: Manifold) -> mat3x4f {
  return mat3x4f(vec4f(1), manifold.vs, -manifold.us);
}

fn openingSpeeds(manifold: Manifold, a: Motion, b: Motion) -> vec4f {
  return pointRows(manifold) * rowSpeeds(manifold, a, b).pressed;
}

// Whether no point closes its gap within the step, at these opening speeds.
fn staysOpen(manifold: Manifold, speeds: vec4f) -> bool {
  return all(speeds + max(manifold.gaps, vec4f(0)) / DT >= vec4f(0));
}

fn wrenchOf(manifold: Manifold, impulses: ContactImpulses) -> Wrench {
  let frame = frameOf(manifold.normal);
  let pressed = impulses.loads * pointRows(manifold);
  return Wrench(frame * vec3f(pressed.x, impulses.grip.xy), frame * vec3f(impulses.grip.z, pressed.yz));
}

fn ownResponse(frame: mat3x3f, arm: vec3f, mass: Mass) -> Response {
  let pressed = mat3x3f(cross(arm, frame[0]), frame[1], frame[2]);
  let rubbed = mat3x3f(cross(arm, frame[1]), cross(arm, frame[2]), frame[0]);
  let turns = mass.inverseInertia * rubbed;
  return Response(
    transpose(pressed) * (mass.inverseInertia * pressed) + symmetric(vec3f(mass.inverse, 0, 0), vec3f(0)),
    transpose(rubbed) * turns + symmetric(vec3f(mass.inverse, mass.inverse, 0), vec3f(0)),
    transpose(pressed) * turns,
  );
}

// Of a static contact.
fn responseOfA(manifold: Manifold, a: Mass) -> Response {
  return ownResponse(frameOf(manifold.normal), manifold.armA, a);
}

fn responseOf(manifold: Manifold, a: Mass, b: Mass) -> Response {
  let first = responseOfA(manifold, a);
  let second = ownResponse(frameOf(manifold.normal), manifold.armB, b);
  return Response(first.pressed + second.pressed, first.rubbed + second.rubbed, first.mixed + second.mixed);
}

// The changes of `loads` that stop every point from closing at `speeds`, by projected Gauss-Seidel.
fn solveNormal(manifold: Manifold, response: mat3x3f, before: vec4f, loads: vec4f) -> vec4f {
  if (!manifold.many) {
    return vec4f(max(-before.x / response[0].x, -loads.x), 0, 0, 0);
  }
  let points = pointRows(manifold);
  let responses = points * (response * transpose(points));
  let masses = -1 / vec4f(responses[0].x, responses[1].y, responses[2].z, responses[3].w);
  var changes = vec4f(0);
  var speeds = before;
  for (var sweep = 0; sweep < MANIFOLD_SWEEPS; sweep++) {
    let x = max(speeds.x * masses.x, -loads.x - changes.x);
    speeds += responses[0] * x;
    let y = max(speeds.y * masses.y, -loads.y - changes.y);
    speeds += responses[1] * y;
    let z = max(speeds.z * masses.z, -loads.z - changes.z);
    speeds += responses[2] * z;
    let w = max(speeds.w * masses.w, -loads.w - changes.w);
    speeds += responses[3] * w;
    changes += vec4f(x, y, z, w);
  }
  return changes;
}

// The change of grip that opposes sliding, and twisting for a manifold, with no more than the loads allow. Sliding is
// given the larger of its two responses in every direction, so that friction at its limit opposes the slip exactly.
fn solveFriction(manifold: Manifold, response: mat3x3f, speeds: vec3f, impulses: ContactImpulses, friction: f32) -> vec3f {
  let limit = friction * max(total(impulses.loads), 0);
  let sliding = (response[0].x + response[1].y) / 2 + length(vec2f((response[0].x - response[1].y) / 2, response[0].y));
  let slide = limited(vec3f(impulses.grip.xy - speeds.xy / sliding, 0), limit).xy - impulses.grip.xy;
  let most = limit * total(sqrt(manifold.us * manifold.us + manifold.vs * manifold.vs)) / 6;
  let twist = impulses.grip.z - (speeds.z + dot(response[2].xy, slide)) / max(response[2].z, 1e-12);
  return vec3f(slide, clamp(twist, -most, most) - impulses.grip.z);
}

fn surfaceSpeeds(index: u32, flags: u32) -> vec3f {
  if (has(flags, CONTACT_CONVEYS)) {
    return vec3f(constraints[index].surfaceVelocity, 0);
  }
  return vec3f(0);
}

// One iteration, from the impulses that gave these speeds. A gap may close within the step, but no further. Friction
// goes both before and after the points: a symmetric sweep is what keeps the solver's momentum stable.
fn solveContact(index: u32, flags: u32, manifold: Manifold, response: Response, before: RowSpeeds, start: ContactImpulses) -> ContactImpulses {
  let friction = constraints[index].friction;
  var impulses = start;
  var speeds = before;
  speeds.rubbed += surfaceSpeeds(index, flags);
  if (friction > 0) {
    let change = solveFriction(manifold, response.rubbed, speeds.rubbed, impulses, friction);
    impulses.grip += change;
    speeds = RowSpeeds(speeds.pressed + response.mixed * change, speeds.rubbed + response.rubbed * change);
  }
  let points = pointRows(manifold);
  let changes = solveNormal(manifold, response.pressed, points * speeds.pressed + max(manifold.gaps, vec4f(0)) / DT, impulses.loads);
  impulses.loads += changes;
  if (friction > 0) {
    impulses.grip += solveFriction(manifold, response.rubbed, speeds.rubbed + (changes * points) * response.mixed, impulses, friction);
  }
  return impulses;
}

fn handOver(index: u32, wrench: Wrench) {
  constraints[index].impulse = wrench.impulse;
  constraints[index].couple = wrench.couple;
}
