// Stage: search. Finds the pairs of shapes that may touch in this step. One shape of each pair owns it. If they do
// not all fit, the search runs again and each owner keeps its most pressing few, so that what survives an overflow
// never depends on timing.
#include "physics/grid.wgsl"
#include "physics/mass.wgsl"
#include "physics/sweep.wgsl"

// The shape that searches, and the rigid body that it is part of.
struct Seeker {
  slot: u32,
  root: u32,
  // The rigid body's.
  flags: u32,
  position: vec3f,
  travel: vec3f,
  // The search is the second one.
  again: bool,
  // Pairs found. When only some may be kept: the last that was taken, and the best since.
  found: u32,
  choosing: bool,
  takenRank: f32,
  taken: u32,
  bestRank: f32,
  best: u32,
}

// The widest gap that stays open, throughout the step, along one of the axes of a's box.
fn faceGap(a: u32, b: u32, apart: vec3f, travel: vec3f) -> f32 {
  let frame = conjugate(bodies[a].orientation);
  let axes = axesOf(compose(frame, bodies[b].orientation));
  let theirs = mat3x3f(abs(axes[0]), abs(axes[1]), abs(axes[2])) * bodies[b].core;
  let nearest = abs(rotate(frame, apart + travel / 2)) - abs(rotate(frame, travel)) / 2;
  return largest(nearest - bodies[a].core - theirs) - bodies[a].rounding - bodies[b].rounding;
}

// How pressing a pair of shapes is, lower first, or FAR if they cannot touch.
fn urgency(seeker: Seeker, other: u32) -> f32 {
  let apart = bodies[other].position - seeker.position;
  let travel = bodies[other].travel - seeker.travel;
  let sweep = sweepSpheres(apart, travel, bodies[seeker.slot].reach + bodies[other].reach);
  var gap = leastGap(sweep);
  if (gap > MARGIN) {
    return FAR;
  }
  var margin = MARGIN;
  let faced = vec2(shapeOf(bodies[seeker.slot].flags), shapeOf(bodies[other].flags)) != vec2u(SHAPE_SPHERE);
  for (var side = u32(!faced.x); side < 1 + u32(faced.y); side++) {
    let pair = select(vec2u(other, seeker.slot), vec2u(seeker.slot, other), side == 0);
    gap = max(gap, faceGap(pair.x, pair.y, apart, travel));
    margin += spinMargin(pair.x);
  }
  return select(gap + sweep.closing * sweep.time, FAR, gap > margin);
}

fn addPair(owner: u32, other: u32) {
  let index = atomicAdd(&scratch.counts[COUNT_PAIRS], 1);
  if (index < world.maxContacts) {
    contacts[index].owner = owner;
    contacts[index].b = other;
  }
}

fn precedes(rank: f32, slot: u32, otherRank: f32, other: u32) -> bool {
  return (rank < otherRank) | ((rank == otherRank) & (slot < other));
}

// Two hazards that touch are both destroyed. One that is near a kart goes on to a stage of its own.
fn strike(seeker: Seeker, other: u32, flags: u32, sweep: Sweep) {
  if (!has(seeker.flags & flags, FLAG_HAZARD)) {
    let hazard = select(seeker.slot, other, has(flags, FLAG_HAZARD));
    if (mark(hazard, MARK_NEAR)) {
      append(LIST_HAZARDS, hazard);
    }
  } else if (touchTime(sweep) <= 1) {
    atomicStore(&ledgers[seeker.slot].claim, CLASH);
    atomicStore(&ledgers[other].claim, CLASH);
    atomicOr(&ledgers[seeker.slot].marks, MARK_PAIRED);
    atomicOr(&ledgers[other].marks, MARK_PAIRED);
  }
}

