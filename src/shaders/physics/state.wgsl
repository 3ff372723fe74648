// Every buffer of a world. A kernel is bound to those that it reaches, which may be eight storage buffers at most.
// Bindings from 24 are left to a layer.
#include "physics/maths.wgsl"
#include "physics/records/body.wgsl"
#include "physics/records/input.wgsl"
#include "physics/records/output.wgsl"
#include "physics/records/pile.wgsl"
#include "physics/records/scratch.wgsl"
#include "physics/records/solver.wgsl"

@group(0) @binding(0) var<uniform> world: World;
@group(0) @binding(1) var<uniform> phase: Phase;
@group(0) @binding(2) var<storage, read> orders: Orders;
@group(0) @binding(3) var<storage, read> castQueries: array<CastQuery>;
@group(0) @binding(4) var<storage, read> sightings: array<u32>;
@group(0) @binding(5) var<storage, read> track: array<vec4f>;
@group(0) @binding(6) var<storage, read_write> bodies: array<Body>;
@group(0) @binding(7) var<storage, read_write> piles: array<Pile>;
@group(0) @binding(8) var<storage, read_write> joints: array<Joint>;
// CACHED_IMPULSES entries for each slot.
@group(0) @binding(9) var<storage, read_write> impulseCache: array<CachedImpulse>;
@group(0) @binding(10) var<storage, read_write> bounds: array<Bounds>;
@group(0) @binding(11) var<storage, read_write> statuses: array<BodyStatus>;
@group(0) @binding(12) var<storage, read_write> solverBodies: array<SolverBody>;
// Pairs of shapes fill the pool from the front, and contacts with the track from the back. The joints' follow it.
@group(0) @binding(13) var<storage, read_write> constraints: array<ContactConstraint>;
@group(0) @binding(14) var<storage, read_write> scratch: Scratch;
@group(0) @binding(15) var<storage, read_write> eventRecords: array<EventRecord>;
@group(0) @binding(16) var<storage, read_write> castResults: array<CastResult>;
@group(0) @binding(17) var<storage, read_write> sights: array<Sight>;
@group(0) @binding(18) var<storage, read_write> visits: array<Visit>;
@group(0) @binding(19) var<storage, read_write> brokenJoints: array<BrokenJoint>;
@group(0) @binding(20) var<storage, read> grid: Grid;
@group(0) @binding(21) var<storage, read_write> openGrid: OpenGrid;

// A kernel's invocations stride over its items, so that its result does not depend on how many are dispatched.
struct Invocation {
  @builtin(global_invocation_id) id: vec3u,
  @builtin(num_workgroups) groups: vec3u,
}

fn stride(me: Invocation) -> u32 {
  return me.groups.x * WORKGROUP;
}

// Keep this out of a loop's condition: on Windows an atomic load is a read-modify-write.
fn counted(counter: u32) -> u32 {
  return atomicLoad(&scratch.counts[counter]);
}

// The lists of bodies have a place for each slot. Two lists of pairs at a time share what follows, from its two ends.
fn listPlace(list: u32, index: u32) -> u32 {
  let offset = select(index, world.contactPool - 1 - index, (list == LIST_CONVEX_PAIRS) | (list == LIST_SLACK));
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

// Moves by itself and meets others: neither a member nor disabled.
fn isFree(flags: u32) -> bool {
  return (flags & (FLAG_ALIVE | FLAG_SPENT | FLAG_MEMBER | FLAG_DISABLED)) == FLAG_ALIVE;
}

// Whether constraints can move a body.
fn isMovable(slot: u32, flags: u32) -> bool {
  return bodies[slot].inverseMass > 0 && !has(flags, FLAG_KINEMATIC | FLAG_DISABLED);
}

fn isMoving(slot: u32) -> bool {
  let body = &bodies[slot];
  return any(abs(body.velocity) + abs(body.angularVelocity) + abs(body.surfaceVelocity) > vec3f(0));
}

fn marksOf(slot: u32) -> u32 {
  return atomicLoad(&statuses[slot].marks);
}

// Reading first spares a crowd most of its atomic writes.
fn mark(slot: u32, marks: u32) {
  if ((marksOf(slot) & marks) != marks) {
    atomicOr(&statuses[slot].marks, marks);
  }
}

// Has `wakeIslands` wake a sleeper, and all that sleep with it.
fn wakeIslandOf(slot: u32) {
  if (atomicExchange(&statuses[bodies[slot].island].wakeTick, world.tick) != world.tick) {
    atomicAdd(&scratch.counts[COUNT_WAKES], 1);
  }
}

// For a body that is acted on before the broad phase.
fn wake(slot: u32) {
  let flags = bodies[slot].flags;
  if (has(flags, FLAG_ASLEEP)) {
    wakeIslandOf(slot);
    bodies[slot].flags = withBits(flags, FLAG_ASLEEP, false);
  }
  bodies[slot].stillTicks = 0;
}

fn rootOf(slot: u32, flags: u32) -> u32 {
  if (has(flags, FLAG_MEMBER)) {
    return piles[bodies[slot].pile].root;
  }
  return slot;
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

fn ignores(slot: u32, other: u32) -> bool {
  return world.tick < bodies[slot].ignoredUntil && bodies[slot].ignoredPile == bodies[other].pile;
}

// Whether two rigid bodies notice each other at all.
fn meet(a: u32, flagsA: u32, b: u32, flagsB: u32) -> bool {
  let layers = vec2u(bodies[a].layers, bodies[b].layers);
  let ignored = has(flagsA ^ flagsB, FLAG_PILE) && (ignores(a, b) || ignores(b, a));
  return all((layers & (layers.yx >> vec2u(16))) != vec2u(0)) && !ignored;
}

// Whether the groups of either body rule out a contact with the other.
fn excludes(a: u32, b: u32) -> bool {
  let groups = vec2u(bodies[a].groups, bodies[b].groups);
  return any((groups & (groups.yx >> vec2u(16))) != vec2u(0));
}

fn meetsTrack(slot: u32) -> bool {
  return has(bodies[slot].layers >> 16, LAYER_TRACK);
}

// The largest claim is the earliest, and then that of the lowest claimant. None is zero.
fn claimOf(time: f32, by: u32) -> u32 {
  return ~((u32(time * CLAIM_POINT) << 16) + by);
}

fn claimTime(claim: u32) -> f32 {
  return f32(~claim >> 16) / CLAIM_POINT;
}

fn claimant(claim: u32) -> u32 {
  return ~claim & 0xffff;
}
