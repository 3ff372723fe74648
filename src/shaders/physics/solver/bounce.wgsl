// Restitution, before gravity and the solver. A body takes part in one bounce a round, its earliest, with its whole
// mass and its current velocity. Each bounce is therefore that of a lone pair, and an elastic one keeps energy exactly.
#include "physics/solver/contact-rows.wgsl"

// Where a body's bounces have left it at the start of the step, had it always had the motion that it has now.
fn shiftOf(slot: u32) -> Motion {
  if (slot == NONE) {
    return Motion();
  }
  return Motion(solverBodies[slot].shift, solverBodies[slot].twist);
}

fn shiftedGaps(manifold: Manifold, a: u32, b: u32) -> vec4f {
  return manifold.gaps + openingSpeeds(manifold, shiftOf(a), shiftOf(b));
}

// A contact as the bounces so far have left it.
struct Approach {
  // At each point.
  gaps: vec4f,
  speeds: vec4f,
  // What gravity will add to the approach in the whole step. Between two falling bodies it is nothing.
  falling: f32,
  // When the first point that is fast enough to bounce arrives, or later than 1.
  time: f32,
}

fn approachOf(index: u32, flags: u32, manifold: Manifold) -> Approach {
  let a = constraints[index].a;
  let b = constraints[index].b;
  let gaps = shiftedGaps(manifold, a, b);
  let speeds = -openingSpeeds(manifold, motionOf(a), motionOf(b));
  var falling = dot(world.gravity, manifold.normal) * DT;
  var earliest = solverBodies[a].bounceTime;
  if (kindOf(flags) == CONTACT_PAIR) {
    falling = 0;
    earliest = max(earliest, solverBodies[b].bounceTime);
  }
  let times = max(gaps / (max(speeds + falling, vec4f(1e-3)) * DT), vec4f(earliest));
  return Approach(gaps, speeds, falling, least(select(vec4f(2), times, speeds >= vec4f(BOUNCE_SPEED))));
}

fn fastest(approach: Approach) -> f32 {
  return -least(-approach.speeds);
}

// Reorders the slots anew for each round but the first. In any one order, two piles that meet at several places at once
// may each prefer another of those contacts, so that none bounces.
fn shuffled(slots: vec2u) -> vec2u {
  return (slots & vec2u(0xffff0000)) | ((slots * (1 + 2 * phase.round * world.tick * 40503)) & vec2u(0xffff));
}

// An impact's claim on each of its bodies: the round, then how early it is, then what is on the other side.
fn claimsOf(index: u32, flags: u32) -> vec2u {
  let record = &constraints[index];
  let others = select(shuffled(record.shapes.yx), vec2u(~(record.rankAndMaterial & 0xffff)), kindOf(flags) == CONTACT_STATIC);
  return vec2u(((phase.round + 1) << 29) | ((flags >> CONTACT_URGENCY_SHIFT) << 24)) | (~others & vec2u(0xffffff));
}

fn claimOn(slot: u32) -> u32 {
  return atomicLoad(&solverBodies[slot].impactClaim);
}

@compute @workgroup_size(WORKGROUP)
fn claimImpacts(me: Invocation) {
  let counts = contactCounts();
  let count = select(0, counts.y, phase.round == 0 || counted(COUNT_CLAIMS + phase.round - 1) > 0);
  for (var i = me.id.x; i < count; i += stride(me)) {
    let index = contactIndex(i, counts);
    let record = &constraints[index];
    var flags = record.flags;
    let paired = kindOf(flags) == CONTACT_PAIR;
    // Nothing has changed for a contact unless one of its bodies had an impact in the last round.
    if (!isTouch(flags) || (max(claimOn(record.a), claimOn(select(record.a, record.b, paired))) >> 29) < phase.round) {
      continue;
    }
    let approach = approachOf(index, flags, loadManifold(index, flags));
    if (approach.time <= 1) {
      flags = (flags % (1 << CONTACT_URGENCY_SHIFT)) | CONTACT_DUE | (u32(31 - 31 * approach.time) << CONTACT_URGENCY_SHIFT);
      record.flags = flags;
      record.impactSpeed = max(record.impactSpeed, fastest(approach));
      let claims = claimsOf(index, flags);
      atomicMax(&solverBodies[record.a].impactClaim, claims.x);
      if (paired) {
        atomicMax(&solverBodies[record.b].impactClaim, claims.y);
      }
      atomicStore(&scratch.counts[COUNT_CLAIMS + phase.round], 1);
    }
  }
}