// How many of a neighbour's shapes are worth a look. A pile's members are looked at only by a shape that comes
// within the pile's bounding sphere.
fn partsNear(seeker: Seeker, reach: f32, other: u32) -> u32 {
  let flags = bodies[other].flags;
  let sweep = sweepSpheres(bodies[other].position - seeker.position, bodies[other].travel - seeker.travel, reach + reachOf(other, flags));
  // By the second search, a ball that had no pair has moved on.
  if (leastGap(sweep) > MARGIN || (seeker.again && !has(marksOf(other), MARK_PAIRED)) || !meet(seeker.root, seeker.flags, other, flags)) {
    return 0;
  }
  let both = seeker.flags & flags;
  let either = seeker.flags | flags;
  if (has(both, FLAG_HAZARD) | (has(either, FLAG_HAZARD) & has(either, FLAG_KART))) {
    if (!seeker.again) {
      strike(seeker, other, flags, sweep);
    }
    return 0;
  }
  let fixed = !isSolid(other, flags) && !isSolid(seeker.root, seeker.flags) && !has(seeker.flags ^ flags, FLAG_PHANTOM);
  if (has(both, FLAG_LADEN)) {
    mark(seeker.root, MARK_NEAR);
  }
  return select(partCount(other, flags), 0, fixed | has(both, FLAG_ASLEEP));
}

fn consider(seeker: ptr<function, Seeker>, root: u32, other: u32) {
  let rank = urgency(*seeker, other);
  if (rank == FAR) {
    return;
  }
  if (seeker.choosing) {
    let better = precedes(seeker.takenRank, seeker.taken, rank, other) & precedes(rank, other, seeker.bestRank, seeker.best);
    seeker.bestRank = select(seeker.bestRank, rank, better);
    seeker.best = select(seeker.best, other, better);
    return;
  }
  addPair(seeker.slot, other);
  seeker.found++;
  mark(root, withBits(MARK_PAIRED, MARK_WOKEN, has(seeker.flags, FLAG_RESTLESS)));
  mark(seeker.root, withBits(MARK_PAIRED, MARK_WOKEN, has(bodies[root].flags, FLAG_RESTLESS)));
}

// A body looks at its own level and those above. Of two on one level, the one that is farther back owns the pair,
// which halves the search.
fn lookAround(seeker: ptr<function, Seeker>, mine: Bounds) {
  let reach = reachOf(seeker.slot, bodies[seeker.slot].flags);
  for (var i = 0u; i < scratch.levelCount; i++) {
    let level = scratch.levels[i];
    let own = level.index == (mine.key & 7);
    var query = queryLevel(mine.center, mine.half, level, own);
    query.left = select(query.left, 0, level.index < (mine.key & 7));
    while (nextInGrid(&query, select(NONE, seeker.root, own))) {
      let parts = partsNear(*seeker, reach, query.slot);
      for (var part = 0u; part < parts; part++) {
        consider(seeker, query.slot, partOf(query.slot, part));
      }
    }
  }
}

fn searchFrom(slot: u32, root: u32) {
  let mine = bounds[root];
  let again = counted(COUNT_SEARCHES) > 0;
  let owned = select(1, ledgers[slot].owned, again);
  let choosing = again & (owned > counted(COUNT_QUOTA));
  var seeker = Seeker(slot, root, bodies[root].flags, bodies[slot].position, bodies[slot].travel, again, 0, choosing, -FAR, 0, FAR, 0);
  // An owner that has to choose looks around once for each pair that it keeps, and so needs no list.
  let rounds = select(0, select(1, counted(COUNT_QUOTA), choosing), (owned > 0) & (mine.key != NONE));
  for (var round = 0u; round < rounds; round++) {
    lookAround(&seeker, mine);
    if (choosing) {
      addPair(slot, seeker.best);
      seeker.takenRank = seeker.bestRank;
      seeker.taken = seeker.best;
      seeker.bestRank = FAR;
    }
  }
  if (seeker.found > 0) {
    ledgers[slot].owned = seeker.found;
    mark(slot, MARK_PAIRED);
  }
}

fn searching() -> bool {
  return (counted(COUNT_SEARCHES) == 0) | (counted(COUNT_FOUND) > 0);
}

@compute @workgroup_size(WORKGROUP)
fn search(me: Invocation) {
  let count = select(0, world.slotCount, searching());
  for (var slot = me.id.x; slot < count; slot += stride(me)) {
    searchFrom(slot, slot);
  }
}

// Only where two laden piles are near each other do members search, a workgroup to a pile.
@compute @workgroup_size(WORKGROUP)
fn searchMembers(@builtin(workgroup_id) pile: vec3u, @builtin(local_invocation_index) lane: u32) {
  let root = piles[pile.x].root;
  let count = select(0, piles[pile.x].count, searching() & has(marksOf(root), MARK_NEAR));
  for (var index = lane; index < count; index += WORKGROUP) {
    searchFrom(piles[pile.x].members[index].slot, root);
  }
}
