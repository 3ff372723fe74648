// Stage: prepare. Brings each pile's sums up to date, drives its kart, fires its thrusters, and places the blasts.
#include "physics/drive.wgsl"
#include "physics/piles.wgsl"

// Growth is gradual, and what it overlaps is moved aside by position alone, so it launches nobody.
fn grow(index: u32) {
  let kart = &karts[index];
  let body = &bodies[kart.slot];
  let size = kart.scale + clamp(kartControls[index].scale - kart.scale, -GROWTH * DT, GROWTH * DT);
  body.position += kart.groundNormal * select(0, KART_RADIUS * (size - kart.scale), kart.airTime == 0);
  body.core = (vec3f(KART_WIDTH, KART_HEIGHT, KART_LENGTH) - KART_ROUNDING) * size;
  body.rounding = KART_ROUNDING * size;
  body.reach *= size / kart.scale;
  body.inverseMass = 1 / (kart.mass * size * size * size);
  kart.scale = size;
  piles[index].dirty = 1;
}

// Returns the throttle.
fn startKart(index: u32) -> f32 {
  var kart = karts[index];
  let body = &bodies[kart.slot];
  let controls = kartControls[index];
  let held = controls.held != 0;
  if (held & (kart.held == 0)) {
    depart(kart.slot);
  }
  piles[index].sticky = controls.sticky;
  body.flags = withBits(body.flags, FLAG_HELD, held);
  kart.held = controls.held;
  kart.magnet = select(controls.magnet, 0, held);
  kart.look = body.look;
  if (held) {
    body.velocity = vec3f(0);
    body.angularVelocity = vec3f(0);
    body.travel = vec3f(0);
    kart.throttle = 0;
  } else {
    driveKart(&kart, controls);
  }
  karts[index] = kart;
  return kart.throttle;
}

// Thrusters push from where they sit, so a lopsided pile turns.
fn fireThrusters(index: u32, throttle: f32) {
  let pile = &piles[index];
  let root = &bodies[pile.root];
  root.velocity += rotate(root.orientation, pile.thrust) * (throttle * DT / pile.mass);
  root.angularVelocity += inverseInertia(pile.root, root.flags) * rotate(root.orientation, pile.torque) * (throttle * DT);
}

@compute @workgroup_size(WORKGROUP)
fn prepare(me: Invocation) {
  for (var index = me.id.x; index < world.pileCount; index += stride(me)) {
    let isKart = index < world.kartCount;
    if (isKart) {
      karts[index].previousPosition = bodies[piles[index].root].position;
      karts[index].previousOrientation = bodies[piles[index].root].orientation;
      if (abs(kartControls[index].scale - karts[index].scale) > 1e-5) {
        grow(index);
      }
    }
    // A pile that has fallen off the world is refitted too, or it would hold on to the slot of a removed member.
    if ((piles[index].dirty != 0) & (piles[index].root != NONE)) {
      refit(index);
    }
    if (!inUse(index)) {
      continue;
    }
    var throttle = 1.0;
    if (isKart) {
      throttle = startKart(index);
    }
    fireThrusters(index, throttle);
  }
}

@compute @workgroup_size(WORKGROUP)
fn placeBlasts(me: Invocation) {
  for (var index = me.id.x; index < world.blastCount; index += stride(me)) {
    let blast = blasts[index];
    var hit = BlastHit(select(bodies[blast.slot].position, blast.center, blast.slot == NONE), vec2u(0));
    for (var k = 0u; k < world.kartCount; k++) {
      let within = distance(karts[k].position, hit.center) < blast.radius + KART_RADIUS * karts[k].scale;
      hit.karts[k >> 5] |= u32(within & (karts[k].held == 0)) << (k & 31);
    }
    blastHits[index] = hit;
  }
}
