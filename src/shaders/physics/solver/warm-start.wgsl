// Starts each contact from what the last step found, and keeps what this one finds. A body keeps its heaviest loads
// itself, so they last while it sleeps.
#include "physics/solver/bounce.wgsl"
#include "physics/solver/impulse-cache.wgsl"
#include "physics/solver/islands.wgsl"

// Only under gravity can a load last. Without it, replaying one could only add energy.
fn loadsLast() -> bool {
  return any(world.gravity != vec3f(0));
}

// The solver makes a stack a little springy, so a contact that bears a load ignores the smallest movements:
// - It keeps the offset between its bodies until they have really shifted, as Box3D's recycled contacts keep their
//   anchors. A tall, springy stack would otherwise buckle under its own weight.
// - A corner that has only just lifted counts as touching. Letting it fall back would pump up the stack's rocking.
fn held(given: Manifold, offset: vec3f) -> Manifold {
  var manifold = given;
  let arm = min(length(manifold.armA), length(manifold.armB));
  let drift = flatten(manifold.armA - manifold.armB - offset, manifold.normal);
  if (length(drift) < OFFSET_SLACK * arm) {
    manifold.armA -= drift / 2;
    manifold.armB += drift / 2;
  }
  manifold.gaps -= clamp(manifold.gaps, vec4f(0), vec4f(min(GAP_SLACK * arm, SLOP)));
  return manifold;
}

// The normal part of a cached impulse is shared among the new points by least squares, so that its centre of pressure
// stays where it was and points need no identity from step to step.
fn resumed(manifold: Manifold, cached: CachedImpulse) -> ContactImpulses {
  let frame = frameOf(manifold.normal);
  let impulse = cached.impulse * frame;
  let load = max(impulse.x, 0);
  if (!manifold.many) {
    return ContactImpulses(vec4f(load, 0, 0, 0), vec3f(impulse.yz, 0));
  }
  // Solve S x = moment in the contact plane, where S = Σ spot spotᵀ, eased so that points in a line do no harm.
  let couple = (cached.torque - cross(manifold.armA, cached.impulse)) * frame;
  let moment = vec2f(-couple.z, couple.y);
  let mixed = dot(manifold.us, manifold.vs);
  let squares = vec2f(dot(manifold.us, manifold.us), dot(manifold.vs, manifold.vs));
  let eased = squares + 1e-5 * (squares.x + squares.y);
  let slope = (moment * eased.yx - moment.yx * mixed) / max(eased.x * eased.y - mixed * mixed, 1e-30);
  let shares = max(load / 4 + manifold.us * slope.x + manifold.vs * slope.y, vec4f(0));
  return ContactImpulses(shares * (load / max(total(shares), 1e-20)), vec3f(impulse.yz, couple.x));
}

// An impact that the rounds of bounces did not reach waits for the next step, where stopping it now would cost its
// bounce. Only the position solver keeps those bodies apart. A light body that has bounced twice off a much heavier one
// is pinched, and could not hold that one off for as long as its bounces would take.
fn isDeferred(index: u32, flags: u32, approach: Approach) -> bool {
  let record = &constraints[index];
  let lively = select(record.restitution >= DEFERRED_RESTITUTION, record.restitution > 0, approach.time > 1);
  let eases = vec2f(massOf(record.a, 1).inverse, massOf(record.b, 1).inverse);
  let pinched = has(flags, CONTACT_REBOUNCED) & (eases.y > 0) & (max(eases.x, eases.y) > PINCH_RATIO * min(eases.x, eases.y));
  return lively & !pinched;
}

// Lists a pair for the velocity solver. Those that will probably stay slack are kept apart, so that neighbouring
// invocations pass them over together.
fn enlist(index: u32, given: u32, loaded: bool, opens: bool) {
  let flags = withBits(given, CONTACT_ISOTROPIC, isIsotropic(constraints[index].a) & isIsotropic(constraints[index].b));
  constraints[index].flags = flags;
  if (loaded) {
    engage(index, flags);
  }
  append(select(u32(LIST_PRESSED), LIST_SLACK, opens & !loaded), index);
}

