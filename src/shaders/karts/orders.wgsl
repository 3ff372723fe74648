// The layer's orders. Each does its own part, and leaves the engine an order that places the body, or one that is idle.
#include "karts/state.wgsl"
#include "physics/orders.wgsl"

fn placing(slot: u32, anchor: vec3f, goal: vec3f, velocity: vec3f) -> Order {
  return Order(goal, 0, velocity, OP_PLACE, anchor, slot, NONE);
}

// Clear of the kart and its pile.
fn byKart(order: Order) -> Order {
  let kart = &karts[order.other];
  let clear = max(kart.pileRadius, select(0, KART_LENGTH * kart.scale, kart.scale > 1));
  let level = flatten(order.first, UP);
  let reach = max(length(level), select(0, clear + bodies[order.slot].reach + 0.1, clear > 0));
  let offset = UP * (order.first.y - KART_RADIUS * (kart.scale - 1)) + unitOr(level, AHEAD) * reach;
  let velocity = rotate(kart.orientation, order.second) + kart.velocity * order.amount;
  return placing(order.slot, kart.position, kart.position + rotate(kart.orientation, offset), velocity);
}

fn steer(order: Order) {
  let body = &bodies[order.slot];
  var goal = order.first;
  if (order.other != NONE) {
    goal = karts[order.other].position;
  }
  let way = goal - body.position;
  let level = flatten(body.velocity, UP);
  let angle = atan2(cross(level, way).y, dot(level, way) + 1e-20);
  body.velocity = rotate(turned(IDENTITY, UP, clamp(angle, -order.amount * DT, order.amount * DT)), body.velocity);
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

fn tether(order: Order) {
  let body = &bodies[order.slot];
  body.flags |= FLAG_TETHERED | FLAG_KINEMATIC;
  body.angularVelocity = vec3f(0);
  attachments[order.slot].tetherKart = order.other;
  attachments[order.slot].tetherLength = order.amount;
}

fn untether(slot: u32) {
  let body = &bodies[slot];
  body.flags = withBits(body.flags, FLAG_TETHERED | FLAG_KINEMATIC, false);
  body.ignoredPile = attachments[slot].tetherKart;
  body.ignoredUntil = max(body.ignoredUntil, world.tick + RELEASE_TICKS);
}

fn translateOrder(given: Order) -> Order {
  let body = &bodies[given.slot];
  let flags = body.flags;
  var order = given;
  switch (given.op) {
    case OP_PLACE_BY_KART: {
      order = byKart(given);
    }
    case OP_RELEASE: {
      if (has(flags, FLAG_TETHERED)) {
        let kart = &karts[attachments[given.slot].tetherKart];
        order = placing(given.slot, kart.position, body.position, kart.velocity * given.amount);
      }
    }
    case OP_TETHER: {
      if (!has(flags, FLAG_PILE)) {
        tether(given);
      }
    }
    case OP_CRUISE: {
      attachments[given.slot].cruiseSpeed = given.amount;
      body.flags = withBits(flags, FLAG_CRUISING | select(u32(FLAG_GLIDES), 0, has(flags, FLAG_KART)), given.amount > 0);
    }
    case OP_STEER: {
      steer(given);
    }
    case OP_BOOST: {
      karts[body.pile].boost = max(karts[body.pile].boost, given.amount);
    }
    case OP_STUN: {
      karts[body.pile].stun = max(karts[body.pile].stun, given.amount);
    }
    case OP_KICK: {
      body.velocity += given.first;
    }
    case OP_PLACE_KART: {
      placeKart(given);
    }
    case OP_NUDGE: {
      body.orientation = compose(aboutUp(given.amount), body.orientation);
      order = placing(given.slot, body.position, body.position + given.first, body.velocity + given.second);
    }
    default: {}
  }
  if (has(flags, FLAG_TETHERED) & among(order, PLACING)) {
    untether(given.slot);
  }
  return order;
}
