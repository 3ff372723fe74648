// Stage: roll. Most bodies in most steps are balls that are near no other body and near one plane of track at most.
// Such a ball takes its whole step here, by the same rules as the later stages. Every other body is listed for them.
#include "physics/mass.wgsl"
#include "physics/rest.wgsl"
#include "physics/track-cast.wgsl"

// m. How far gravity and the ground may bend a path before the triangles that were looked at no longer cover it.
const BEND = 0.04;

struct Surroundings {
  // The plane of the triangles that the ball could reach, if there are any.
  plane: vec4f,
  material: u32,
  // There are none, or they share that plane and the ball is over one of them.
  simple: bool,
}

fn isOver(triangle: TrackTriangle) -> bool {
  let c = triangle.corners;
  let sides = triangle.normal * mat3x3f(cross(c[0], c[1] - c[0]), cross(c[1], c[2] - c[1]), cross(c[2], c[0] - c[2]));
  return all(sides >= vec3f(0));
}

fn survey(center: vec3f, travel: vec3f, reach: f32) -> Surroundings {
  var found = Surroundings(vec4f(UP, FAR), 0, true);
  var over = false;
  var walk = walkTrack(center, travel, reach);
  while (found.simple && nextTriangle(&walk)) {
    let plane = planeAt(walk.row, center);
    let end = plane.w + dot(travel, plane.xyz);
    if ((min(plane.w, end) < reach) & (max(plane.w, end) > -BEND)) {
      found.simple = (found.plane.w == FAR) | all(abs(plane - found.plane) < vec4f(1e-6, 1e-6, 1e-6, 1e-4));
      if (!over) {
        let triangle = triangleAt(walk.row, plane.xyz, center);
        over = isOver(triangle) & (plane.w > 0);
        found.plane = plane;
        found.material = triangle.material;
      }
    }
  }
  found.simple &= over | (found.plane.w == FAR);
  return found;
}

// `relax` for a ball on the track, in closed form. Returns the normal impulse per unit of mass.
fn restOn(motion: ptr<function, Motion>, normal: vec3f, radius: f32, gap: f32, friction: f32) -> f32 {
  let load = max(-dot(motion.velocity, normal) - max(gap, 0) / DT, 0);
  motion.velocity += normal * load;
  let depth = -gap - dot(motion.velocity, normal) * DT - SLOP;
  motion.push = normal * clamp(depth * PUSH_FRACTION, 0, MAX_PUSH);
  rollAlong(motion, normal, radius, friction * load);
  return load;
}

// Returns false, and changes nothing, if the step is not that simple.
fn rollAlone(slot: u32, flags: u32) -> bool {
  let body = &bodies[slot];
  let position = body.position;
  let velocity = body.velocity;
  let radius = body.rounding;
  var around = Surroundings(vec4f(UP, FAR), 0, true);
  if (meetsTrack(slot)) {
    around = survey(position, velocity * DT, radius + BEND);
  }
  let normal = around.plane.xyz;
  let gap = around.plane.w - radius;
  // Its mass cancels, so it is taken as 1.
  let inverseInertia = symmetric(vec3f(2.5 / (radius * radius)), vec3f(0));
  var motion = Motion(velocity + world.gravity * DT, body.angularVelocity, 1, inverseInertia, vec3f(0));
  let rests = (gap <= MARGIN) & (-dot(velocity, normal) < BOUNCE_SPEED);
  var load = 0.0;
  if (rests) {
    load = restOn(&motion, normal, radius, gap, trackFriction(slot, flags, around.material));
  }
  resist(slot, &motion, load, radius);

  let travel = motion.push + motion.velocity * DT;
  let swept = sunkRadius(radius, max(-gap, 0));
  let hits = threatens(around.plane, BallPath(position, travel, 1, swept, swept - GRAZE, GRAZE));
  let strays = distance(travel, velocity * DT) > min(BEND, radius / 2);
  if (!around.simple | hits | strays | (position.y + travel.y < world.killHeight)) {
    return false;
  }
  body.position = position + travel;
  if (any(motion.angularVelocity != vec3f(0))) {
    body.orientation = turned(body.orientation, motion.angularVelocity, DT);
  }
  arrive(slot, flags, velocity, motion, travel, radius);
  if (rests) {
    atomicAdd(&scratch.words[chunkTally(slot / CHUNK, TALLY_ROLLING)], 1);
  }
  return true;
}

@compute @workgroup_size(WORKGROUP)
fn roll(me: Invocation) {
  for (var slot = me.id.x; slot < world.slotCount; slot += stride(me)) {
    let flags = bodies[slot].flags;
    let marks = marksOf(slot);
    let paired = has(marks, MARK_PAIRED);
    var busy = isFree(flags) & (paired | !has(flags, FLAG_ASLEEP));
    if ((busy & !paired & isPlainBall(flags)) && isSolid(slot, flags)) {
      busy = !rollAlone(slot, flags);
    }
    if (busy) {
      atomicStore(&ledgers[slot].marks, marks | MARK_BUSY);
      append(LIST_BUSY, slot);
    }
  }
}
