// Stage: ration. When the pairs do not all fit, finds the largest quota for each owner with which they do.
#include "physics/state.wgsl"

fn budget() -> u32 {
  return min(world.maxContacts, world.contactPool - counted(COUNT_GROUND));
}

@compute @workgroup_size(WORKGROUP)
fn census(me: Invocation) {
  let count = select(0, world.slotCount, counted(COUNT_PAIRS) > budget());
  for (var slot = me.id.x; slot < count; slot += stride(me)) {
    for (var i = 0u; i < min(ledgers[slot].owned, MAX_OWNED); i++) {
      atomicAdd(&scratch.owners[i], 1);
    }
  }
}

@compute @workgroup_size(1)
fn ration() {
  atomicStore(&scratch.counts[COUNT_SEARCHES], 1);
  if (counted(COUNT_PAIRS) <= budget()) {
    return;
  }
  var kept = 0u;
  var quota = 0u;
  for (var i = 0; i < MAX_OWNED; i++) {
    kept += atomicLoad(&scratch.owners[i]);
    quota += u32(kept <= budget());
  }
  atomicStore(&scratch.counts[COUNT_QUOTA], quota);
  atomicStore(&scratch.counts[COUNT_FOUND], atomicExchange(&scratch.counts[COUNT_PAIRS], 0));
}
