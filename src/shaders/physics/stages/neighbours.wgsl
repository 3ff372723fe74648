// Stage: neighbours. Lists the pairs of bodies whose bounds overlap, reading nothing but the grid. The search then has
// one invocation for each pair, so that none waits for another's many neighbours.
#include "physics/grid.wgsl"

@compute @workgroup_size(WORKGROUP)
fn neighbours(me: Invocation) {
  for (var slot = me.id.x; slot < world.slotCount; slot += stride(me)) {
    let mine = bounds[slot];
    for (var levels = scratch.populated; levels != 0; levels &= levels - 1) {
      var query = ownedOnLevel(slot, mine, firstTrailingBit(levels));
      while (hasMore(query)) {
        // Up to eight finds wait in registers, and then take their places together.
        var newer = vec4u(0);
        var older = vec4u(0);
        var count = 0u;
        while (hasMore(query) & (count < 8)) {
          let found = lookOnce(&query);
          older = select(older, vec4u(newer.w, older.xyz), found);
          newer = select(newer, vec4u(query.slot, newer.xyz), found);
          count += u32(found);
        }
        if (count > 0) {
          let first = atomicAdd(&scratch.counts[COUNT_NEIGHBOURS], count);
          for (var index = first; index < min(first + count, world.contactPool); index++) {
            contacts[index].next = array(slot, newer.x);
            newer = vec4u(newer.yzw, older.x);
            older = older.yzwx;
          }
        }
      }
    }
  }
}
