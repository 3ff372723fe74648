#include "physics/state.wgsl"

// Where a trailed body belongs at the end of this step: on the road, behind its kart and its pile.
fn leashEnd(slot: u32) -> vec3f {
  let kart = &karts[bodies[slot].pile];
  let behind = max(KART_LENGTH * kart.scale, kart.pileRadius) + bodies[slot].leash;
  let offset = rotate(kart.orientation, vec3f(0, bodies[slot].reach - KART_RADIUS * kart.scale, -behind));
  return kart.position + kart.velocity * DT + offset;
}
