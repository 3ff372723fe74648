// Readies each busy body for the solver, and starts on its contacts with the track.
#include "physics/narrowphase/track-balls.wgsl"

// A taut joint pulls a body back into line as a spring does, with a stiffness of force times arm. A step cannot follow
// that spring on a light link under a heavy load, so the link is given the inertia with which it can.
fn steadied(slot: u32, flags: u32, inverse: mat3x3f) -> mat3x3f {
  var stiffest = 0.0;
  var count = 0.0;
  for (var link = firstPair(slot); link != 0; link = nextLink(link)) {
    let record = &constraints[linkedRecord(link)];
    stiffest = max(stiffest, length(record.impulse) * length(record.arms[linkedSide(link)]));
    count += 1;
  }
  let inertia = localInertia(slot, flags);
  let lacking = stiffest * count * DT + largest(-diagonalOf(inertia));
  if (lacking <= 0) {
    return inverse;
  }
  return turnTensor(bodies[slot].orientation, invert(inertia + symmetric(vec3f(lacking), vec3f(0))));
}

// Whether a triangle's leaf comes within reach of a body in this step.
fn nearTrack(slot: u32, flags: u32) -> bool {
  let reach = reachOf(slot, flags);
  let turning = 2 * length(bodies[slot].angularVelocity) * DT * reach;
  var walk = walkTrack(bodies[slot].position, bodies[slot].travel, reach + turning + MARGIN);
  return nextTriangle(&walk);
}

@compute @workgroup_size(WORKGROUP)
fn prepareBodies(me: Invocation) {
  let busy = counted(LIST_BUSY);
  for (var i = me.id.x; i < busy; i += stride(me)) {
    let slot = listed(LIST_BUSY, i);
    let flags = bodies[slot].flags;
    let movable = isMovable(slot, flags);
    var inertia = mat3x3f();
    if (movable) {
      inertia = inverseInertia(slot, flags);
    }
    if (movable & has(marksOf(slot), MARK_JOINTED) & !has(flags, FLAG_UPRIGHT)) {
      inertia = steadied(slot, flags, inertia);
    }
    let body = &solverBodies[slot];
    storeMotion(slot, Motion(bodies[slot].velocity, bodies[slot].angularVelocity));
    body.inverseMass = select(0, inverseMassOf(slot, flags), movable);
    body.moments = diagonalOf(inertia);
    body.products = productsOf(inertia);
    atomicStore(&body.weight, 0);
    atomicStore(&body.engaged, 0);
    atomicStore(&body.impactClaim, 0);
    body.bounceTime = 0;
    body.firstBounceTime = 1;
    body.shift = vec3f(0);
    body.twist = vec3f(0);
    body.push = vec3f(0);
    body.pushTwist = vec3f(0);
    atomicStore(&statuses[slot].parent, slot);
    statuses[slot].sunk = 0;
    if (movable && meetsTrack(slot)) {
      if (rollsAsBall(flags)) {
        collideTrackBall(slot, flags);
      } else if (nearTrack(slot, flags)) {
        append(LIST_SHAPES, slot);
      }
    }
  }
}
