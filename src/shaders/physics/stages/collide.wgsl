// Stage: collide. Turns each pair of shapes into one contact record, as it stands at their time of impact. There is
// a kernel for each class of pair. Positions are taken from the owner's.
#include "physics/contact.wgsl"
#include "physics/manifold.wgsl"
#include "physics/separation.wgsl"

struct Pair {
  // The shapes.
  owner: u32,
  other: u32,
  // Their rigid bodies, and the flags of those.
  a: u32,
  b: u32,
  flagsA: u32,
  flagsB: u32,
  origin: vec3f,
  // The other shape's position and travel, relative to the owner's.
  apart: vec3f,
  travel: vec3f,
  friction: f32,
  // The rigid bodies' centres of mass.
  centerA: vec3f,
  centerB: vec3f,
}

fn pairOf(owner: u32, other: u32, flags: vec2u) -> Pair {
  let origin = bodies[owner].position;
  let apart = bodies[other].position - origin;
  let travel = bodies[other].travel - bodies[owner].travel;
  let friction = sqrt(bodies[owner].friction * bodies[other].friction);
  var pair = Pair(owner, other, owner, other, flags.x, flags.y, origin, apart, travel, friction, vec3f(0), apart);
  if (has(flags.x | flags.y, FLAG_MEMBER | FLAG_LADEN)) {
    pair.a = rootOf(owner, flags.x);
    pair.b = rootOf(other, flags.y);
    pair.flagsA = bodies[pair.a].flags;
    pair.flagsB = bodies[pair.b].flags;
    pair.centerA = bodies[pair.a].position - origin + centerOffset(pair.a, pair.flagsA);
    pair.centerB = bodies[pair.b].position - origin + centerOffset(pair.b, pair.flagsB);
  }
  return pair;
}

fn pairAt(index: u32) -> Pair {
  let owner = contacts[index].owner;
  let other = contacts[index].b;
  return pairOf(owner, other, vec2u(bodies[owner].flags, bodies[other].flags));
}

fn marginOf(pair: Pair) -> f32 {
  return MARGIN + spinMargin(pair.owner) + spinMargin(pair.other);
}

fn chain(index: u32, side: u32, slot: u32) {
  contacts[index].next[side] = atomicExchange(&ledgers[slot].head, 2 * index + side + 1);
}

// Phantoms and sticky meetings skip the solver. Returns the kind of such a pair, or CONTACT_CLOSING for any other.
fn bypass(index: u32, pair: Pair, sweep: Sweep) -> u32 {
  if (has(pair.flagsA | pair.flagsB, FLAG_PHANTOM)) {
    if (touchTime(sweep) > 1) {
      return CONTACT_NONE;
    }
    let side = u32(has(pair.flagsA, FLAG_PHANTOM));
    let visitor = select(pair.a, pair.b, side == 1);
    chain(index, side, visitor);
    atomicAdd(&ledgers[visitor].news, NEWS_INSIDE);
    return CONTACT_PHANTOM;
  }
  let time = select(touchTime(sweep), sweep.time, sweep.gap < 2 * SLOP);
  let sides = select(vec4u(pair.b, pair.flagsB, pair.a, pair.flagsA), vec4u(pair.a, pair.flagsA, pair.b, pair.flagsB), has(pair.flagsA, FLAG_LOOSE));
  let pile = bodies[sides.z].pile;
  let sticks = (time <= 1) & ((sides.y & (FLAG_LOOSE | FLAG_TETHERED)) == FLAG_LOOSE) & has(sides.w, FLAG_PILE);
  if (sticks && piles[pile].sticky != 0 && piles[pile].count < MAX_MEMBERS) {
    atomicMin(&ledgers[sides.x].claim, claimOf(time, pile));
    return CONTACT_STICKY;
  }
  return CONTACT_CLOSING;
}

fn movingAs(slot: u32) -> Motion {
  return Motion(ledgers[slot].velocity, ledgers[slot].angularVelocity, ledgers[slot].inverseMass, mat3x3f(), vec3f(0));
}

