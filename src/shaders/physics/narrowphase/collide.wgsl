// Turns each pair of shapes into one contact record, as it stands at their time of impact. There is a kernel for each
// class of pair. Positions are taken from the first shape's.
#include "physics/narrowphase/manifold.wgsl"
#include "physics/narrowphase/separation.wgsl"
#include "physics/solver/contact.wgsl"

struct Pair {
  shapes: vec2u,
  // Their rigid bodies, and the flags of those.
  a: u32,
  b: u32,
  flagsA: u32,
  flagsB: u32,
  origin: vec3f,
  // The second shape's position and travel, relative to the first's.
  apart: vec3f,
  travel: vec3f,
  // The rigid bodies' centres of mass.
  centerA: vec3f,
  centerB: vec3f,
}

fn pairAt(index: u32) -> Pair {
  let shapes = constraints[index].shapes;
  let flags = vec2u(bodies[shapes.x].flags, bodies[shapes.y].flags);
  let origin = bodies[shapes.x].position;
  let apart = bodies[shapes.y].position - origin;
  let travel = bodies[shapes.y].travel - bodies[shapes.x].travel;
  var pair = Pair(shapes, shapes.x, shapes.y, flags.x, flags.y, origin, apart, travel, vec3f(0), apart);
  if (has(flags.x | flags.y, FLAG_MEMBER | FLAG_LADEN)) {
    pair.a = rootOf(shapes.x, flags.x);
    pair.b = rootOf(shapes.y, flags.y);
    pair.flagsA = bodies[pair.a].flags;
    pair.flagsB = bodies[pair.b].flags;
    pair.centerA = bodies[pair.a].position - origin + centerOffset(pair.a, pair.flagsA);
    pair.centerB = bodies[pair.b].position - origin + centerOffset(pair.b, pair.flagsB);
  }
  return pair;
}

fn marginOf(pair: Pair) -> f32 {
  return MARGIN + spinMargin(pair.shapes.x) + spinMargin(pair.shapes.y);
}

// Lets a pile claim a loose body that it touches in this step, and returns whether it did.
fn sticks(pair: Pair, sweep: Sweep) -> bool {
  let time = select(touchTime(sweep), sweep.time, sweep.gap < 2 * SLOP);
  let sides = select(vec4u(pair.b, pair.flagsB, pair.a, pair.flagsA), vec4u(pair.a, pair.flagsA, pair.b, pair.flagsB), has(pair.flagsA, FLAG_LOOSE));
  let loose = ((sides.y & (FLAG_LOOSE | FLAG_KINEMATIC)) == FLAG_LOOSE) & !has(marksOf(sides.x), MARK_JOINTED);
  let pile = bodies[sides.z].pile;
  if ((time <= 1) && loose && has(sides.w, FLAG_PILE) && piles[pile].sticky != 0 && piles[pile].count < MAX_MEMBERS) {
    atomicMax(&statuses[sides.x].claim, claimOf(time, pile));
    return true;
  }
  return false;
}

fn surfaceVelocityOf(slot: u32) -> vec3f {
  return rotate(bodies[slot].orientation, bodies[slot].surfaceVelocity);
}

fn addContact(index: u32, pair: Pair, sweep: Sweep, margin: f32, found: Manifold) {
  let record = &constraints[index];
  let near = leastGap(sweep) <= margin;
  record.flags = CONTACT_NONE;
  if (!near) {
    atomicAdd(&scratch.counts[COUNT_APART], 1);
  }
  if (!near || (has(pair.flagsA | pair.flagsB, FLAG_PILE) && sticks(pair, sweep))) {
    return;
  }
  var manifold = found;
  var friction = sqrt(bodies[pair.shapes.x].friction * bodies[pair.shapes.y].friction);
  // The piles of two upright bodies would mesh like gears and never part, so they meet as smooth balls do.
  if (has(pair.flagsA & pair.flagsB, FLAG_UPRIGHT) & has(pair.flagsA | pair.flagsB, FLAG_LADEN)) {
    let arrived = pair.centerB + pair.travel * sweep.time;
    let normal = unitOr(arrived - pair.centerA, sweep.normal);
    manifold = pointManifold(normal, pair.centerA, sweep.gap + max(-dot(pair.travel, normal), 0) * sweep.time, pair.centerA, arrived);
    friction = 0;
  }
  let inverseMasses = vec2f(solverBodies[pair.a].inverseMass, solverBodies[pair.b].inverseMass);
  let shapeFlags = vec2u(bodies[pair.shapes.x].flags, bodies[pair.shapes.y].flags);
  let conveys = has(shapeFlags.x | shapeFlags.y, FLAG_CONVEYS);
  let round = (shapeOf(shapeFlags.x) == SHAPE_SPHERE) | (shapeOf(shapeFlags.y) == SHAPE_SPHERE);
  let kind = select(u32(CONTACT_PAIR), CONTACT_STATIC, inverseMasses.y == 0);
  storeManifold(index, pair.a, pair.b, kind | select(0u, CONTACT_CONVEYS, conveys) | select(0u, CONTACT_ROUND, round), manifold);
  record.friction = friction;
  record.restitution = min(bodies[pair.a].restitution, bodies[pair.b].restitution);
  if (conveys) {
    record.surfaceVelocity = ((surfaceVelocityOf(pair.shapes.y) - surfaceVelocityOf(pair.shapes.x)) * frameOf(manifold.normal)).yz;
  }
  if (inverseMasses.y == 0) {
    chainStatic(index);
  } else {
    record.next = vec2u(chainPair(index, 0, pair.a), chainPair(index, 1, pair.b));
    claimMass(index, vec2u(pair.a, pair.b), inverseMasses);
  }
}

