// Carries each busy body through the step at its solved velocity (semi-implicit Euler), sweeping it against the track
// and bouncing at each time of impact.
#include "physics/continuous/resistance.wgsl"
#include "physics/continuous/rotation.wgsl"
#include "physics/mass.wgsl"
#include "physics/mesh/touches.wgsl"
#include "physics/mesh/track-cast.wgsl"
#include "physics/query/spend.wgsl"

fn hitTrack(slot: u32, flags: u32, motion: ptr<function, Motion>, place: vec3f, hit: TrackHit, time: f32) {
  let status = &statuses[slot];
  let material = materialAt(hit.material);
  let radius = bodies[slot].rounding;
  let before = motion.velocity;
  // A step's velocity is that of its middle. Bouncing the velocity of the moment of impact keeps the energy exact.
  let arriving = before + world.gravity * select(0, (time - 0.5) * DT, firstStatic(slot) == 0);
  let approach = -dot(arriving, hit.normal);
  let glides = has(flags, FLAG_GLIDES);
  let lands = glides & !material.wall & (hit.normal.y > STEEPEST_GROUND);
  let bounces = (approach >= BOUNCE_SPEED) & !lands;
  let restitution = min(bodies[slot].restitution, material.restitution);
  var normal = hit.normal;
  if (bounces & !glides & isPlainBall(flags)) {
    normal = bounceNormal(place, radius, arriving, restitution, hit.normal);
  }
  motion.velocity -= normal * select(0, (1 + restitution) * min(dot(arriving, normal), 0), bounces);
  motion.velocity += hit.normal * max(-dot(motion.velocity, hit.normal), 0);
  let change = distance(motion.velocity, before);
  if (approach > status.impactSpeed) {
    status.impactSpeed = approach;
    status.impactImpulse = change / solverBodies[slot].inverseMass;
    status.impactMaterial = hit.material;
  }
  if (isPlainBall(flags)) {
    rollAlong(motion, hit.normal, radius, trackFriction(slot, flags, hit.material) * change);
  }
}

// Returns the displacement of the body's centre of mass, and notes its bends.
fn journey(slot: u32, flags: u32, motion: ptr<function, Motion>) -> vec3f {
  let status = &statuses[slot];
  let position = bodies[slot].position;
  // A shape that is no ball has met the track through its contacts. A small ball inside it is its safety net.
  let radius = sunkRadius(select(innerRadius(slot, flags) / 2, ballRadius(slot, flags), rollsAsBall(flags)), status.sunk);
  status.bend = vec4f(bodies[slot].travel, 1) * fract(solverBodies[slot].firstBounceTime);
  status.firstBend = status.bend;
  var aside = solverBodies[slot].shift + solverBodies[slot].push;
  var travelled = vec3f(0);
  var time = 0.0;
  for (var i = 0; i < MAX_REBOUNDS; i++) {
    let leg = aside + motion.velocity * DT;
    var hit = TrackHit(false, 1 - time, UP, 0);
    if (meetsTrack(slot) & (length(leg) > GRAZE)) {
      hit = sweepTrack(BallPath(position + travelled, leg, 1 - time, radius, radius - GRAZE, GRAZE));
    }
    travelled += leg * hit.distance;
    if (!hit.found) {
      break;
    }
    time += hit.distance;
    hitTrack(slot, flags, motion, position + travelled, hit, time);
    aside += hit.normal * max(-dot(aside, hit.normal), 0);
    status.bend = vec4f(travelled, time);
    status.firstBend = select(status.firstBend, status.bend, (status.firstBend.w == 0) | (status.firstBend.w > time));
  }
  return travelled;
}

