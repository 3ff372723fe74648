// Most bodies in most steps are balls that are near no other body and near one plane of track at most. Such a ball
// takes its whole step here, by the same rules as the later stages, which is why the CPU reference has no such stage.
// Every other body that moves is listed as busy.
#include "physics/continuous/resistance.wgsl"
#include "physics/mass.wgsl"
#include "physics/mesh/track-cast.wgsl"
#include "physics/solver/islands.wgsl"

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
  var motion = Motion(velocity + world.gravity * DT, body.angularVelocity);
  let rests = (gap <= MARGIN) & (-dot(velocity, normal) < BOUNCE_SPEED);
  var support = Support();
  var push = 0.0;
  // What the solver does, in closed form. The ball's mass cancels, so it is taken as 1.
  if (rests) {
    let load = max(-dot(motion.velocity, normal) - max(gap, 0) / DT, 0);
    motion.velocity += normal * load;
    push = max(pushWanted(gap, gap + dot(motion.velocity, normal) * DT), 0);
    let grips = rollAlong(&motion, normal, radius, trackFriction(slot, flags, around.material) * load);
    support = Support(load, normal * select(0, -radius, grips), vec3f(0));
  }
  resist(slot, &motion, Mass(1, symmetric(vec3f(2.5 / (radius * radius)), vec3f(0))), support);

  let travel = normal * push + motion.velocity * DT;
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
  body.cached = 0;
  if (arrive(slot, flags, velocity, motion, travel) >= SLEEP_TICKS) {
    sleep(slot, slot);
  }
  if (rests) {
    atomicAdd(&scratch.words[chunkTally(slot / CHUNK, TALLY_ROLLING)], 1);
  }
  return true;
}

@compute @workgroup_size(WORKGROUP)
fn moveLoneBalls(me: Invocation) {
  for (var slot = me.id.x; slot < world.slotCount; slot += stride(me)) {
    let flags = bodies[slot].flags;
    if (!isFree(flags) | has(flags, FLAG_ASLEEP)) {
      continue;
    }
    let marks = marksOf(slot);
    let alone = !has(marks, MARK_PAIRED | MARK_JOINTED | MARK_EXCLUDED);
    var busy = true;
    if (alone && bodies[slot].inverseMass == 0) {
      busy = isMoving(slot);
    } else if (alone && isPlainBall(flags) && isMovable(slot, flags)) {
      busy = !rollAlone(slot, flags);
    }
    if (busy) {
      atomicStore(&statuses[slot].marks, marks | MARK_BUSY);
      append(LIST_BUSY, slot);
    }
  }
}
