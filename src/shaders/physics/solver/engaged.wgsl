// Most speculative contacts never push. One that does is engaged: it joins a third chain of each of its bodies, and the
// solvers iterate on those chains and those bodies alone.
#include "physics/solver/chains.wgsl"

// Puts a record on the engaged chain of one of its bodies, and that body on a list for the solvers. Bodies with static
// contacts have a list of their own, so that neighbouring invocations take the same branches.
fn engageSide(index: u32, side: u32, slot: u32, twists: bool) {
  let next = atomicExchange(&solverBodies[slot].engaged, (2 * index + side + 1) | select(0, TWISTS, twists));
  constraints[index].nextEngaged[side] = next;
  if (next == 0) {
    append(select(u32(LIST_BORNE), LIST_GROUNDED, firstStatic(slot) != 0), slot);
  }
}

fn engage(index: u32, flags: u32) {
  if (!has(flags, CONTACT_ENGAGED)) {
    constraints[index].flags = flags | CONTACT_ENGAGED;
    engageSide(index, 0, constraints[index].a, has(flags, CONTACT_MANY));
    engageSide(index, 1, constraints[index].b, has(flags, CONTACT_MANY));
  }
}

fn firstEngaged(slot: u32) -> u32 {
  return atomicLoad(&solverBodies[slot].engaged);
}

fn nextEngaged(link: u32) -> u32 {
  return constraints[linkedRecord(link)].nextEngaged[linkedSide(link)];
}

// Two lists, to be walked as one.
struct Roster {
  lists: vec2u,
  split: u32,
  count: u32,
}

fn rosterOf(first: u32, second: u32) -> Roster {
  let split = counted(first);
  return Roster(vec2u(first, second), split, split + select(counted(second), 0, first == second));
}

fn rostered(roster: Roster, i: u32) -> u32 {
  let later = i >= roster.split;
  return listed(select(roster.lists.x, roster.lists.y, later), i - select(0, roster.split, later));
}

// The bodies that an iteration takes: the engaged ones, and in the last iteration all that are busy.
fn bodyRoster() -> Roster {
  let lists = select(vec2u(LIST_GROUNDED, LIST_BORNE), vec2u(LIST_BUSY), phase.last != 0);
  return rosterOf(lists.x, lists.y);
}