// A body's mass is split among its contacts in proportion to their reduced masses.
fn claimMass(index: u32, pair: Pair, flags: u32, eases: vec2f) {
  let weights = vec2u(ceil(eases * (WEIGHT_POINT / (eases.x + eases.y))));
  contacts[index].weights = weights.x | (weights.y << 16);
  for (var side = 0u; side < 2; side++) {
    let slot = select(pair.b, pair.a, side == 0);
    let both = select(vec2u(weights.y, impactWeights(weights, flags).y), vec2u(weights.x, impactWeights(weights, flags).x), side == 0);
    if (both.x > 0) {
      chain(index, side, slot);
      atomicAdd(&ledgers[slot].weight, both.x);
      if (kindOf(flags) == CONTACT_IMPACT) {
        atomicAdd(&ledgers[slot].impactWeight, both.y);
      }
    }
  }
}

// Returns whether the contact was braced in the last step.
fn resumePair(contact: ptr<function, Manifold>, pair: Pair) -> bool {
  var memory = 0u;
  var side = 1.0;
  for (var tries = 0; (tries < 2) & (memory == 0); tries++) {
    let slots = select(vec2u(pair.other, pair.a), vec2u(pair.owner, pair.b), tries == 0);
    side = select(-1.0, 1.0, tries == 0);
    memory = recall(slots.x, slots.y, contact.normal * side);
  }
  if (memory != 0 && max(bodies[pair.a].born, bodies[pair.b].born) != world.tick) {
    resume(contact, memory, side);
    return (history[memory - 1].normal >> 24) != 0;
  }
  return false;
}

// Notes which body rests on which, and returns the BRACED_ bit of the lower if it is braced. `cpu/brace.ts` says why.
fn brace(pair: Pair, contact: Manifold, flags: u32, wasBraced: bool) -> u32 {
  let fall = dot(contact.normal, unitOr(world.gravity, vec3f(0)));
  if (abs(fall) < BRACE_SLOPE) {
    return 0;
  }
  let lower = select(pair.b, pair.a, fall < 0);
  let stacked = has(marksOf(lower), MARK_STACKED);
  if (stacked || (ledgers[lower].ground & 3) != 0 || ledgers[lower].inverseMass == 0) {
    mark(select(pair.a, pair.b, fall < 0), MARK_RESTS);
  }
  let failing = (kindOf(flags) != CONTACT_LASTING) | (least(contact.gaps) < -BRACE_DEPTH);
  return select(0, select(BRACED_B, BRACED_A, fall < 0), stacked & (failing | wasBraced));
}

fn record(index: u32, pair: Pair, sweep: Sweep, margin: f32, found: Manifold) {
  var contact = found;
  // The piles of two karts would mesh like gears and never part, so they meet as smooth balls do.
  if (has(pair.flagsA & pair.flagsB, FLAG_KART) & has(pair.flagsA | pair.flagsB, FLAG_LADEN)) {
    let arrived = pair.centerB + pair.travel * sweep.time;
    let normal = unitOr(arrived - pair.centerA, sweep.normal);
    contact = pointContact(normal, 0, pair.centerA, sweep.gap + max(-dot(pair.travel, normal), 0) * sweep.time, pair.centerA, arrived);
  }
  var flags = select(u32(CONTACT_NONE), CONTACT_CLOSING, leastGap(sweep) <= margin);
  if ((flags != CONTACT_NONE) & has(pair.flagsA | pair.flagsB, FLAG_PHANTOM | FLAG_PILE)) {
    flags = bypass(index, pair, sweep);
  }
  if (flags == CONTACT_CLOSING) {
    let a = movingAs(pair.a);
    let b = movingAs(pair.b);
    flags = select(CONTACT_NONE, classify(contact, a, b), a.inverseMass + b.inverseMass > 0);
    if (flags != CONTACT_NONE) {
      claimMass(index, pair, flags, vec2f(a.inverseMass, b.inverseMass));
      let wasBraced = kindOf(flags) != CONTACT_IMPACT && resumePair(&contact, pair);
      flags |= brace(pair, contact, flags, wasBraced);
    }
  }
  storeContact(index, pair.a, pair.b, flags, contact);
  if (flags == CONTACT_NONE) {
    atomicAdd(&scratch.counts[COUNT_APART], 1);
  }
}

