// Stage: solve. Contacts between bodies are resolved side by side (Jacobi), each with a share of each body's mass.
// Each body then gathers their impulses, and its contacts with the track have the last word.
#include "physics/sums.wgsl"

@compute @workgroup_size(WORKGROUP)
fn solve(me: Invocation) {
  for (var index = me.id.x; index < counted(COUNT_PAIRS); index += stride(me)) {
    let flags = contacts[index].flags;
    if (!isSolved(flags)) {
      continue;
    }
    let a = contacts[index].a;
    let b = contacts[index].b;
    let totals = vec2u(atomicLoad(&ledgers[a].weight), atomicLoad(&ledgers[b].weight));
    let splits = max(select(1, SPLIT_SHARE, remembers()) * vec2f(totals) / vec2f(max(weightsOf(index), vec2u(1))), vec2f(1));
    let parts = takenBy(flags) * splits;
    let before = Meeting(loadContact(index, flags), motionOf(a, parts.x), motionOf(b, parts.y));
    var meeting = before;
    relax(&meeting);
    var change = meeting.contact;
    change.impulse -= before.contact.impulse;
    change.couple -= before.contact.couple;
    change.push -= before.contact.push;
    if (any(abs(change.impulse) + abs(change.couple) > vec3f(0)) | (change.push != 0)) {
      storeImpulses(index, meeting.contact);
      handOver(vec2u(a, b), before.a, before.b, 1 / splits, change);
    }
  }
}

// Adds up the changes to a body's motion, and relaxes its track contacts.
@compute @workgroup_size(WORKGROUP)
fn gather(me: Invocation) {
  for (var i = me.id.x; i < counted(LIST_BUSY); i += stride(me)) {
    let slot = listed(LIST_BUSY, i);
    let marks = marksOf(slot);
    if (!has(marks, MARK_CHANGED | MARK_UNSETTLED)) {
      continue;
    }
    atomicStore(&ledgers[slot].marks, marks & ~MARK_CHANGED);
    var motion = motionOf(slot, 1);
    takeChanges(slot, &motion);
    let onTrack = groundOf(slot);
    for (var index = onTrack.x; index < onTrack.y; index++) {
      var meeting = Meeting(loadContact(index, contacts[index].flags), motion, Motion());
      relax(&meeting);
      storeImpulses(index, meeting.contact);
      motion = meeting.a;
    }
    storeMotion(slot, motion);
  }
}

fn scalarsOf(v: vec3f) -> array<f32, 3> {
  return array(v.x, v.y, v.z);
}

// Keeps the lasting contacts' impulses, to start the next step with.
@compute @workgroup_size(WORKGROUP)
fn remember(me: Invocation) {
  let pairs = counted(COUNT_PAIRS);
  for (var i = me.id.x; i < select(0, pairs + counted(COUNT_GROUND), remembers()); i += stride(me)) {
    let index = select(world.contactPool - 1 - (i - pairs), i, i < pairs);
    let record = &contacts[index];
    let flags = record.flags;
    let braced = has(flags, BRACED_A | BRACED_B);
    if ((kindOf(flags) != CONTACT_LASTING) & !braced) {
      continue;
    }
    let kept = select(BRACE_REPLAY, 1.0, kindOf(flags) == CONTACT_LASTING);
    let impulse = record.impulse * kept;
    let torque = cross(record.armA, impulse) + select(vec3f(0), record.couple * kept, has(flags, MANY));
    let next = atomicExchange(&ledgers[record.owner].memories, index + 1);
    history[index] = Memory(select(NONE, record.b, i < pairs), next, pack4x8snorm(vec4f(record.normal, f32(braced))), scalarsOf(impulse), scalarsOf(torque));
  }
}
