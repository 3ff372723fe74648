// What a ball touches of the track, and the normal that it bounces off.
#include "physics/state.wgsl"
#include "physics/mesh/track.wgsl"
#include "physics/narrowphase/triangle.wgsl"

struct Touch {
  // The true normal: from the touched point to the ball's centre.
  normal: vec3f,
  // FAR where there is no touch.
  distance: f32,
  // Its triangle's.
  row: u32,
  feature: u32,
}

// The nearest comes first.
alias Touches = array<Touch, MAX_TOUCHES>;

// A point on or behind a nearer touch's plane belongs to the same surface: a seam, or the far side of a ridge.
fn hides(near: Touch, far: Touch) -> bool {
  return (near.distance <= far.distance) & (near.distance - far.distance * dot(far.normal, near.normal) < 3e-4);
}

// The distinct features within `range` of a point. Returns their number.
fn findTouches(center: vec3f, range: f32, touches: ptr<function, Touches>) -> u32 {
  var count = 0u;
  var walk = walkTrack(center, vec3f(0), range);
  while (nextTriangle(&walk)) {
    let plane = planeAt(walk.row, center);
    if ((plane.w < -1e-4) | (plane.w > range)) {
      continue;
    }
    let nearest = nearestOnTriangle(triangleAt(walk.row, plane.xyz, center).corners);
    let onFace = nearest.feature == FACE;
    let normal = select(unitOr(-nearest.point, plane.xyz), plane.xyz, onFace);
    var touch = Touch(normal, select(length(nearest.point), abs(plane.w), onFace), walk.row, nearest.feature);
    var hidden = touch.distance > range;
    for (var i = 0u; (i < count) & !hidden; i++) {
      hidden = hides(touches[i], touch);
    }
    if (hidden) {
      continue;
    }
    // One pass drops what the new touch hides and sorts it in, by carrying the farther touch along.
    let newest = touch;
    var kept = 0u;
    for (var i = 0u; i < count; i++) {
      var other = touches[i];
      if (hides(newest, other)) {
        continue;
      }
      if (touch.distance < other.distance) {
        let farther = other;
        other = touch;
        touch = farther;
      }
      touches[kept] = other;
      kept++;
    }
    if (kept < MAX_TOUCHES) {
      touches[kept] = touch;
    }
    count = min(kept + 1, MAX_TOUCHES);
  }
  return count;
}

fn materialOf(touch: Touch) -> u32 {
  return wholeOf(track[touch.row].w);
}

fn ifFacing(edge: vec4f, velocity: vec3f) -> vec3f {
  return select(vec3f(0), edge.xyz, has(wholeOf(edge.w), 1) & (dot(edge.xyz, velocity) < 0));
}

// A face's own normal, an edge's average of its faces', or a vertex's average of its edges' that face the ball.
fn featureNormal(touch: Touch, velocity: vec3f) -> vec3f {
  // Each corner has a row: the normal of the edge that starts there, and then twice the next corner at the same vertex,
  // plus one if that edge counts toward the normals of its ends.
  let rows = wholeOf(track[0].y);
  let first = 3 * ((touch.row - wholeOf(track[0].x)) / 4) + touch.feature % 3;
  var facing = vec3f(0);
  var corner = first;
  for (var more = (touch.feature >= CORNER) & (touch.feature < FACE); more; more = corner != first) {
    let leaving = track[rows + corner];
    facing += ifFacing(leaving, velocity) + ifFacing(track[rows + corner - corner % 3 + (corner + 2) % 3], velocity);
    corner = wholeOf(leaving.w) >> 1;
  }
  return select(unitOr(facing, touch.normal), track[rows + first].xyz, touch.feature < CORNER);
}

// The average of the distinct normals of all that a ball hits in the same moment. It gives way to the true normal
// if it does not oppose the ball, or would send it into something that it touches.
fn bounceNormal(center: vec3f, radius: f32, velocity: vec3f, restitution: f32, trueNormal: vec3f) -> vec3f {
  var touches: Touches;
  let count = findTouches(center, radius + 2 * GRAZE, &touches);
  var normals: array<vec3f, MAX_TOUCHES>;
  var sum = vec3f(0);
  for (var i = 0u; i < count; i++) {
    let touch = touches[i];
    let approach = -dot(velocity, touch.normal);
    let hit = (approach >= BOUNCE_SPEED) & (touch.distance - radius <= GRAZE * approach / length(velocity) + 1e-4);
    let normal = select(vec3f(0), featureNormal(touch, velocity), hit);
    var distinct = true;
    for (var earlier = 0u; earlier < i; earlier++) {
      distinct &= lengthSq(normals[earlier] - normal) > 2e-6;
    }
    normals[i] = normal;
    sum += select(vec3f(0), normal, distinct);
  }
  let average = unitOr(sum, trueNormal);
  let leaving = velocity - average * ((1 + restitution) * dot(velocity, average));
  var sound = dot(velocity, average) < 0;
  for (var i = 0u; i < count; i++) {
    sound &= (lengthSq(normals[i]) == 0) | (dot(leaving, touches[i].normal) >= -1e-3);
  }
  return select(trueNormal, average, sound);
}
