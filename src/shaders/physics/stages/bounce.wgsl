// Stage: bounce. Restitution, from the velocities before gravity. Each impact is computed with a share of each
// body's mass and applied to the whole mass, which conserves momentum, never adds energy, and is exact for an
// isolated pair.
#include "physics/mass.wgsl"
#include "physics/sums.wgsl"

@compute @workgroup_size(WORKGROUP)
fn bouncePairs(me: Invocation) {
  for (var index = me.id.x; index < counted(COUNT_PAIRS); index += stride(me)) {
    let flags = contacts[index].flags;
    if (kindOf(flags) != CONTACT_IMPACT) {
      continue;
    }
    let a = contacts[index].a;
    let b = contacts[index].b;
    let totals = vec2u(atomicLoad(&ledgers[a].impactWeight), atomicLoad(&ledgers[b].impactWeight));
    let parts = vec2f(totals) / vec2f(max(impactWeights(weightsOf(index), flags), vec2u(1)));
    var meeting = Meeting(loadContact(index, flags), motionOf(a, parts.x), motionOf(b, parts.y));
    bounce(&meeting, impactTime(flags), min(bodies[a].restitution, bodies[b].restitution));
    storeImpulses(index, meeting.contact);
  }
}

// A body travels at its old velocity until an impact. The shift makes up for moving it at the new one throughout.
struct Rebound {
  motion: Motion,
  shift: vec3f,
  bendTime: f32,
  impactSpeed: f32,
  impactMaterial: u32,
}

fn takeImpacts(slot: u32) -> Rebound {
  var result = Rebound(motionOf(slot, 1), vec3f(0), 1, 0, NONE);
  var velocity = vec3i(0);
  var spin = vec3i(0);
  var shift = vec3i(0);
  for (var link = select(0, firstLink(slot), atomicLoad(&ledgers[slot].impactWeight) > 0); link != 0; link = nextLink(link)) {
    let flags = contacts[linkedContact(link)].flags;
    if (kindOf(flags) == CONTACT_IMPACT) {
      let contact = loadContact(linkedContact(link), flags);
      let side = select(1.0, -1.0, linkedSide(link) == 0);
      let change = changeOf(result.motion, select(contact.armB, contact.armA, side < 0), contact.impulse * side, contact.couple * side);
      velocity += toFixed(change.velocity);
      spin += toFixed(change.angularVelocity);
      shift -= toFixed(change.velocity * (impactTime(flags) * DT * FINE));
      result.bendTime = min(result.bendTime, impactTime(flags));
      result.impactSpeed = max(result.impactSpeed, approachOf(flags));
    }
  }
  result.motion.velocity += fromFixed(velocity);
  result.motion.angularVelocity += fromFixed(spin);
  result.motion.push = vec3f(0);
  result.shift = fromFixed(shift) / FINE;
  return result;
}

// A shape that is no ball bounces off the track here.
// A contact that does not bounce adds its starting impulse to `warm`.
fn meetGround(result: ptr<function, Rebound>, warm: ptr<function, Motion>, slot: u32, index: u32) {
  var meeting = Meeting(loadContact(index, contacts[index].flags), result.motion, Motion());
  let flags = classify(meeting.contact, meeting.a, meeting.b);
  contacts[index].flags = flags;
  if (kindOf(flags) != CONTACT_IMPACT) {
    receive(warm, meeting.contact.armA, -meeting.contact.impulse, -meeting.contact.couple);
    return;
  }
  let material = contacts[index].b;
  meeting.contact.impulse = vec3f(0);
  meeting.contact.couple = vec3f(0);
  meeting.contact.loads = vec4f(0);
  storeImpulses(index, meeting.contact);
  bounce(&meeting, impactTime(flags), min(bodies[slot].restitution, materialAt(material).restitution));
  result.shift += (result.motion.velocity - meeting.a.velocity) * (impactTime(flags) * DT);
  result.motion = meeting.a;
  result.bendTime = min(result.bendTime, impactTime(flags));
  result.impactMaterial = select(result.impactMaterial, material, approachOf(flags) > result.impactSpeed);
  result.impactSpeed = max(result.impactSpeed, approachOf(flags));
}

@compute @workgroup_size(WORKGROUP)
fn rebound(me: Invocation) {
  for (var i = me.id.x; i < counted(LIST_BUSY); i += stride(me)) {
    let slot = listed(LIST_BUSY, i);
    let ledger = &ledgers[slot];
    let flags = bodies[slot].flags;
    let onTrack = groundOf(slot);
    var result = takeImpacts(slot);
    var warm = changeOf(result.motion, vec3f(0), vec3f(0), vec3f(0));
    for (var index = onTrack.x; (index < onTrack.y) & !rollsAsBall(flags); index++) {
      meetGround(&result, &warm, slot, index);
    }
    for (var index = onTrack.x; (index < onTrack.y) & (result.bendTime < 1); index++) {
      widenGaps(index, contacts[index].flags, -dot(result.shift, contacts[index].normal));
    }
    if (result.impactSpeed > 0) {
      bodies[slot].velocity = result.motion.velocity;
      bodies[slot].angularVelocity = result.motion.angularVelocity;
    }
    result.motion.velocity += warm.velocity + world.gravity * select(0, DT, warm.inverseMass > 0);
    result.motion.angularVelocity += warm.angularVelocity;
    storeMotion(slot, result.motion);
    if (onTrack.y > onTrack.x) {
      atomicOr(&ledger.marks, select(MARK_UNSETTLED, MARK_CHANGED, rollsAsBall(flags) & (onTrack.y == onTrack.x + 1)));
    }
    ledger.shift = result.shift;
    ledger.bendTime = result.bendTime;
    ledger.impactSpeed = result.impactSpeed;
    ledger.impactMaterial = result.impactMaterial;
    // Every claim has been made by now, so an object can join the queue of the pile that won it.
    let claim = atomicLoad(&ledger.claim);
    if (has(flags, FLAG_LOOSE) & (claim != NONE)) {
      atomicStore(&ledger.joiner, atomicExchange(&ledgers[piles[claimant(claim)].root].joiner, slot + 1));
    }
  }
}

// Readies the contacts for the solver: an impact starts again from nothing, any other from what was remembered, and gaps
// allow for the shifts.
@compute @workgroup_size(WORKGROUP)
fn prime(me: Invocation) {
  for (var index = me.id.x; index < counted(COUNT_PAIRS); index += stride(me)) {
    let record = &contacts[index];
    let flags = record.flags;
    let a = record.a;
    let b = record.b;
    if (kindOf(flags) == CONTACT_IMPACT) {
      var cleared = Manifold();
      cleared.many = has(flags, MANY);
      storeImpulses(index, cleared);
    } else if (isSolved(flags) && any(record.impulse != vec3f(0))) {
      handOver(vec2u(a, b), massOnly(a), massOnly(b), takenBy(flags), loadContact(index, flags));
    }
    if (min(ledgers[a].bendTime, ledgers[b].bendTime) < 1) {
      widenGaps(index, flags, dot(ledgers[b].shift - ledgers[a].shift, record.normal));
    }
  }
}
