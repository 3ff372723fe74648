// Stage: strikes. Each hazard near a kart finds the first kart that it touches. It needs no contact record, so no
// overflow can cost a hit. Here a hazard counts as its bounding sphere.
#include "physics/grid.wgsl"
#include "physics/sweep.wgsl"

fn firstKart(hazard: u32) -> u32 {
  let body = &bodies[hazard];
  let mine = bounds[hazard];
  var claim = u32(NONE);
  for (var kart = 0u; kart < world.kartCount; kart++) {
    let root = piles[kart].root;
    let theirs = bounds[root];
    let flags = bodies[root].flags;
    var parts = 0u;
    if (isFiled(theirs.link) && overlap(mine.center, mine.half, theirs.center, theirs.half) && meet(hazard, body.flags, root, flags)) {
      parts = partCount(root, flags);
    }
    for (var part = 0u; part < parts; part++) {
      let slot = partOf(root, part);
      let time = ballTouchTime(body.reach, slot, bodies[slot].position - body.position, bodies[slot].travel - body.travel);
      claim = min(claim, select(NONE, claimOf(saturate(time), kart), time <= 1));
    }
  }
  return claim;
}

@compute @workgroup_size(WORKGROUP)
fn strikes(me: Invocation) {
  for (var i = me.id.x; i < counted(LIST_HAZARDS); i += stride(me)) {
    let hazard = listed(LIST_HAZARDS, i);
    let claim = firstKart(hazard);
    if (claim != NONE) {
      atomicStore(&ledgers[hazard].claim, claim);
      mark(hazard, MARK_PAIRED);
    }
  }
}
