// The position solver. It parts shapes that overlap, or that the velocities would leave overlapping, by moving them:
// what it does never reaches a velocity. It iterates as the velocity solver does, along the normals alone.
#include "physics/solver/solver-body.wgsl"

// Which of a contact's bodies the push moves. One that bears the other stays where it is.
fn yielding(flags: u32) -> vec2f {
  return vec2f(vec2(!has(flags, CONTACT_A_BEARS), !has(flags, CONTACT_B_BEARS)));
}

@compute @workgroup_size(WORKGROUP)
fn pushContacts(me: Invocation) {
  let pairs = counted(COUNT_PAIRS);
  for (var index = me.id.x; index < pairs; index += stride(me)) {
    let record = &constraints[index];
    let flags = record.flags;
    if (kindOf(flags) != CONTACT_PAIR) {
      continue;
    }
    let slots = vec2u(record.a, record.b);
    let a = &solverBodies[slots.x];
    let b = &solverBodies[slots.y];
    let push = record.push;
    let missing = record.wantedPush - dot(b.push - a.push, record.normal);
    if ((missing > 0) | (push > 0)) {
      let parts = max(PUSH_SPLIT * partsOf(index, slots), vec2f(1));
      record.push = max(push + missing / dot(parts * yielding(flags), vec2f(a.inverseMass, b.inverseMass)), 0);
      engage(index, flags);
    }
  }
}

@compute @workgroup_size(WORKGROUP)
fn pushBodies(me: Invocation) {
  let roster = bodyRoster();
  for (var i = me.id.x; i < roster.count; i += stride(me)) {
    let slot = rostered(roster, i);
    let body = &solverBodies[slot];
    let inverseMass = body.inverseMass;
    if (inverseMass == 0) {
      continue;
    }
    var moves = Sum();
    var turns = Sum();
    for (var link = firstEngaged(slot); link != 0; link = nextEngaged(link)) {
      let record = &constraints[linkedRecord(link)];
      if (linkedRecord(link) >= world.contactPool) {
        let change = handedBy(link, massOf(slot, 1));
        moves = plus(moves, change.velocity);
        turns = plus(turns, change.angularVelocity);
      } else {
        moves = plus(moves, record.normal * (record.push * inverseMass * (yielding(record.flags) * vec2f(-1, 1))[linkedSide(link)]));
      }
    }
    var push = valueOf(moves);
    let statics = firstStatic(slot);
    for (var sweep = 0; sweep < 2; sweep++) {
      for (var link = statics; link != 0; link = nextLink(link)) {
        let record = &constraints[linkedRecord(link)];
        let normal = record.normal;
        push -= normal * max(record.wantedPush + dot(push, normal), 0);
      }
    }
    body.push = push;
    body.pushTwist = valueOf(turns);
  }
}
