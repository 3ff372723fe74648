// A bounce can send a body down a path for which no contacts were found, and a spinning body can slip past its contact
// with another. A ball within such a body is swept along its route. The body is stopped where that meets another,
// and keeps its velocity, so that the next step resolves the meeting and nothing tunnels.
//
// The grid holds the paths that bodies set out on. Each looks as much farther as it has strayed from its own, so of
// two that both strayed, the one that strayed more finds the other, and stops them both.
#include "physics/continuous/route.wgsl"
#include "physics/mesh/track-cast.wgsl"
#include "physics/narrowphase/separation.wgsl"
#include "physics/solver/chains.wgsl"

// Whether the solver has kept a body out of a movable other, or a joint lets the two pass.
fn isSettledWith(slot: u32, other: u32) -> bool {
  let whirling = whirls(slot, bodies[slot].flags, bodies[slot].angularVelocity);
  var settled = false;
  for (var link = statuses[slot].pairs; !settled & (link != 0); link = nextLink(link)) {
    let flags = constraints[linkedRecord(link)].flags;
    settled = (linkedPartner(link) == other) & ((kindOf(flags) == CONTACT_JOINT) | !(whirling | has(flags, CONTACT_DEFERRED)));
  }
  return settled;
}

// How many of a body's shapes could stop the one in `slot`. Only a fixed body stops a sticky one, or one that it has
// claimed.
fn obstacles(slot: u32, root: u32) -> u32 {
  let mine = bodies[slot].flags;
  let theirs = bodies[root].flags;
  let merging = has(mine, FLAG_PILE) | (atomicLoad(&statuses[slot].claim) != 0);
  if (!isFree(theirs) || (merging && bodies[root].inverseMass > 0) || !meet(slot, mine, root, theirs) || isSettledWith(slot, root)) {
    return 0;
  }
  return partCount(root, theirs);
}

// The spin that a sweep follows. Only a fixed body's is known for the whole step.
fn steadySpin(slot: u32) -> vec3f {
  return select(vec3f(0), bodies[slot].angularVelocity, bodies[slot].inverseMass == 0);
}

// Where the point of a body that is at `point` at one time of the step is at another.
fn carried(route: Route, spin: vec3f, point: vec3f, time: f32, until: f32) -> vec3f {
  return placeAt(route, until) + rotate(turned(IDENTITY, spin, (until - time) * DT), point - placeAt(route, time));
}

// When the ball in a body first meets a shape of another, by conservative advancement; 1 if it never does. A ball that
// starts near the shape is made smaller, so that it may still move away or along.
fn meetingTime(slot: u32, root: u32, part: u32) -> f32 {
  let mine = routeOf(slot);
  let theirs = routeOf(root);
  let fixed = bodies[root].inverseMass == 0;
  let spin = steadySpin(root);
  // Members are still where the step found them.
  let shape = solidOf(part, select(theirs.start, theirs.end, part == root));
  let ball = Solid(SHAPE_SPHERE, vec3f(0), IDENTITY, vec3f(0), 0, 0, 0, 0);
  var radius = innerRadius(slot, bodies[slot].flags) * select(0.9, 0.5, fixed);
  var time = select(mine.bendTime, 0, fixed);
  for (var i = 0; (i < MAX_ROUTE_ADVANCES) & (time < 1); i++) {
    let center = placeAt(mine, time);
    var solid = moved(shape, placeAt(theirs, time) - center);
    solid.orientation = turned(shape.orientation, spin, (time - 1) * DT);
    let apart = separation(ball, solid);
    radius = select(radius, min(radius, 0.8 * apart.gap), i == 0);
    if ((radius <= 0) | (apart.gap < 1.02 * radius)) {
      return select(time, 1, radius <= 0);
    }
    let until = min(min(legEnd(mine, time), legEnd(theirs, time)), time + MAX_TURN / max(length(spin) * DT, 1e-6));
    let nearest = center + apart.normal * apart.gap;
    let closing = dot(placeAt(mine, until) - center - (carried(theirs, spin, nearest, time, until) - nearest), apart.normal);
    time = select(until, time + (until - time) * (apart.gap - radius) / max(closing, 1e-20), closing > apart.gap - radius);
  }
  return min(time, 1);
}

fn stopAt(slot: u32, root: u32) -> f32 {
  var time = 1.0;
  let parts = obstacles(slot, root);
  for (var index = 0u; index < parts; index++) {
    time = min(time, meetingTime(slot, root, partOf(root, index)));
  }
  if (time < 1) {
    atomicMax(&statuses[slot].timeLost, bitcast<u32>(1 - time));
  }
  return time;
}

fn lookAround(slot: u32) {
  let route = routeOf(slot);
  let filed = 2 * (bounds[slot].center - route.start);
  let stray = max(distance(route.bend, route.start + filed * route.bendTime), distance(route.end, route.start + filed));
  var firstTime = 1.0;
  var firstFixed = u32(NONE);
  for (var levels = solidLevels(); levels != 0; levels &= levels - 1) {
    let level = firstTrailingBit(levels);
    var query = queryRoute(route, bodies[slot].reach + max(stray, grid.levels[level].size * SAFE_STRAY), level);
    while (nextInGrid(&query)) {
      let pair = vec2u(slot, query.slot);
      let sides = select(1 + u32(has(marksOf(pair.y), MARK_DEFLECTED)), 0, pair.y == slot);
      for (var side = 0u; side < sides; side++) {
        let time = stopAt(pair[side], pair[1 - side]);
        let earlier = (time < firstTime) | ((time == firstTime) & (time < 1) & (pair.y < firstFixed));
        if (earlier & (bodies[pair.y].inverseMass == 0)) {
          firstTime = time;
          firstFixed = pair.y;
        }
      }
    }
  }
  // A fixed body goes on, so it takes along what it has met.
  if (firstFixed != NONE) {
    let place = placeAt(route, firstTime);
    statuses[slot].carry = carried(routeOf(firstFixed), steadySpin(firstFixed), place, firstTime, 1) - place;
  }
}

@compute @workgroup_size(WORKGROUP)
fn sweepDeflected(me: Invocation) {
  let count = counted(LIST_DEFLECTED);
  for (var i = me.id.x; i < count; i += stride(me)) {
    let slot = listed(LIST_DEFLECTED, i);
    if (isFree(bodies[slot].flags)) {
      lookAround(slot);
    }
  }
}

@compute @workgroup_size(WORKGROUP)
fn stopDeflected(me: Invocation) {
  let count = counted(LIST_DEFLECTED);
  for (var i = me.id.x; i < count; i += stride(me)) {
    let slot = listed(LIST_DEFLECTED, i);
    let status = &statuses[slot];
    let time = 1 - bitcast<f32>(atomicLoad(&status.timeLost));
    if (time == 1) {
      continue;
    }
    let route = routeOf(slot);
    var place = placeAt(route, time);
    status.firstBend = select(status.firstBend, vec4f(place - route.start, time), time < route.firstBendTime);
    status.bend = select(status.bend, vec4f(place - route.start, time), time < route.bendTime);
    if (any(status.carry != vec3f(0))) {
      let hit = castTrack(place, unit(status.carry), length(status.carry), innerRadius(slot, bodies[slot].flags) / 2);
      place += unit(status.carry) * select(length(status.carry), hit.distance, meetsTrack(slot));
    }
    bodies[slot].position = place;
    bodies[slot].travel = place - route.start;
  }
}
