// Stage: move. Carries each listed body through the step at its solved velocity (semi-implicit Euler), sweeping it
// against the track and bouncing at each time of impact.
#include "physics/leash.wgsl"
#include "physics/mass.wgsl"
#include "physics/relax.wgsl"
#include "physics/rest.wgsl"
#include "physics/touches.wgsl"
#include "physics/track-cast.wgsl"

fn hitTrack(slot: u32, flags: u32, motion: ptr<function, Motion>, place: vec3f, hit: TrackHit, time: f32) {
  let ledger = &ledgers[slot];
  let material = materialAt(hit.material);
  let radius = bodies[slot].rounding;
  let before = motion.velocity;
  // A step's velocity is that of its middle. Bouncing the velocity of the moment of impact keeps the energy exact.
  let arriving = before + world.gravity * select(0, (time - 0.5) * DT, (ledger.ground & 3) == 0);
  let approach = -dot(arriving, hit.normal);
  ledger.impactMaterial = select(ledger.impactMaterial, hit.material, approach > ledger.impactSpeed);
  ledger.impactSpeed = max(ledger.impactSpeed, approach);
  let driven = has(flags, FLAG_KART | FLAG_CRUISING);
  let lands = driven & !material.wall & (hit.normal.y > STEEPEST_GROUND);
  let bounces = (approach >= BOUNCE_SPEED) & !lands;
  let restitution = min(bodies[slot].restitution, material.restitution);
  var normal = hit.normal;
  if (bounces & !driven & isPlainBall(flags)) {
    normal = bounceNormal(place, radius, arriving, restitution, hit.normal);
  }
  motion.velocity -= normal * select(0, (1 + restitution) * min(dot(arriving, normal), 0), bounces);
  motion.velocity += hit.normal * max(-dot(motion.velocity, hit.normal), 0);
  if (isPlainBall(flags)) {
    rollAlong(motion, hit.normal, radius, trackFriction(slot, flags, hit.material) * distance(motion.velocity, before));
  }
}

// A body's displacement, and where and when its last straight leg began.
struct Journey {
  travelled: vec3f,
  bend: vec3f,
  bendTime: f32,
}

fn journey(slot: u32, flags: u32, motion: ptr<function, Motion>) -> Journey {
  let ledger = &ledgers[slot];
  let position = bodies[slot].position;
  // A shape that is no ball has met the track through its contacts. A small ball inside it is its safety net.
  let radius = sunkRadius(select(innerRadius(slot, flags) / 2, ballRadius(slot, flags), rollsAsBall(flags)), ledger.sunk);
  let bendTime = fract(ledger.bendTime);
  var result = Journey(vec3f(0), bodies[slot].travel * bendTime, bendTime);
  var aside = ledger.shift + motion.push;
  var time = 0.0;
  for (var i = 0; i < MAX_REBOUNDS; i++) {
    let leg = aside + motion.velocity * DT;
    var hit = TrackHit(false, 1 - time, UP, 0);
    if (meetsTrack(slot)) {
      hit = sweepTrack(BallPath(position + result.travelled, leg, 1 - time, radius, radius - GRAZE, GRAZE));
    }
    result.travelled += leg * hit.distance;
    if (!hit.found) {
      break;
    }
    time += hit.distance;
    hitTrack(slot, flags, motion, position + result.travelled, hit, time);
    aside += hit.normal * max(-dot(aside, hit.normal), 0);
    result.bend = result.travelled;
    result.bendTime = time;
  }
  return result;
}

// A free body keeps its angular momentum L, so its spin I⁻¹L changes as it turns. The turn uses the midpoint's.
fn turn(slot: u32, flags: u32, motion: ptr<function, Motion>) {
  let orientation = bodies[slot].orientation;
  let spin = motion.angularVelocity;
  var middle = spin;
  if (!rollsAsBall(flags) & (lengthSq(spin) >= 1e-12)) {
    let inertia = localInertia(slot, flags);
    let inverse = invert(inertia);
    let momentum = rotate(orientation, inertia * unrotate(orientation, spin));
    var end = spin;
    for (var i = 0; i < 3; i++) {
      middle = end;
      let then = turned(orientation, middle, select(DT / 2, DT, i == 2));
      end = rotate(then, inverse * unrotate(then, momentum));
    }
    // What error is left must not add energy.
    motion.angularVelocity = end * min(1, sqrt(dot(spin, momentum) / max(dot(end, momentum), 1e-30)));
  }
  bodies[slot].orientation = turned(orientation, middle, DT);
}

fn moveSolved(slot: u32, flags: u32) {
  let body = &bodies[slot];
  let ledger = &ledgers[slot];
  let onTrack = groundOf(slot);
  var load = 0.0;
  for (var index = onTrack.x; index < onTrack.y; index++) {
    load += dot(contacts[index].impulse, contacts[index].normal);
  }
  var motion = motionOf(slot, 1);
  resist(slot, &motion, load, body.reach);
  let path = journey(slot, flags, &motion);
  // A body that has strayed this far could pass through another.
  if (!has(flags, FLAG_PILE) & (distance(path.travelled, body.travel) > innerRadius(slot, flags) / 2)) {
    ledger.detour = path.bend - path.travelled;
    ledger.detourTime = path.bendTime;
    atomicStore(&ledger.overshoot, 0);
    mark(slot, MARK_STRAYED);
    append(LIST_DETOURS, slot);
  }
  let offset = centerOffset(slot, flags);
  turn(slot, flags, &motion);
  let travel = path.travelled + (offset - centerOffset(slot, flags));
  body.position += travel;
  arrive(slot, flags, body.velocity, motion, travel, body.reach);
  if (ledger.impactSpeed >= world.impactSpeed) {
    atomicOr(&ledger.news, NEWS_IMPACT);
  }
}

// Returns the news of a body that is spent by it.
fn moveBody(slot: u32, flags: u32) -> u32 {
  let body = &bodies[slot];
  let claim = atomicLoad(&ledgers[slot].claim);
  if (has(flags, FLAG_HAZARD) & (claim != NONE)) {
    body.position += body.travel * select(claimTime(claim), 0, claim == CLASH);
    return select(u32(NEWS_HIT), NEWS_CLASH, claim == CLASH);
  }
  if (ledgers[slot].inverseMass > 0) {
    moveSolved(slot, flags);
  } else {
    body.position += body.travel;
    body.orientation = turned(body.orientation, body.angularVelocity, DT);
    if (has(flags, FLAG_TETHERED)) {
      body.position = leashEnd(slot);
    }
  }
  return select(0u, NEWS_LOST, (body.position.y < world.killHeight) & !has(flags, FLAG_KART | FLAG_TETHERED));
}

@compute @workgroup_size(WORKGROUP)
fn moveBodies(me: Invocation) {
  for (var i = me.id.x; i < counted(LIST_BUSY); i += stride(me)) {
    let slot = listed(LIST_BUSY, i);
    let news = moveBody(slot, bodies[slot].flags);
    if (news != 0) {
      bodies[slot].flags |= FLAG_SPENT;
      atomicOr(&ledgers[slot].news, news);
      depart(slot);
    }
  }
}
