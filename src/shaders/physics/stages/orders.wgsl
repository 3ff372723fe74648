// Stage: orders. Carries out what the CPU has decided, against poses that only the world knows.
#include "physics/piles.wgsl"

// A body goes as near to `goal` as it can get from `anchor` without passing through the track.
struct Placing {
  anchor: vec3f,
  goal: vec3f,
  velocity: vec3f,
}

fn byKart(order: Order) -> Placing {
  let kart = &karts[order.other];
  let clear = max(kart.pileRadius, select(0, KART_LENGTH * kart.scale, kart.scale > 1));
  let level = flatten(order.first, UP);
  let reach = max(length(level), select(0, clear + bodies[order.slot].reach + 0.1, clear > 0));
  let offset = UP * (order.first.y - KART_RADIUS * (kart.scale - 1)) + unitOr(level, AHEAD) * reach;
  let velocity = rotate(kart.orientation, order.second) + kart.velocity * order.amount;
  return Placing(kart.position, kart.position + rotate(kart.orientation, offset), velocity);
}

fn byMember(order: Order) -> Placing {
  let member = &bodies[order.other];
  let root = &bodies[rootOf(order.other, member.flags)];
  let outward = unitOr(flatten(member.position - root.position, UP), AHEAD);
  let radius = select(0, piles[member.pile].radius, has(member.flags, FLAG_MEMBER));
  let reach = max(radius, root.reach) + bodies[order.slot].reach + 0.1;
  return Placing(root.position, root.position + outward * reach, root.velocity + outward * order.amount);
}

fn place(order: Order, flags: u32) {
  let body = &bodies[order.slot];
  let drops = order.op == OP_PLACE_ABOVE;
  var placing = Placing(order.first, order.first - UP * select(0.0, PLACE_DEPTH, drops), order.second);
  if (order.op == OP_PLACE_BY_KART) {
    placing = byKart(order);
  }
  if (order.op == OP_PLACE_BY_MEMBER) {
    placing = byMember(order);
  }
  if (order.op == OP_RELEASE) {
    placing = Placing(karts[body.pile].position, body.position, karts[body.pile].velocity * order.amount);
  }
  let way = placing.goal - placing.anchor;
  let hit = castTrack(placing.anchor, unit(way), length(way), select(0.9, 1, drops) * innerRadius(order.slot, flags));
  let stopped = placing.anchor + unit(way) * hit.distance + UP * select(0, order.amount, drops);
  body.position = select(select(placing.goal, placing.anchor, drops), stopped, hit.found);
  body.velocity = placing.velocity;
  body.travel = vec3f(0);
  body.spareUntil = max(body.spareUntil, select(0, world.tick + RELEASE_TICKS, has(flags, FLAG_TETHERED)));
  body.flags = withBits(flags, FLAG_TETHERED, false);
}

fn steer(order: Order) {
  let body = &bodies[order.slot];
  let way = select(karts[order.other].position, order.first, order.other == NONE) - body.position;
  let level = flatten(body.velocity, UP);
  let angle = atan2(cross(level, way).y, dot(level, way) + 1e-20);
  body.velocity = rotate(turned(IDENTITY, UP, clamp(angle, -order.amount * DT, order.amount * DT)), body.velocity);
}

fn push(order: Order, flags: u32) {
  let body = &bodies[order.slot];
  let twists = order.op == OP_TWIST;
  let arm = select(vec3f(0), order.second - body.position - centerOffset(order.slot, flags), order.op == OP_IMPULSE_AT);
  body.velocity += order.first * select(inverseMassOf(order.slot, flags), 0, twists);
  body.angularVelocity += inverseInertia(order.slot, flags) * select(cross(arm, order.first), order.first, twists);
}

fn placeKart(order: Order) {
  let body = &bodies[order.slot];
  let kart = &karts[body.pile];
  body.position = order.first;
  body.orientation = aboutUp(order.amount);
  body.velocity = rotate(body.orientation, AHEAD) * order.second.x;
  body.angularVelocity = vec3f(0);
  body.travel = vec3f(0);
  kart.position = body.position;
  kart.orientation = body.orientation;
  kart.velocity = body.velocity;
  kart.groundNormal = UP;
  kart.wallNormal = vec3f(0);
  kart.airTime = DT;
  kart.drift = 0;
  kart.driftCharge = 0;
  kart.driftTier = 0;
  kart.boost = 0;
  kart.stun = 0;
}

