// For the lab's overlays: each body's contacts in the low half of a word, and the bodies in its cell in the high half.
#include "physics/contact.wgsl"
#include "physics/grid.wgsl"

@group(0) @binding(19) var<storage, read_write> loads: array<u32>;

@compute @workgroup_size(WORKGROUP)
fn measureLoad(me: Invocation) {
  for (var slot = me.id.x; slot < world.slotCount; slot += stride(me)) {
    let key = bounds[slot].key;
    var counts = vec2u(0);
    for (var link = firstLink(slot); link != 0; link = nextLink(link)) {
      counts.x++;
    }
    for (var link = select(atomicLoad(&scratch.words[cellPlace(key)]), 0, key == NONE); link != 0; link = bounds[link - 1].next) {
      counts.y += u32(bounds[link - 1].key == key);
    }
    loads[slot] = min(counts.x, 0xffff) | (min(counts.y, 0xffff) << 16);
  }
}
