#include "physics/mass.wgsl"
#include "physics/solver/contact.wgsl"

// Takes a record for one of a body's contacts with the track. These always fit.
fn addTrackContact(slot: u32, flags: u32, rank: u32, material: u32, manifold: Manifold) {
  let index = world.contactPool - 1 - atomicAdd(&scratch.counts[COUNT_GROUND], 1);
  storeManifold(index, slot, NONE, CONTACT_STATIC, manifold);
  let record = &constraints[index];
  record.friction = trackFriction(slot, flags, material);
  record.restitution = select(min(bodies[slot].restitution, materialAt(material).restitution), 0, has(flags, FLAG_GLIDES));
  record.shapes = vec2u(slot, NONE - rank);
  record.rankAndMaterial = (MAX_GROUND - rank) | (material << 16);
  chainStatic(index);
}
