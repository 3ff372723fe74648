// Stage: guard. A bounce can send a body down a path for which no contacts were found. It is stopped at the first
// body on that path and keeps its velocity, so that the next step resolves the meeting and nothing tunnels.
//
// The grid holds the paths that bodies set out on. Each looks as much farther as it has strayed from its own, so of
// two that both strayed, the one that strayed more finds the other, and stops them both.
#include "physics/contact.wgsl"
#include "physics/grid.wgsl"
#include "physics/mass.wgsl"
#include "physics/sweep.wgsl"

// Cells of one level. Bodies so small that a search needs more would not have stopped the body that searches.
const MOST_CELLS = 4096;

// A body went straight to its bend, and straight on from there.
struct Route {
  start: vec3f,
  bend: vec3f,
  end: vec3f,
  bendTime: f32,
}

fn hasDetour(slot: u32) -> bool {
  return isFree(bodies[slot].flags) & has(marksOf(slot), MARK_STRAYED);
}

fn routeOf(slot: u32) -> Route {
  let end = bodies[slot].position;
  let start = end - bodies[slot].travel;
  let bent = hasDetour(slot);
  return Route(start, select(start, end + ledgers[slot].detour, bent), end, select(0, ledgers[slot].detourTime, bent));
}

// The fraction of the last leg that lies before this time of the step.
fn shareOfLeg(route: Route, time: f32) -> f32 {
  return (time - route.bendTime) / max(1 - route.bendTime, 1e-6);
}

fn placeAt(route: Route, time: f32) -> vec3f {
  let early = route.start + (route.bend - route.start) * (time / max(route.bendTime, 1e-6));
  return select(route.bend + (route.end - route.bend) * shareOfLeg(route, time), early, time < route.bendTime);
}

// How many of a body's shapes could stop the one in `slot`.
fn obstacles(slot: u32, root: u32) -> u32 {
  let theirs = bodies[root].flags;
  var unknown = (root != slot) & isFree(theirs) & !has(theirs, FLAG_PHANTOM);
  for (var link = firstLink(slot); unknown & (link != 0); link = nextLink(link)) {
    unknown = linkedPartner(link) != root;
  }
  if (unknown && meet(slot, bodies[slot].flags, root, theirs)) {
    return partCount(root, theirs);
  }
  return 0;
}

// Notes how much of its last leg the body in `slot` must give up, if it meets this other.
fn stopAt(slot: u32, root: u32) {
  let mine = routeOf(slot);
  let radius = 0.9 * innerRadius(slot, bodies[slot].flags);
  let parts = obstacles(slot, root);
  for (var index = 0u; index < parts; index++) {
    let part = partOf(root, index);
    let theirs = routeOf(part);
    // Up to the other's bend, and then from there.
    for (var time = mine.bendTime; time < 1;) {
      let until = select(1, theirs.bendTime, theirs.bendTime > time);
      let apart = placeAt(theirs, time) - placeAt(mine, time);
      let touch = ballTouchTime(radius, part, apart, placeAt(theirs, until) - placeAt(mine, until) - apart);
      if (touch <= 1) {
        let lost = 1 - shareOfLeg(mine, time + touch * (until - time));
        atomicMax(&ledgers[slot].overshoot, bitcast<u32>(select(0, lost, lost > 0)));
      }
      time = until;
    }
  }
}

fn lookAround(slot: u32) {
  let route = routeOf(slot);
  let filed = 2 * (bounds[slot].center - route.start);
  let stray = max(distance(route.bend, route.start + filed * route.bendTime), distance(route.end, route.start + filed));
  let low = min(route.start, min(route.bend, route.end));
  let span = max(route.start, max(route.bend, route.end)) - low;
  let sizes = vec4f(span, length(span)) / 2;
  for (var levels = scratch.populated; levels != 0; levels &= levels - 1) {
    let level = firstTrailingBit(levels);
    // A body with no detour has strayed by half its size at most.
    let farther = bodies[slot].reach + max(stray, scratch.levels[level].size / 2);
    var query = queryLevel(low + span / 2, sizes + farther, level, NONE);
    if (query.left > MOST_CELLS) {
      query = queryLevel(low + span / 2, sizes + innerRadius(slot, bodies[slot].flags), level, NONE);
    }
    query.left = select(query.left, 0, query.left > MOST_CELLS);
    while (nextInGrid(&query)) {
      let pair = vec2u(slot, query.slot);
      for (var side = 0u; side < select(1u + u32(hasDetour(query.slot)), 0, query.slot == slot); side++) {
        stopAt(pair[side], pair[1 - side]);
      }
    }
  }
}

@compute @workgroup_size(WORKGROUP)
fn guard(me: Invocation) {
  for (var i = me.id.x; i < counted(LIST_DETOURS); i += stride(me)) {
    let slot = listed(LIST_DETOURS, i);
    if (hasDetour(slot)) {
      lookAround(slot);
    }
  }
}

@compute @workgroup_size(WORKGROUP)
fn halt(me: Invocation) {
  for (var i = me.id.x; i < counted(LIST_DETOURS); i += stride(me)) {
    let slot = listed(LIST_DETOURS, i);
    let back = ledgers[slot].detour * bitcast<f32>(atomicLoad(&ledgers[slot].overshoot));
    if (any(back != vec3f(0))) {
      bodies[slot].position += back;
      bodies[slot].travel += back;
    }
  }
}