// Stops the points that arrive first, then gives back the restitution's share of that again. The loads are first scaled
// to where they leave the least kinetic energy, so that doubling them can never add any.
fn bounceImpulses(index: u32, manifold: Manifold, response: Response, approach: Approach) -> ContactImpulses {
  let record = &constraints[index];
  let arrives = approach.gaps - max(approach.speeds + approach.falling, vec4f(0)) * (approach.time * DT) < vec4f(SLOP);
  // A step's velocity is that of its middle. Bouncing the velocity of the moment of impact keeps the energy exact.
  let speeds = approach.speeds + approach.falling * (approach.time + 0.5);
  let stopping = solveNormal(manifold, response.pressed, select(vec4f(1e9), -speeds, arrives), vec4f(0));
  let pressed = stopping * pointRows(manifold);
  let stiffness = dot(pressed, response.pressed * pressed);
  let scale = select(0, (1 + record.restitution) * max(dot(stopping, speeds), 0) / max(stiffness, 1e-20), stiffness > 1e-20);
  let loads = stopping * scale;
  let before = rowSpeeds(manifold, motionOf(record.a), motionOf(record.b)).rubbed + surfaceSpeeds(index, record.flags);
  let slip = before + (pressed * scale) * response.mixed;
  return ContactImpulses(loads, solveFriction(manifold, response.rubbed, slip, ContactImpulses(loads, vec3f(0)), record.friction));
}

fn takeBounce(slot: u32, change: Motion, time: f32) {
  let body = &solverBodies[slot];
  storeMotion(slot, changed(motionOf(slot), change, 1));
  body.shift -= change.velocity * (time * DT);
  body.twist -= change.angularVelocity * (time * DT);
  body.bounceTime = time;
  body.firstBounceTime = min(body.firstBounceTime, time);
}

@compute @workgroup_size(WORKGROUP)
fn bounce(me: Invocation) {
  let counts = contactCounts();
  let count = select(0, counts.y, counted(COUNT_CLAIMS + phase.round) > 0);
  for (var i = me.id.x; i < count; i += stride(me)) {
    let index = contactIndex(i, counts);
    let record = &constraints[index];
    let flags = record.flags;
    if (!has(flags, CONTACT_DUE)) {
      continue;
    }
    let paired = kindOf(flags) == CONTACT_PAIR;
    let claims = claimsOf(index, flags);
    let wins = claimOn(record.a) == claims.x && (!paired || claimOn(record.b) == claims.y);
    let bounces = select(0u, select(u32(CONTACT_BOUNCED), CONTACT_REBOUNCED, has(flags, CONTACT_BOUNCED)), wins);
    record.flags = withBits(flags, CONTACT_DUE, false) | bounces;
    if (wins) {
      let manifold = loadManifold(index, flags);
      let approach = approachOf(index, flags, manifold);
      let massA = massOf(record.a, 1);
      let massB = massOf(record.b, 1);
      let impulses = bounceImpulses(index, manifold, responseOf(manifold, massA, massB), approach);
      let wrench = wrenchOf(manifold, impulses);
      record.bounceImpulse += total(impulses.loads);
      takeBounce(record.a, changed(Motion(), changeOf(massA, manifold.armA, wrench), -1), approach.time);
      if (paired) {
        takeBounce(record.b, changeOf(massB, manifold.armB, wrench), approach.time);
      }
    }
  }
}
