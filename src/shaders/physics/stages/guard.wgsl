// Stage: guard. A bounce can send a body down a path for which no contacts were found. It is stopped at the first
// body on that path and keeps its velocity, so that the next step resolves the meeting and nothing tunnels.
#include "physics/contact.wgsl"
#include "physics/grid.wgsl"
#include "physics/mass.wgsl"
#include "physics/sweep.wgsl"

// How many of a body's shapes could stop the one in `slot`.
fn obstacles(slot: u32, flags: u32, root: u32) -> u32 {
  let theirs = bodies[root].flags;
  var unknown = (root != slot) & isFree(theirs) & !has(theirs, FLAG_PHANTOM);
  for (var link = firstLink(slot); unknown & (link != 0); link = nextLink(link)) {
    unknown = linkedPartner(link) != root;
  }
  if (unknown && meet(slot, flags, root, theirs)) {
    return partCount(root, theirs);
  }
  return 0;
}

// The fraction of its last leg that a body can travel.
fn stopOf(slot: u32, flags: u32) -> f32 {
  let radius = 0.9 * innerRadius(slot, flags);
  let leg = -ledgers[slot].detour;
  let start = bodies[slot].position - leg;
  var stop = 1.0;
  for (var levels = scratch.populated; levels != 0; levels &= levels - 1) {
    var query = queryLevel(start + leg / 2, radius + vec4f(abs(leg), length(leg)) / 2, firstTrailingBit(levels), NONE);
    // Bodies this much smaller would not have stopped it.
    query.left = select(query.left, 0, query.left > 4096);
    while (nextInGrid(&query)) {
      let parts = obstacles(slot, flags, query.slot);
      for (var index = 0u; index < parts; index++) {
        let part = partOf(query.slot, index);
        let rest = bodies[part].travel * (1 - ledgers[slot].detourTime);
        stop = min(stop, ballTouchTime(radius, part, bodies[part].position - start - rest, rest - leg));
      }
    }
  }
  return stop;
}

// Leaves in `detour` how far the body must go back.
@compute @workgroup_size(WORKGROUP)
fn guard(me: Invocation) {
  for (var i = me.id.x; i < counted(LIST_DETOURS); i += stride(me)) {
    let slot = listed(LIST_DETOURS, i);
    let flags = bodies[slot].flags;
    var stop = 1.0;
    if (isFree(flags)) {
      stop = stopOf(slot, flags);
    }
    ledgers[slot].detour *= 1 - stop;
  }
}

@compute @workgroup_size(WORKGROUP)
fn halt(me: Invocation) {
  for (var i = me.id.x; i < counted(LIST_DETOURS); i += stride(me)) {
    let slot = listed(LIST_DETOURS, i);
    let back = ledgers[slot].detour;
    if (any(back != vec3f(0))) {
      bodies[slot].position += back;
      bodies[slot].travel += back;
    }
  }
}
