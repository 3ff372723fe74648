// A hazard has no contacts with karts or other hazards. After detection it finds the first kart that it touches, or
// else any other hazard, and after the move it is spent. That takes no contact record, so no overflow can cost a hit.
// Here a hazard counts as its bounding sphere.
#include "karts/tethers.wgsl"
#include "physics/broadphase/grid.wgsl"
#include "physics/narrowphase/sweep.wgsl"
#include "physics/query/spend.wgsl"

// The claim on a hazard that met another. Any kart's claim is larger, and so comes first.
const CLASH = 1u;

fn firstKart(hazard: u32) -> u32 {
  let body = &bodies[hazard];
  let mine = bounds[hazard];
  var claim = 0u;
  for (var kart = 0u; kart < kartWorld.kartCount; kart++) {
    let root = piles[kart].root;
    let theirs = bounds[root];
    let flags = bodies[root].flags;
    var parts = 0u;
    if (isFiled(theirs.link) && overlap(mine, theirs) && meet(hazard, body.flags, root, flags)) {
      parts = partCount(root, flags);
    }
    for (var part = 0u; part < parts; part++) {
      let slot = partOf(root, part);
      let time = ballTouchTime(body.reach, slot, bodies[slot].position - body.position, bodies[slot].travel - body.travel);
      claim = max(claim, select(0, claimOf(saturate(time), kart), time <= 1));
    }
  }
  return claim;
}

fn findClashes(hazard: u32) {
  let body = &bodies[hazard];
  for (var levels = solidLevels(); levels != 0; levels &= levels - 1) {
    var query = ownedOnLevel(hazard, bounds[hazard], firstTrailingBit(levels));
    while (nextInGrid(&query)) {
      let other = &bodies[query.slot];
      let meets = has(other.flags, FLAG_HAZARD) && has(marksOf(query.slot), MARK_EXCLUDED) && meet(hazard, body.flags, query.slot, other.flags);
      if (meets && touchTime(sweepSpheres(other.position - body.position, other.travel - body.travel, body.reach + other.reach)) <= 1) {
        atomicMax(&attachments[hazard].hit, CLASH);
        atomicMax(&attachments[query.slot].hit, CLASH);
      }
    }
  }
}

@compute @workgroup_size(WORKGROUP)
fn findHits(me: Invocation) {
  let busy = counted(LIST_BUSY);
  for (var i = me.id.x; i < busy; i += stride(me)) {
    let slot = listed(LIST_BUSY, i);
    if (has(bodies[slot].flags, FLAG_HAZARD) && has(marksOf(slot), MARK_EXCLUDED)) {
      atomicMax(&attachments[slot].hit, firstKart(slot));
      findClashes(slot);
    }
  }
}

// After the move: spends each hazard where it hit, and puts each trailed body in its place.
@compute @workgroup_size(WORKGROUP)
fn finishItems(me: Invocation) {
  let busy = counted(LIST_BUSY);
  for (var i = me.id.x; i < busy; i += stride(me)) {
    let slot = listed(LIST_BUSY, i);
    let body = &bodies[slot];
    var hit = 0u;
    if (has(body.flags, FLAG_HAZARD)) {
      hit = atomicExchange(&attachments[slot].hit, 0);
    }
    if (hit != 0) {
      body.position -= body.travel * (1 - select(claimTime(hit), 0, hit == CLASH));
      atomicAnd(&statuses[slot].events, ~u32(EVENT_IMPACT));
      spend(slot, select(CAUSE_HIT + claimant(hit), CAUSE_CLASH, hit == CLASH));
    } else if (has(body.flags, FLAG_TETHERED)) {
      body.position = tetherEnd(slot);
    }
  }
}