// For a sweep with a sphere on one side, whose point is on the owner's core.
fn recordPoint(index: u32, pair: Pair, sweep: Sweep, rounding: f32, margin: f32) {
  let point = sweep.point + sweep.normal * (rounding + sweep.gap / 2);
  let gap = sweep.gap + sweep.closing * sweep.time;
  record(index, pair, sweep, margin, pointContact(sweep.normal, pair.friction, point, gap, pair.centerA, pair.centerB + pair.travel * sweep.time));
}

// Takes the pairs of two spheres, and lists all others by class.
@compute @workgroup_size(WORKGROUP)
fn collideSpheres(me: Invocation) {
  for (var index = me.id.x; index < counted(COUNT_PAIRS); index += stride(me)) {
    let owner = contacts[index].owner;
    let other = contacts[index].b;
    let flags = vec2u(bodies[owner].flags, bodies[other].flags);
    let low = min(shapeOf(flags.x), shapeOf(flags.y));
    let high = max(shapeOf(flags.x), shapeOf(flags.y));
    if (high != SHAPE_SPHERE) {
      append(select(u32(LIST_CONVEX_PAIRS), LIST_BALL_PAIRS, (low == SHAPE_SPHERE) & (high != SHAPE_HULL)), index);
      continue;
    }
    let pair = pairOf(owner, other, flags);
    let radius = bodies[owner].rounding;
    recordPoint(index, pair, sweepSpheres(pair.apart, pair.travel, radius + bodies[other].rounding), radius, MARGIN);
  }
}

// A sphere against a capsule or a box.
@compute @workgroup_size(WORKGROUP)
fn collideBalls(me: Invocation) {
  for (var i = me.id.x; i < counted(LIST_BALL_PAIRS); i += stride(me)) {
    let index = listed(LIST_BALL_PAIRS, i);
    let pair = pairAt(index);
    let flipped = shapeOf(bodies[pair.owner].flags) != SHAPE_SPHERE;
    let side = select(1.0, -1.0, flipped);
    let slots = select(vec2u(pair.owner, pair.other), vec2u(pair.other, pair.owner), flipped);
    var sweep = sweepBall(bodies[slots.x].rounding, slots.y, pair.apart * side, pair.travel * side);
    let across = sweep.normal * (sweep.gap + bodies[slots.x].rounding + bodies[slots.y].rounding);
    sweep.point = select(vec3f(0), pair.apart + pair.travel * sweep.time + across, flipped);
    sweep.normal *= side;
    recordPoint(index, pair, sweep, bodies[pair.owner].rounding, marginOf(pair));
  }
}

@compute @workgroup_size(WORKGROUP)
fn collideConvex(me: Invocation) {
  for (var i = me.id.x; i < counted(LIST_CONVEX_PAIRS); i += stride(me)) {
    let index = listed(LIST_CONVEX_PAIRS, i);
    let pair = pairAt(index);
    let a = solidOf(pair.owner, pair.origin);
    let b = solidOf(pair.other, pair.origin);
    let sweep = sweepSolids(a, b, pair.travel);
    let margin = marginOf(pair);
    let passed = pair.travel * sweep.time;
    var spread = emptySpread(sweep.normal, a.orientation);
    if (leastGap(sweep) <= margin) {
      addPoints(&spread, a, moved(b, passed), sweep, margin, 0, true);
    }
    record(index, pair, sweep, margin, spreadContact(sweep.normal, pair.friction, spread.points, pair.centerA, pair.centerB + passed));
  }
}
