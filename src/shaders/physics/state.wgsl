// Every buffer of a world. A kernel is bound to those that it reaches, which may be eight storage buffers at most.
#include "physics/body.wgsl"
#include "physics/input.wgsl"
#include "physics/kart.wgsl"
#include "physics/ledger.wgsl"
#include "physics/maths.wgsl"
#include "physics/output.wgsl"
#include "physics/pile.wgsl"

@group(0) @binding(0) var<uniform> world: World;
@group(0) @binding(1) var<uniform> kartControls: array<Controls, MAX_KARTS>;
@group(0) @binding(2) var<uniform> blasts: array<Blast, MAX_BLASTS>;
@group(0) @binding(3) var<storage, read> orders: Orders;
@group(0) @binding(4) var<storage, read> probes: array<Probe>;
@group(0) @binding(5) var<storage, read> sightings: array<u32>;
@group(0) @binding(6) var<storage, read> track: array<vec4f>;
@group(0) @binding(7) var<storage, read_write> bodies: array<Body>;
@group(0) @binding(8) var<storage, read_write> bounds: array<Bounds>;
@group(0) @binding(9) var<storage, read_write> ledgers: array<Ledger>;
// Pairs of bodies fill it from the front, and contacts with the track from the back.
@group(0) @binding(10) var<storage, read_write> contacts: array<Contact>;
@group(0) @binding(11) var<storage, read_write> history: array<Memory>;
@group(0) @binding(12) var<storage, read_write> scratch: Scratch;
@group(0) @binding(13) var<storage, read_write> piles: array<Pile>;
@group(0) @binding(14) var<storage, read_write> karts: array<Kart>;
@group(0) @binding(15) var<storage, read_write> newsItems: array<News>;
@group(0) @binding(16) var<storage, read_write> probeHits: array<ProbeHit>;
@group(0) @binding(17) var<storage, read_write> blastHits: array<BlastHit>;
@group(0) @binding(18) var<storage, read_write> sights: array<Sight>;

// A kernel's invocations stride over its items, so that its result does not depend on how many are dispatched.
struct Invocation {
  @builtin(global_invocation_id) id: vec3u,
  @builtin(num_workgroups) groups: vec3u,
}

fn stride(me: Invocation) -> u32 {
  return me.groups.x * WORKGROUP;
}

fn counted(counter: u32) -> u32 {
  return atomicLoad(&scratch.counts[counter]);
}

// The lists of bodies have a place for each slot. The two lists of pairs share what follows, from its two ends.
fn listPlace(list: u32, index: u32) -> u32 {
  let offset = select(index, world.contactPool - 1 - index, list == LIST_CONVEX_PAIRS);
  return world.listsAt + min(list, LIST_BALL_PAIRS) * world.maxBodies + offset;
}

fn append(list: u32, item: u32) {
  atomicStore(&scratch.words[listPlace(list, atomicAdd(&scratch.counts[list], 1))], item);
}

fn listed(list: u32, index: u32) -> u32 {
  return atomicLoad(&scratch.words[listPlace(list, index)]);
}

// The place of a count that is kept for each chunk of slots.
fn chunkTally(chunk: u32, tally: u32) -> u32 {
  return TALLIES * chunk + tally;
}

fn has(flags: u32, bits: u32) -> bool {
  return (flags & bits) != 0;
}

fn withBits(flags: u32, bits: u32, on: bool) -> u32 {
  return select(flags & ~bits, flags | bits, on);
}

fn shapeOf(flags: u32) -> u32 {
  return flags & SHAPE_MASK;
}

// Moves by itself and meets others: neither a member nor a held kart.
fn isFree(flags: u32) -> bool {
  return (flags & (FLAG_ALIVE | FLAG_SPENT | FLAG_MEMBER | FLAG_HELD)) == FLAG_ALIVE;
}

fn marksOf(slot: u32) -> u32 {
  return atomicLoad(&ledgers[slot].marks);
}

// Returns whether any of the marks is new. Reading first spares a crowd most of its atomic writes.
fn mark(slot: u32, marks: u32) -> bool {
  if ((marksOf(slot) & marks) == marks) {
    return false;
  }
  return (atomicOr(&ledgers[slot].marks, marks) & marks) != marks;
}

fn wake(slot: u32) {
  let flags = bodies[slot].flags;
  if (has(flags, FLAG_ASLEEP)) {
    bodies[slot].calm = 0;
    bodies[slot].flags = withBits(flags, FLAG_ASLEEP, false);
  }
}

// Notes that a body has left its place, so that what lay against it wakes.
fn depart(slot: u32) {
  if (isFiled(bounds[slot].link) && bodies[slot].born != world.tick) {
    let index = atomicAdd(&scratch.departures, 1);
    if (index < MAX_DEPARTED) {
      scratch.departed[index] = bounds[slot];
    }
  }
}

fn rootOf(slot: u32, flags: u32) -> u32 {
  if (has(flags, FLAG_MEMBER)) {
    return piles[bodies[slot].pile].root;
  }
  return slot;
}

fn isAsleep(flags: u32, marks: u32) -> bool {
  return has(flags, FLAG_ASLEEP) && !has(marks, MARK_WOKEN);
}

fn isSolid(slot: u32, flags: u32) -> bool {
  return bodies[slot].inverseMass > 0 && !has(flags, FLAG_TETHERED);
}

// A body's shapes are its own, then its members'.
fn partCount(slot: u32, flags: u32) -> u32 {
  if (has(flags, FLAG_LADEN)) {
    return 1 + piles[bodies[slot].pile].count;
  }
  return 1;
}

fn partOf(slot: u32, part: u32) -> u32 {
  if (part > 0) {
    return piles[bodies[slot].pile].members[part - 1].slot;
  }
  return slot;
}

// Whether two rigid bodies notice each other at all.
fn meet(a: u32, flagsA: u32, b: u32, flagsB: u32) -> bool {
  let layers = vec2u(bodies[a].layers, bodies[b].layers);
  var spared = false;
  if (has(flagsA ^ flagsB, FLAG_PILE) && bodies[a].pile == bodies[b].pile) {
    let other = select(vec2u(a, flagsA), vec2u(b, flagsB), has(flagsA, FLAG_PILE));
    spared = has(other.y, FLAG_TETHERED) || world.tick < bodies[other.x].spareUntil;
  }
  return all((layers & (layers.yx >> vec2u(16))) != vec2u(0)) && !spared;
}

fn meetsTrack(slot: u32) -> bool {
  return has(bodies[slot].layers >> 16, LAYER_TRACK);
}

fn claimOf(time: f32, by: u32) -> u32 {
  return (u32(time * CLAIM_POINT) << 16) + by;
}

fn claimTime(claim: u32) -> f32 {
  return f32(claim >> 16) / CLAIM_POINT;
}

fn claimant(claim: u32) -> u32 {
  return claim & 0xffff;
}