@compute @workgroup_size(WORKGROUP)
fn warmStart(me: Invocation) {
  let counts = contactCounts();
  for (var i = me.id.x; i < counts.y; i += stride(me)) {
    let index = contactIndex(i, counts);
    let record = &constraints[index];
    let flags = record.flags;
    if (!isTouch(flags)) {
      continue;
    }
    var manifold = loadManifold(index, flags);
    let approach = approachOf(index, flags, manifold);
    let deferred = fastest(approach) >= BOUNCE_SPEED && isDeferred(index, flags, approach);
    record.startGap = least(manifold.gaps);
    record.startSpeed = -total(approach.speeds) / 4;
    manifold.gaps = approach.gaps;
    record.impactSpeed = max(record.impactSpeed, select(0, fastest(approach), (approach.time <= 1) & !deferred));

    let paired = kindOf(flags) == CONTACT_PAIR;
    var cached = CachedImpulse();
    if (!deferred) {
      cached = remembered(index, flags);
    }
    let loaded = any(cached.impulse != vec3f(0));
    if (paired & manifold.many & loaded) {
      manifold = held(manifold, cached.offset);
      record.arms[0] = manifold.armA;
      record.arms[1] = manifold.armB;
    }
    record.gaps = manifold.gaps;
    var impulses = resumed(manifold, cached);
    impulses.grip = select(impulses.grip, vec3f(0), record.friction == 0);
    record.loads = impulses.loads;
    record.guessedLoads = impulses.loads;
    record.grip = impulses.grip;
    record.guessedGrip = impulses.grip;
    handOver(index, wrenchOf(manifold, impulses));
    record.flags = flags | select(0u, CONTACT_DEFERRED, deferred);
    if (paired & !deferred) {
      enlist(index, flags, loaded, staysOpen(manifold, -approach.speeds));
    }
  }
}

// The share of a contact's impulse that is worth replaying. One that took much speed from an approach would give as
// much back, so no more of it is kept than what is left of the approach needs.
fn lastingShare(startSpeed: f32, endSpeed: f32) -> f32 {
  let taken = min(endSpeed, 0) - startSpeed;
  return select(1, saturate(-endSpeed / max(taken, 1e-6)), taken > LASTING_SPEED);
}

// The bit of the lower body, if it bears a load far above the lighter one's weight. Pushing such bodies apart by their
// masses would lift nothing.
fn bearerOf(index: u32, flags: u32) -> u32 {
  let record = &constraints[index];
  if (kindOf(flags) != CONTACT_PAIR) {
    return 0;
  }
  let carried = total(record.loads) * max(solverBodies[record.a].inverseMass, solverBodies[record.b].inverseMass);
  let fall = select(0, dot(record.normal, unitOr(world.gravity, vec3f(0))), carried > BEARING_LOAD * length(world.gravity) * DT);
  return select(0u, CONTACT_A_BEARS, fall < -BEARING_SLOPE) | select(0u, CONTACT_B_BEARS, fall > BEARING_SLOPE);
}

// After the velocity solver: joins the contact's bodies into an island, and sets the position solver its task.
@compute @workgroup_size(WORKGROUP)
fn finishContacts(me: Invocation) {
  let counts = contactCounts();
  for (var i = me.id.x; i < counts.y; i += stride(me)) {
    let index = contactIndex(i, counts);
    let record = &constraints[index];
    let flags = record.flags;
    if (!isTouch(flags)) {
      continue;
    }
    if (kindOf(flags) == CONTACT_PAIR) {
      unite(record.a, record.b);
    }
    let manifold = loadManifold(index, flags);
    let speeds = openingSpeeds(manifold, motionOf(record.a), motionOf(record.b));
    let endGaps = manifold.gaps + speeds * DT;
    let bearer = bearerOf(index, flags);
    record.flags = flags | bearer;
    record.wantedPush = select(pushWanted(record.startGap, least(endGaps)), liftWanted(total(endGaps) / 4), bearer != 0);
    record.push = 0;
    let share = lastingShare(record.startSpeed, total(speeds) / 4);
    if ((share < 1) | (kindOf(flags) == CONTACT_STATIC)) {
      handOver(index, wrenchOf(manifold, ContactImpulses(record.loads * share, record.grip * share)));
    }
  }
}

// Each body caches its heaviest loads, and notes its hardest knock.
@compute @workgroup_size(WORKGROUP)
fn storeImpulses(me: Invocation) {
  let busy = counted(LIST_BUSY);
  for (var i = me.id.x; i < busy; i += stride(me)) {
    let slot = listed(LIST_BUSY, i);
    var count = 0u;
    var hardest = vec2f(0);
    var material = u32(NONE);
    for (var link = firstOfAll(slot); link != 0; link = nextOfAll(slot, link)) {
      let index = linkedRecord(link);
      let record = &constraints[index];
      let flags = record.flags;
      if (!isTouch(flags)) {
        continue;
      }
      let impulse = record.impulse;
      if (loadsLast() & any(impulse != vec3f(0))) {
        cacheImpulse(slot, count, index, flags, impulse);
        count++;
      }
      if (record.impactSpeed > 0) {
        let knock = vec2f(record.impactSpeed, record.bounceImpulse + total(record.loads));
        if ((knock.y > 0) & ((knock.x > hardest.x) | ((knock.x == hardest.x) & (knock.y > hardest.y)))) {
          hardest = knock;
          material = select(NONE, record.rankAndMaterial >> 16, record.b == NONE);
        }
      }
    }
    bodies[slot].cached = min(count, CACHED_IMPULSES);
    statuses[slot].impactSpeed = hardest.x;
    statuses[slot].impactImpulse = hardest.y;
    statuses[slot].impactMaterial = material;
  }
}
