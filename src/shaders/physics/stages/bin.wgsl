// Stage: bin. Fields and tethers set each body's velocity; then it is filed in the grid by its swept bounds.
#include "physics/grid.wgsl"
#include "physics/leash.wgsl"
#include "physics/mass.wgsl"

fn clearLedger(slot: u32, flags: u32) {
  let ledger = &ledgers[slot];
  let memories = select(atomicLoad(&ledger.memories), 0, bodies[slot].born == world.tick);
  ledger.oldMemories = memories;
  atomicStore(&ledger.marks, select(0, MARK_REMEMBERS, memories != 0) | select(0, MARK_STACKED, has(marksOf(slot), MARK_RESTS)));
  atomicStore(&ledger.memories, 0);
  atomicStore(&ledger.head, 0);
  atomicStore(&ledger.weight, 0);
  atomicStore(&ledger.impactWeight, 0);
  atomicStore(&ledger.joiner, 0);
  atomicStore(&ledger.news, atomicLoad(&ledger.news) % NEWS_IMPACT);
  ledger.ground = 0;
  atomicStore(&ledger.owned, 0);
  // A spent hazard's claim is part of its news.
  if (isLive(flags)) {
    atomicStore(&ledger.claim, NONE);
  }
}

// Wakes a sleeper that lay against a body that has gone. When more have gone than could be noted, all wake.
fn rouse(slot: u32) {
  let departures = atomicLoad(&scratch.departures);
  var roused = departures > MAX_DEPARTED;
  let mine = bounds[slot];
  for (var i = 0u; i < departures && !roused; i++) {
    roused = overlap(mine.center, mine.half, scratch.departed[i].center, scratch.departed[i].half);
  }
  if (roused) {
    wake(slot);
  }
}

fn feelFields(slot: u32, flags: u32) {
  let body = &bodies[slot];
  for (var i = 0u; i < world.blastCount; i++) {
    let away = body.position - blastHits[i].center;
    let reach = length(away) / blasts[i].radius;
    if (reach < 1) {
      wake(slot);
      body.velocity += unit(unit(away) + 0.7 * UP) * (blasts[i].speed * (1 - 0.7 * reach));
    }
  }
  for (var magnets = world.magnets; any(magnets != vec2u(0));) {
    let half = u32(magnets.x == 0);
    let kart = &karts[32 * half + firstTrailingBit(magnets[half])];
    magnets[half] &= magnets[half] - 1;
    let way = kart.position - body.position;
    if (has(flags, FLAG_LOOSE) && length(way) < kart.magnet && world.tick >= body.spareUntil) {
      wake(slot);
      // Matching the kart's velocity keeps what is drawn in from orbiting it.
      body.velocity += (unit(way) * MAGNET_PULL + (kart.velocity - body.velocity) * 3) * DT;
    }
  }
  if (has(flags, FLAG_CRUISING)) {
    body.velocity = unitOr(flatten(body.velocity, UP), vec3f(0)) * body.drive + UP * (body.velocity.y - CRUISE_WEIGHT * DT);
  }
}

fn followKart(slot: u32) {
  let way = leashEnd(slot) - bodies[slot].position;
  bodies[slot].velocity = select(way / DT, karts[bodies[slot].pile].velocity, length(way) > LEASH_SNAP);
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

fn measure(slot: u32, flags: u32) {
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
  let moving = length(velocity) + length(spin) * reach > select(0, SLEEP_SPEED, body.inverseMass > 0);
  body.flags = withBits(flags, FLAG_RESTLESS, !has(flags, FLAG_PHANTOM) & (has(flags, FLAG_PILE) | moving));
  body.travel = travel;
  let center = body.position + travel / 2;
  let half = extent + abs(travel) / 2;
  let level = select(levelOf(half), PILE_LEVEL, has(flags, FLAG_LADEN));
  bounds[slot].center = center;
  bounds[slot].half = half;
  bounds[slot].link = level | select(0, DORMANT, (flags & (FLAG_ASLEEP | FLAG_HAZARD)) == FLAG_ASLEEP);
  bounds[slot].size = bitcast<u32>(reach + (MARGIN + length(travel)) / 2);
  noteExtremes(level, largest(half), center.y);
}

@compute @workgroup_size(WORKGROUP)
fn bin(me: Invocation) {
  for (var slot = me.id.x; slot < world.slotCount; slot += stride(me)) {
    let flags = bodies[slot].flags;
    if ((marksOf(slot) != 0) | (bodies[slot].born == world.tick)) {
      clearLedger(slot, flags);
    }
    if (!isFree(flags)) {
      bounds[slot].link = UNFILED;
      continue;
    }
    if (has(flags, FLAG_ASLEEP)) {
      rouse(slot);
    }
    if (has(flags, FLAG_TETHERED)) {
      followKart(slot);
    }
    let fields = has(flags, FLAG_CRUISING) | ((world.blastCount | world.magnets.x | world.magnets.y) != 0);
    if (fields && !has(flags, FLAG_KART) && isSolid(slot, flags)) {
      feelFields(slot, flags);
    }
    measure(slot, bodies[slot].flags);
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
      scratch.levels[index] = Level(size, 0.5 / widest, range.x, range.y);
      populated |= 1u << index;
    }
  }
  scratch.populated = populated;
  atomicStore(&scratch.departures, 0);
}

@compute @workgroup_size(WORKGROUP)
fn file(me: Invocation) {
  for (var slot = me.id.x; slot < world.slotCount; slot += stride(me)) {
    let mine = bounds[slot];
    if (isFiled(mine.link)) {
      let index = mine.link & UNFILED;
      let place = cellPlace(keyOf(cellOf(mine.center, scratch.levels[index].density), index));
      bounds[slot].link = mine.link | (atomicExchange(&scratch.words[place], slot + 1) << 4);
      bounds[slot].size = packSize(vec4f(mine.half, bitcast<f32>(mine.size)), scratch.levels[index].size);
    }
  }
}
