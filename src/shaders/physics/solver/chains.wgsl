// A body's constraints form two chains. A link is twice a record's index, plus one where the body is its b, plus one.
// Their order differs from run to run, so nothing may depend on it until `hideSeams` has sorted the static chain.
#include "physics/state.wgsl"

fn kindOf(flags: u32) -> u32 {
  return flags & CONTACT_KIND_MASK;
}

// A link of an engaged chain (`engaged.wgsl`) also says, in its top bit, whether the record hands over a couple.
const TWISTS = 1u << 31;

fn linkedRecord(link: u32) -> u32 {
  return ((link & ~TWISTS) - 1) >> 1;
}

fn linkedSide(link: u32) -> u32 {
  return (link - 1) & 1;
}

fn nextLink(link: u32) -> u32 {
  return constraints[linkedRecord(link)].next[linkedSide(link)];
}

fn linkedPartner(link: u32) -> u32 {
  return select(constraints[linkedRecord(link)].a, constraints[linkedRecord(link)].b, linkedSide(link) == 0);
}

fn firstPair(slot: u32) -> u32 {
  return atomicLoad(&solverBodies[slot].pairs);
}

fn firstStatic(slot: u32) -> u32 {
  return atomicLoad(&solverBodies[slot].statics);
}

// Returns the link that the record must keep in `next`.
fn chainPair(index: u32, side: u32, slot: u32) -> u32 {
  return atomicExchange(&solverBodies[slot].pairs, 2 * index + side + 1);
}

fn chainStatic(index: u32) {
  constraints[index].next.x = atomicExchange(&solverBodies[constraints[index].a].statics, 2 * index + 1);
}

// To walk both chains as one: the pairs, then the statics.
fn firstOfAll(slot: u32) -> u32 {
  return select(firstPair(slot), firstStatic(slot), firstPair(slot) == 0);
}

fn nextOfAll(slot: u32, link: u32) -> u32 {
  let next = nextLink(link);
  if ((next == 0) && (kindOf(constraints[linkedRecord(link)].flags) != CONTACT_STATIC)) {
    return firstStatic(slot);
  }
  return next;
}

// `slot` must be movable.
fn areJointed(slot: u32, other: u32) -> bool {
  var found = false;
  for (var link = select(0, firstPair(slot), has(marksOf(slot), MARK_JOINTED)); link != 0; link = nextLink(link)) {
    found |= (linkedRecord(link) >= world.contactPool) & (linkedPartner(link) == other);
  }
  return found;
}

// How many contact records are in use: `x` for pairs of shapes, and `y` for those and the track's together.
fn contactCounts() -> vec2u {
  return counted(COUNT_PAIRS) + vec2u(0, counted(COUNT_GROUND));
}

fn contactIndex(i: u32, counts: vec2u) -> u32 {
  return select(world.contactPool - 1 - (i - counts.x), i, i < counts.x);
}
