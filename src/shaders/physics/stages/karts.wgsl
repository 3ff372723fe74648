// Stage: karts. Finds each kart's footing, leans it toward the ground, and fills in the record that is reported.
#include "physics/contact.wgsl"
#include "physics/drive.wgsl"
#include "physics/mass.wgsl"
#include "physics/touches.wgsl"

fn findFooting(index: u32) {
  let kart = &karts[index];
  let body = &bodies[kart.slot];
  var touches: Touches;
  var wall = vec3f(0);
  var grounded = false;
  // From the farthest to the nearest, so that the nearest counts.
  for (var i = findTouches(body.position, KART_RADIUS * kart.scale + GROUND_REACH, &touches); i > 0; i--) {
    let touch = touches[i - 1];
    let standable = (touch.normal.y > STEEPEST_GROUND) & !materialAt(materialOf(touch)).wall;
    wall = select(touch.normal, wall, standable);
    if (standable & (dot(body.velocity, touch.normal) < LIFT_OFF_SPEED)) {
      grounded = true;
      kart.groundNormal = touch.normal;
      kart.material = materialOf(touch);
    }
  }
  kart.wallNormal = wall;
  kart.airTime = select(kart.airTime + DT, 0, grounded);

  let up = rotate(body.orientation, UP);
  let yaw = dot(body.angularVelocity, up);
  let lean = cross(up, select(UP, kart.groundNormal, grounded));
  body.orientation = turned(body.orientation, lean, ease(select(f32(AIR_TILT_RATE), TILT_RATE, grounded)));
  body.angularVelocity = rotate(body.orientation, UP) * yaw;
  kart.yawRate = yaw;
}

fn noteShunts(index: u32) {
  var touching = vec2u(0);
  var shunt = u32(NONE);
  var speed = 0.0;
  for (var link = firstLink(karts[index].slot); link != 0; link = nextLink(link)) {
    let record = &contacts[linkedContact(link)];
    let other = &bodies[linkedPartner(link)];
    let flags = record.flags;
    let gap = select(record.gaps.x, least(record.gaps), has(flags, MANY));
    let touched = (kindOf(flags) == CONTACT_IMPACT) | (dot(record.impulse, record.normal) > 0) | (gap < SLOP);
    if (touched & has(other.flags, FLAG_KART)) {
      touching[other.pile >> 5] |= 1u << (other.pile & 31);
      let faster = (approachOf(flags) > speed) | ((approachOf(flags) == speed) & (other.pile < shunt));
      shunt = select(shunt, other.pile, faster);
      speed = max(speed, approachOf(flags));
    }
  }
  karts[index].touching = touching;
  karts[index].shuntKart = shunt;
  karts[index].shuntSpeed = speed;
}

@compute @workgroup_size(WORKGROUP)
fn finishKarts(me: Invocation) {
  for (var index = me.id.x; index < world.kartCount; index += stride(me)) {
    findFooting(index);
    noteShunts(index);
    let kart = &karts[index];
    let body = &bodies[kart.slot];
    let pile = &piles[index];
    kart.position = body.position;
    kart.orientation = body.orientation;
    kart.velocity = velocityAt(kart.slot, body.flags, vec3f(0));
    kart.odometer += dot(body.travel, rotate(body.orientation, AHEAD));
    kart.pileCount = pile.count;
    kart.pileMass = select(0, pile.mass - 1 / body.inverseMass, pile.count > 0);
    kart.pileRadius = pile.radius;
  }
}
