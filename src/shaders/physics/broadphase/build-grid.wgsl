// Gives each body its swept bounds, and files it in the grid.
#include "physics/broadphase/blocks.wgsl"
#include "physics/mass.wgsl"

fn clearStatus(slot: u32) {
  let status = &statuses[slot];
  atomicStore(&status.marks, 0);
  atomicStore(&status.owned, 0);
  atomicStore(&status.claim, 0);
  atomicStore(&status.joiner, 0);
  atomicStore(&status.events, atomicLoad(&status.events) % EVENT_IMPACT);
  atomicStore(&solverBodies[slot].pairs, 0);
  atomicStore(&solverBodies[slot].statics, 0);
}

// Whether a fixed body that has gone was near. When more have gone than could be noted, one may have been.
fn lostSupport(slot: u32, departures: u32) -> bool {
  var near = departures > MAX_DEPARTED;
  for (var i = 0u; i < departures && !near; i++) {
    let gone = scratch.departed[i];
    near = distance(bodies[slot].position, gone.xyz) <= bodies[slot].reach + gone.w + MARGIN;
  }
  return near;
}

// Half the size of the box around a shape that is no plain ball, with room for its turning and its contacts.
fn extentOf(slot: u32, flags: u32, reach: f32) -> vec3f {
  let axes = axesOf(bodies[slot].orientation);
  let core = mat3x3f(abs(axes[0]), abs(axes[1]), abs(axes[2])) * bodies[slot].core;
  let shape = core + (bodies[slot].rounding + spinMargin(slot) + MARGIN / 2);
  return select(shape, vec3f(reach + MARGIN), has(flags, FLAG_LADEN));
}

// Bits that compare as their floats do, and are never zero.
fn ordered(value: f32) -> u32 {
  return bitcast<u32>(value) ^ (u32(bitcast<i32>(value) >> 31) | 0x80000000);
}

fn unordered(bits: u32) -> f32 {
  return bitcast<f32>(bits ^ (u32(~i32(bits) >> 31) | 0x80000000));
}

fn noteExtremes(level: u32, size: f32, height: f32) {
  let extremes = &scratch.extremes[level];
  let mine = vec3u(ordered(size), ordered(-height), ordered(height));
  if (any(mine > vec3u(atomicLoad(&extremes.size), atomicLoad(&extremes.below), atomicLoad(&extremes.above)))) {
    atomicMax(&extremes.size, mine.x);
    atomicMax(&extremes.below, mine.y);
    atomicMax(&extremes.above, mine.z);
  }
}

fn measure(slot: u32, flags: u32) -> Bounds {
  let body = &bodies[slot];
  let velocity = body.velocity;
  let spin = body.angularVelocity;
  let reach = reachOf(slot, flags);
  var travel = velocity * DT;
  var extent = vec3f(reach + MARGIN / 2);
  if (!isPlainBall(flags)) {
    travel -= cross(spin, centerOffset(slot, flags)) * DT;
    extent = extentOf(slot, flags, reach);
  }
  body.travel = travel;
  let center = body.position + travel / 2;
  let half = extent + abs(travel) / 2;
  let level = select(select(levelOf(half), PILE_LEVEL, has(flags, FLAG_LADEN)), PHANTOM_LEVEL, has(flags, FLAG_PHANTOM));
  var dormant = has(flags, FLAG_ASLEEP);
  if (body.inverseMass == 0) {
    body.stillTicks = select(min(body.stillTicks + 1, 2), 0, isMoving(slot));
    dormant = body.stillTicks == 2;
  }
  return Bounds(center, level | select(0, DORMANT, dormant), packSizes(vec4f(half, reach + (MARGIN + length(travel)) / 2)));
}

@compute @workgroup_size(WORKGROUP)
fn computeBounds(me: Invocation) {
  let departures = counted(COUNT_DEPARTURES);
  var dormantLevels = 0u;
  for (var slot = me.id.x; slot < world.slotCount; slot += stride(me)) {
    let flags = bodies[slot].flags;
    let marked = marksOf(slot) != 0;
    if (marked) {
      clearStatus(slot);
    }
    if (!isFree(flags)) {
      bounds[slot].link = UNFILED;
      continue;
    }
    if (has(flags, FLAG_ASLEEP) && lostSupport(slot, departures)) {
      wakeIslandOf(slot);
    }
    // One that slept through the last step keeps its bounds.
    var mine = Bounds();
    if (has(flags, FLAG_ASLEEP) & !marked) {
      mine = bounds[slot];
    }
    if (!has(mine.link, DORMANT)) {
      mine = measure(slot, flags);
      bounds[slot] = mine;
    }
    noteExtremes(mine.link & UNFILED, largest(sizesOf(mine).xyz), mine.center.y);
    dormantLevels |= u32(has(mine.link, DORMANT)) << (mine.link & UNFILED);
  }
  if (dormantLevels != 0) {
    noteLevels(COUNT_LEVELS_DORMANT, dormantLevels);
  }
}

// Each level's cells are as wide as the largest body on it or below it, so that no query spans many.
@compute @workgroup_size(1)
fn sizeCells() {
  var widest = 0.05;
  var populated = 0u;
  for (var index = 0u; index < LEVELS; index++) {
    let extremes = &scratch.extremes[index];
    if (atomicLoad(&extremes.size) != 0) {
      let size = unordered(atomicLoad(&extremes.size));
      widest = max(widest, size);
      let range = vec2f(-unordered(atomicLoad(&extremes.below)), unordered(atomicLoad(&extremes.above)));
      openGrid.levels[index] = Level(size, 0.5 / widest, range.x, range.y);
      populated |= 1u << index;
    }
  }
  openGrid.populated = populated;
}

@compute @workgroup_size(WORKGROUP)
fn buildGrid(me: Invocation) {
  let anyDormant = has(counted(COUNT_LEVELS_DORMANT), SOLID_LEVELS);
  let noted = SOLID_LEVELS & ~select(COMMON_LEVELS, 0, anyDormant);
  for (var slot = me.id.x; slot < world.slotCount; slot += stride(me)) {
    let link = bounds[slot].link % (2 * DORMANT);
    if (isFiled(link)) {
      let level = link & UNFILED;
      let center = bounds[slot].center;
      let place = cellPlace(keyOf(cellOf(center, openGrid.levels[level].density), level));
      bounds[slot].link = link | (atomicExchange(&openGrid.cells[place], slot + 1) << 4);
      if (has(noted, 1u << level) & !has(link, DORMANT)) {
        noteBlocks(Bounds(center, link, bounds[slot].sizes), level);
      }
    }
  }
}