// For a sweep with a sphere on one side, whose point is on the first shape's core.
fn addPointContact(index: u32, pair: Pair, sweep: Sweep, margin: f32) {
  let point = sweep.point + sweep.normal * (bodies[pair.shapes.x].rounding + sweep.gap / 2);
  let gap = sweep.gap + sweep.closing * sweep.time;
  addContact(index, pair, sweep, margin, pointManifold(sweep.normal, point, gap, pair.centerA, pair.centerB + pair.travel * sweep.time));
}

// A shape that cannot be pushed comes second, and otherwise the higher slot, whichever of them found the other.
fn inOrder(shapes: vec2u) -> vec2u {
  let movable = vec2(isMovable(shapes.x, bodies[shapes.x].flags), isMovable(shapes.y, bodies[shapes.y].flags));
  return select(shapes, shapes.yx, movable.y & (!movable.x | (shapes.y < shapes.x)));
}

// Takes the pairs of two spheres, and lists all others by class.
@compute @workgroup_size(WORKGROUP)
fn collideSpheres(me: Invocation) {
  let pairs = counted(COUNT_PAIRS);
  for (var index = me.id.x; index < pairs; index += stride(me)) {
    let shapes = inOrder(constraints[index].shapes);
    constraints[index].shapes = shapes;
    let kinds = vec2u(shapeOf(bodies[shapes.x].flags), shapeOf(bodies[shapes.y].flags));
    let high = max(kinds.x, kinds.y);
    if (high != SHAPE_SPHERE) {
      append(select(u32(LIST_CONVEX_PAIRS), LIST_BALL_PAIRS, (min(kinds.x, kinds.y) == SHAPE_SPHERE) & (high != SHAPE_HULL)), index);
      continue;
    }
    let pair = pairAt(index);
    addPointContact(index, pair, sweepSpheres(pair.apart, pair.travel, bodies[shapes.x].rounding + bodies[shapes.y].rounding), MARGIN);
  }
}

// A sphere against a capsule or a box.
@compute @workgroup_size(WORKGROUP)
fn collideBalls(me: Invocation) {
  let pairs = counted(LIST_BALL_PAIRS);
  for (var i = me.id.x; i < pairs; i += stride(me)) {
    let index = listed(LIST_BALL_PAIRS, i);
    let pair = pairAt(index);
    let flipped = shapeOf(bodies[pair.shapes.x].flags) != SHAPE_SPHERE;
    let side = select(1.0, -1.0, flipped);
    let slots = select(pair.shapes, pair.shapes.yx, flipped);
    var sweep = sweepBall(bodies[slots.x].rounding, slots.y, pair.apart * side, pair.travel * side);
    let across = sweep.normal * (sweep.gap + bodies[slots.x].rounding + bodies[slots.y].rounding);
    sweep.point = select(vec3f(0), pair.apart + pair.travel * sweep.time + across, flipped);
    sweep.normal *= side;
    addPointContact(index, pair, sweep, marginOf(pair));
  }
}

// A whirling shape can show another a receding corner at every step, and so sink in without an impulse. Once it is
// deep, the ball inside it takes the contact.
fn orInnerBall(found: Manifold, pair: Pair) -> Manifold {
  let spins = vec2(length(bodies[pair.shapes.x].angularVelocity), length(bodies[pair.shapes.y].angularVelocity));
  let flipped = spins.y > spins.x;
  let slots = select(pair.shapes, pair.shapes.yx, flipped);
  let whirling = &bodies[slots.x];
  let kinds = vec2(shapeOf(bodies[slots.x].flags), shapeOf(bodies[slots.y].flags));
  if (!whirls(slots.x, whirling.flags, whirling.angularVelocity) || any(kinds == vec2(SHAPE_SPHERE))) {
    return found;
  }
  let normal = select(found.normal, -found.normal, flipped);
  let other = solidOf(slots.y, whirling.position);
  let ahead = dot(support(other, -normal), normal) - other.rounding;
  let distance = max(ahead, ballSeparation(other.position, other.orientation, other.core, other.rounding).gap);
  let radius = innerRadius(slots.x, whirling.flags);
  if (distance >= WHIRLED_IN * radius) {
    return found;
  }
  return pointManifold(found.normal, whirling.position - pair.origin, distance - radius, pair.centerA, pair.centerB);
}

@compute @workgroup_size(WORKGROUP)
fn collideConvex(me: Invocation) {
  let pairs = counted(LIST_CONVEX_PAIRS);
  for (var i = me.id.x; i < pairs; i += stride(me)) {
    let index = listed(LIST_CONVEX_PAIRS, i);
    let pair = pairAt(index);
    let a = solidOf(pair.shapes.x, pair.origin);
    let b = solidOf(pair.shapes.y, pair.origin);
    let sweep = sweepSolids(a, b, pair.travel);
    let margin = marginOf(pair);
    let passed = pair.travel * sweep.time;
    var kept = emptyPatch(sweep.normal, a.orientation);
    if (leastGap(sweep) <= margin) {
      addPoints(&kept, a, moved(b, passed), sweep, margin, 0, true);
    }
    let manifold = patchManifold(sweep.normal, kept.points, pair.centerA, pair.centerB + passed);
    addContact(index, pair, sweep, margin, orInnerBall(manifold, pair));
  }
}
