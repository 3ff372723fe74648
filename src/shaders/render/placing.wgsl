// Where a body is drawn. The including file declares `scene`, `bodies` and `poses`.
#include "render/maths.wgsl"
#include "physics/body.wgsl"

fn modelOf(slot: u32) -> u32 {
  return min(bodies[slot].look & LOOK_MODEL_MASK, MODEL_COUNT - 1);
}

// The kart whose pile it belongs to, or -1.
fn carrierOf(slot: u32) -> i32 {
  let carried = (bodies[slot].flags & FLAG_MEMBER) != 0 && bodies[slot].pile < scene.kartCount;
  return select(-1, i32(bodies[slot].pile), carried);
}

struct Placed {
  position: vec3f,
  // A pile turns with its kart's drift and spin, which physics knows nothing of.
  twist: vec4f,
}

fn placeBody(slot: u32) -> Placed {
  let between = bodies[slot].position - (1 - scene.alpha) * bodies[slot].travel;
  let carrier = carrierOf(slot);
  let kart = max(carrier, 0);
  let twist = turnAbout(turn(poses[kart].orientation, UP), select(0, poses[kart].twist, carrier >= 0));
  let pivot = select(between, poses[kart].position, carrier >= 0);
  return Placed(pivot + turn(twist, between - pivot), twist);
}
