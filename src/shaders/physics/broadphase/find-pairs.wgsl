// Lists the pairs of bodies whose bounds overlap, reading little but the grid. The filter then has one invocation for
// each pair, so that none waits for another's many neighbours.
#include "physics/broadphase/blocks.wgsl"

fn isDormant(slot: u32) -> bool {
  return has(bounds[slot].link, DORMANT);
}

// Of a dormant body. It reads no flags, because other invocations are clearing them.
fn isWoken(slot: u32) -> bool {
  return bodies[slot].inverseMass > 0 && atomicLoad(&statuses[bodies[slot].island].wakeTick) == world.tick;
}

fn listNeighbours(index: u32, slot: u32, other: u32) {
  if (index < world.contactPool) {
    constraints[index].next = vec2u(slot, other);
  }
}

// Every pair but those of two dormant bodies. A sleeper beside a body that is not dormant has its island woken.
@compute @workgroup_size(WORKGROUP)
fn findPairs(me: Invocation) {
  let solid = solidLevels();
  let everywhere = counted(COUNT_LEVELS_EVERYWHERE);
  let unnoted = COMMON_LEVELS | counted(COUNT_LEVELS_DORMANT);
  for (var slot = me.id.x; slot < world.slotCount; slot += stride(me)) {
    let mine = bounds[slot];
    let owned = solid & (~0u << (mine.link & UNFILED));
    var levels = select(owned & unnoted, 0, has(mine.link, DORMANT));
    if (levels != owned) {
      levels |= levelsNear(mine, owned, everywhere);
    }
    for (; levels != 0; levels &= levels - 1) {
      var query = ownedOnLevel(slot, mine, firstTrailingBit(levels));
      query.shunned = mine.link & DORMANT;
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
          for (var index = first; index < first + count; index++) {
            listNeighbours(index, slot, newer.x);
            let sleeper = select(newer.x, slot, query.shunned != 0);
            if (isDormant(sleeper) && bodies[sleeper].inverseMass > 0) {
              wakeIslandOf(sleeper);
            }
            newer = vec4u(newer.yzw, older.x);
            older = older.yzwx;
          }
        }
      }
    }
  }
}

// Wakes the islands that were asked for, whole, and lists their pairs with each other and with still, fixed bodies.
// They keep their count of still ticks, so an island that nothing moves is asleep again at the end of the step.
@compute @workgroup_size(WORKGROUP)
fn wakeIslands(me: Invocation) {
  let slots = select(0, world.slotCount, counted(COUNT_WAKES) > 0);
  for (var slot = me.id.x; slot < slots; slot += stride(me)) {
    if (!isDormant(slot)) {
      continue;
    }
    let woken = isWoken(slot);
    if (woken) {
      bodies[slot].flags &= ~u32(FLAG_ASLEEP);
      mark(slot, MARK_WOKEN);
    }
    for (var levels = select(0, solidLevels(), woken | (bodies[slot].inverseMass == 0)); levels != 0; levels &= levels - 1) {
      var query = ownedOnLevel(slot, bounds[slot], firstTrailingBit(levels));
      while (nextInGrid(&query)) {
        let other = query.slot;
        if (isDormant(other) && (isWoken(other) || (woken && bodies[other].inverseMass == 0))) {
          listNeighbours(atomicAdd(&scratch.counts[COUNT_NEIGHBOURS], 1), slot, other);
        }
      }
    }
  }
}
