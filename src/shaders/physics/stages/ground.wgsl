// Stage: ground. Readies each listed body for the solver, and finds a ball's resting contacts with the track. Its
// hard hits are left to its sweep.
#include "physics/contact.wgsl"
#include "physics/mass.wgsl"
#include "physics/touches.wgsl"

// Whether a ball that nears an edge or a corner will only graze it.
fn passesBy(touch: Touch, velocity: vec3f, clearance: f32) -> bool {
  if ((touch.feature == FACE) | (dot(velocity, touch.normal) >= 0)) {
    return false;
  }
  let edge = unit(track[touch.row + (touch.feature + 1) % 3].xyz - track[touch.row + touch.feature % 3].xyz);
  let across = select(velocity, flatten(velocity, edge), touch.feature < CORNER);
  return touch.distance * touch.distance * lengthSq(flatten(across, touch.normal)) >= clearance * clearance * lengthSq(across);
}

fn groundBall(slot: u32, flags: u32) {
  let radius = ballRadius(slot, flags);
  let velocity = bodies[slot].velocity;
  var touches: Touches;
  let count = findTouches(bodies[slot].position, radius + MARGIN, &touches);
  ledgers[slot].sunk = select(0, max(radius - touches[0].distance, 0), count > 0);
  var resting = 0u;
  for (var i = 0u; (i < count) & (countOneBits(resting) < MAX_GROUND); i++) {
    let touch = touches[i];
    let slow = -dot(velocity, touch.normal) < BOUNCE_SPEED;
    resting |= u32(slow & !passesBy(touch, velocity + world.gravity * DT, radius - GRAZE)) << i;
  }
  if (resting == 0) {
    return;
  }
  for (var index = reserveGround(slot, countOneBits(resting)); resting != 0; index++) {
    let touch = touches[firstTrailingBit(resting)];
    resting &= resting - 1;
    let material = materialOf(touch);
    let point = touch.normal * select(-radius, 0, has(flags, FLAG_KART));
    let contact = pointContact(-touch.normal, trackFriction(slot, flags, material), point, touch.distance - radius, vec3f(0), point);
    storeContact(index, slot, material, CONTACT_CLOSING, contact);
  }
}

// Whether a triangle's leaf comes within reach of a body in this step.
fn nearTrack(slot: u32, flags: u32) -> bool {
  let reach = reachOf(slot, flags);
  let turning = 2 * length(bodies[slot].angularVelocity) * DT * reach;
  var walk = walkTrack(bodies[slot].position, bodies[slot].travel, reach + turning + MARGIN);
  return nextTriangle(&walk);
}

@compute @workgroup_size(WORKGROUP)
fn ground(me: Invocation) {
  for (var i = me.id.x; i < counted(LIST_BUSY); i += stride(me)) {
    let slot = listed(LIST_BUSY, i);
    let flags = bodies[slot].flags;
    let movable = isSolid(slot, flags) & !isAsleep(flags, marksOf(slot));
    var inertia = mat3x3f();
    if (movable) {
      inertia = inverseInertia(slot, flags);
    }
    let ledger = &ledgers[slot];
    ledger.velocity = bodies[slot].velocity;
    ledger.inverseMass = select(0, inverseMassOf(slot, flags), movable);
    ledger.angularVelocity = bodies[slot].angularVelocity;
    ledger.moments = diagonalOf(inertia);
    ledger.products = productsOf(inertia);
    ledger.sunk = 0;
    if (movable && meetsTrack(slot)) {
      if (rollsAsBall(flags)) {
        groundBall(slot, flags);
      } else if (nearTrack(slot, flags)) {
        append(LIST_SHAPES, slot);
      }
    }
  }
}