fn turn(slot: u32, flags: u32, spin: vec3f) -> vec3f {
  let body = &bodies[slot];
  var rotation = Rotation(turned(body.orientation, spin, DT), spin);
  let tumbles = !rollsAsBall(flags) & (lengthSq(spin) >= 1e-4);
  if (tumbles) {
    rotation = spinFreely(Rotation(body.orientation, spin), localInertia(slot, flags));
  }
  // The spin turns with the body here, so that its energy stays as it is.
  let correction = turned(IDENTITY, solverBodies[slot].twist + solverBodies[slot].pushTwist, 1);
  body.orientation = compose(correction, rotation.orientation);
  return select(rotation.spin, rotate(correction, rotation.spin), tumbles);
}

// Whether a body could have passed through another: one for which it has no contact, a fixed one that it met while
// turning, or any that it met while whirling. The pile of a sticky body is too wide for the first.
fn isDeflected(slot: u32, flags: u32, travelled: vec3f, spin: vec3f) -> bool {
  let marks = marksOf(slot);
  let nearFixed = has(marks, MARK_NEAR_FIXED);
  let safe = innerRadius(slot, flags) * SAFE_STRAY;
  let slips = length(travelled) > safe && (nearFixed || (firstPair(slot) != 0 && whirls(slot, flags, spin)));
  return (distance(travelled, bodies[slot].travel) > safe) | (nearFixed & has(marks, MARK_DRIVEN)) | slips;
}

fn supportOf(slot: u32) -> Support {
  var support = Support();
  var heaviest = 0.0;
  for (var link = select(0, firstStatic(slot), bodies[slot].rollingResistance > 0); link != 0; link = nextLink(link)) {
    let record = &constraints[linkedRecord(link)];
    let load = total(record.loads);
    support.load += load;
    if (load > heaviest) {
      let manifold = loadManifold(linkedRecord(link), record.flags);
      let pressure = frameOf(manifold.normal) * vec3f(0, dot(record.loads, manifold.us), dot(record.loads, manifold.vs)) / load;
      support.pivot = select(vec3f(0), manifold.armA + pressure, length(record.grip.xy) < GRIPPING * record.friction * load);
      support.spin = motionOf(record.b).angularVelocity;
      heaviest = load;
    }
  }
  return support;
}

fn moveSolved(slot: u32, flags: u32) {
  let body = &bodies[slot];
  let status = &statuses[slot];
  var motion = motionOf(slot);
  resist(slot, &motion, massOf(slot, 1), supportOf(slot));
  let travelled = journey(slot, flags, &motion);
  if (isDeflected(slot, flags, travelled, motion.angularVelocity)) {
    atomicStore(&status.timeLost, 0);
    status.carry = vec3f(0);
    status.pairs = firstPair(slot);
    mark(slot, MARK_DEFLECTED);
    append(LIST_DEFLECTED, slot);
  }
  let offset = centerOffset(slot, flags);
  motion.angularVelocity = turn(slot, flags, motion.angularVelocity);
  let travel = travelled + (offset - centerOffset(slot, flags));
  body.position += travel;
  if (has(marksOf(slot), MARK_DRIVEN)) {
    body.stillTicks = 0;
  }
  if (arrive(slot, flags, solverBodies[slot].bouncedVelocity, motion, travel) < SLEEP_TICKS) {
    keepAwake(slot);
  }
  if (status.impactSpeed >= world.impactSpeed) {
    atomicOr(&status.events, EVENT_IMPACT);
  }
}

@compute @workgroup_size(WORKGROUP)
fn integrate(me: Invocation) {
  let busy = counted(LIST_BUSY);
  for (var i = me.id.x; i < busy; i += stride(me)) {
    let slot = listed(LIST_BUSY, i);
    let body = &bodies[slot];
    let flags = body.flags;
    if (solverBodies[slot].inverseMass > 0) {
      moveSolved(slot, flags);
    } else {
      body.position += body.travel;
      body.orientation = turned(body.orientation, body.angularVelocity, DT);
    }
    let below = (body.position.y < world.killHeight) & !has(flags, FLAG_UPRIGHT | FLAG_KINEMATIC);
    if (below && (body.inverseMass > 0 || isMoving(slot))) {
      spend(slot, CAUSE_LOST);
    }
  }
}