// These apply only to a body that owns no pile, because they use its `pile` field.
fn attach(order: Order, flags: u32) {
  let body = &bodies[order.slot];
  if (order.op == OP_TETHER) {
    body.pile = order.other;
    body.flags = flags | FLAG_TETHERED;
    body.leash = order.amount;
    body.angularVelocity = vec3f(0);
  } else if (!has(flags, FLAG_TETHERED) | (order.other == body.pile)) {
    body.pile = order.other;
    body.spareUntil = world.tick + u32(order.amount);
  }
}

// Orders that do no more than set a field.
fn setFields(order: Order, flags: u32) {
  let body = &bodies[order.slot];
  let cruises = order.op == OP_CRUISE;
  body.drive = select(body.drive, order.amount, cruises);
  body.flags = select(flags, withBits(flags, FLAG_CRUISING, order.amount > 0), cruises);
  body.velocity += select(vec3f(0), order.first, order.op == OP_KICK);
  if (has(flags, FLAG_KART)) {
    let kart = &karts[body.pile];
    kart.boost = max(kart.boost, select(0, order.amount, order.op == OP_BOOST));
    kart.stun = max(kart.stun, select(0, order.amount, order.op == OP_STUN));
  }
}

// Whether the order's operation is among those whose bits are set.
fn among(order: Order, ops: u32) -> bool {
  return has(ops, 1u << order.op);
}

const PLACING = (1u << OP_TELEPORT) | (1u << OP_PLACE_BY_KART) | (1u << OP_PLACE_BY_MEMBER) | (1u << OP_PLACE_ABOVE);
const PUSHING = (1u << OP_IMPULSE) | (1u << OP_IMPULSE_AT) | (1u << OP_TWIST);

fn carryOut(order: Order) {
  let body = &bodies[order.slot];
  let removes = order.op == OP_REMOVE;
  let moves = (order.op != OP_LOOK) & isLive(body.flags) & !has(body.flags, FLAG_MEMBER);
  if (moves) {
    wake(order.slot);
    setFields(order, body.flags);
  }
  let flags = body.flags;
  let places = moves & (among(order, PLACING) | ((order.op == OP_RELEASE) & has(flags, FLAG_TETHERED)));
  if (places) {
    place(order, flags);
  }
  if (moves & (order.op == OP_STEER)) {
    steer(order);
  }
  if (moves & among(order, PUSHING) & (body.inverseMass > 0)) {
    push(order, flags);
  }
  if (moves & among(order, (1u << OP_TETHER) | (1u << OP_SPARE)) & !has(flags, FLAG_PILE)) {
    attach(order, flags);
  }
  if (order.op == OP_PLACE_KART) {
    placeKart(order);
  }
  if (has(flags, FLAG_PILE) & (removes | (moves & (order.op == OP_SHED)))) {
    shed(body.pile, order.other, order.amount, order.second);
    piles[body.pile].root = select(order.slot, NONE, removes);
  }
  if (places | removes | among(order, (1u << OP_PLACE_KART) | (1u << OP_TETHER))) {
    depart(order.slot);
  }
  if (removes) {
    if (has(flags, FLAG_MEMBER)) {
      piles[body.pile].dirty = 1;
    }
    body.flags = 0;
    atomicStore(&ledgers[order.slot].news, 0);
  }
  body.look = select(body.look, order.other, order.op == OP_LOOK);
}

// The first of a slot's orders carries out them all.
@compute @workgroup_size(WORKGROUP)
fn carryOutOrders(me: Invocation) {
  let first = me.id.x;
  let slot = orders.list[first].slot;
  let leads = (first == 0) | (orders.list[first - 1].slot != slot);
  for (var i = first; leads & (i < orders.count) & (orders.list[i].slot == slot); i++) {
    carryOut(orders.list[i]);
  }
}
