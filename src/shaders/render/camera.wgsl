// Places each view's camera from its rig and the live pose of its kart, and fits the sun's frustum to it.
#include "render/types.wgsl"
#include "render/maths.wgsl"
#include "karts/kart.wgsl"
#include "physics/mesh/track-cast.wgsl"

// What a camera remembers from the last frame.
struct Follow {
  anchor: vec3f,
  // 0 to 1: how much of the way out to its place is clear.
  clear: f32,
  ahead: vec3f,
  size: f32,
  up: vec3f,
  boost: f32,
  pile: f32,
  lift: f32,
  room: f32,
  lean: f32,
  // The height at which the kart last stood.
  brink: f32,
}

@group(0) @binding(0) var<uniform> scene: Scene;
@group(0) @binding(1) var<storage, read> rigs: array<Rig>;
@group(0) @binding(2) var<storage, read> karts: array<Kart>;
@group(0) @binding(3) var<storage, read> track: array<vec4f>;
@group(0) @binding(4) var<storage, read_write> follows: array<Follow>;
@group(0) @binding(5) var<storage, read_write> views: array<View>;

// Metres kept between the eye and the track.
const EYE_RADIUS = 0.4;
// The eye keeps this many times a pile's or a kart's reach from its middle.
const PILE_MARGIN = 1.5;
// It sinks no farther than this below the brink, and watches a kart fall from there.
const DEEPEST = 0.5;
// How quickly, per second, it follows a kart's heading, slope and height.
const TURN_RATE = 7.0;
const TILT_RATE = 3.5;
const RISE_RATE = 13.0;
const BOOST_WIDENING = 0.26;
// Radians by which a driver's camera leans into a drift.
const DRIFT_LEAN = 0.045;

fn followKart(before: Follow, kart: Kart, rig: Rig) -> Follow {
  let center = mix(kart.previousPosition, kart.position, scene.alpha);
  let sameSide = select(-1.0, 1.0, dot(kart.previousOrientation, kart.orientation) >= 0);
  let chassis = normalize(mix(kart.previousOrientation * sameSide, kart.orientation, scene.alpha));
  let jumped = before.size == 0 || distance(center, before.anchor) > 6 + 60 * scene.seconds;
  let dt = select(scene.seconds, 100.0, rig.cut > 0 || jumped);
  let ahead = turn(chassis, vec3f(0, 0, 1));
  var now = before;
  now.anchor = vec3f(center.x, clamp(mix(before.anchor.y, center.y, easing(RISE_RATE, dt)), center.y - 1, center.y + 1), center.z);
  now.ahead = direction(mix(before.ahead, ahead, vec3f(easing(TURN_RATE, dt), easing(TILT_RATE, dt), easing(TURN_RATE, dt))));
  now.up = direction(mix(before.up, turn(chassis, UP) + UP, easing(TILT_RATE, dt)));
  now.size = mix(before.size, kart.scale, easing(3, dt));
  now.pile = mix(before.pile, max(kart.pileRadius - 1.2 * kart.scale, 0), easing(2.5, dt));
  now.boost = mix(before.boost, select(0.0, 1.0, kart.boost > 0), easing(select(2.5, 7.0, kart.boost > 0), dt));
  now.room = mix(before.room, rig.room, easing(4, dt));
  now.lean = mix(before.lean, kart.drift, easing(3, dt));
  now.clear = mix(before.clear, 1, easing(2.5, dt));
  now.brink = select(before.brink, center.y, kart.airTime == 0 || rig.cut > 0 || jumped);
  now.lift = before.lift * (1 - easing(3, dt));
  return now;
}

// How far an eye must rise to be outside every pile and giant.
fn liftOverPiles(eye: vec3f) -> f32 {
  var lift = 0.0;
  for (var k = 0u; k < scene.kartCount; k++) {
    let radius = max(karts[k].pileRadius, karts[k].scale * 1.2) * PILE_MARGIN;
    let offset = eye - karts[k].position;
    let chord = sqrt(max(radius * radius - dot(offset.xz, offset.xz), 0));
    lift = max(lift, select(0.0, chord - offset.y, abs(offset.y) < chord));
  }
  return lift;
}

fn withPlanes(view: View, clip: mat4x4f) -> View {
  let rows = transpose(clip);
  var out = view;
  out.clip = clip;
  for (var i = 0u; i < 4; i++) {
    let plane = rows[3] + rows[i / 2] * select(1.0, -1.0, i % 2 == 1);
    out.planes[i] = plane / length(plane.xyz);
  }
  return out;
}

fn along(axis: vec3f, origin: vec3f) -> vec4f {
  return vec4f(axis, -dot(axis, origin));
}

// Depth is reversed and has no far end: 1 at the near plane, 0 at infinity.
fn perspective(view: View) -> mat4x4f {
  let x = along(view.right, view.eye) / view.tanX;
  let y = along(view.up, view.eye) / view.tanY;
  return transpose(mat4x4f(x, y, vec4f(0, 0, 0, NEAR_PLANE), along(view.forward, view.eye)));
}

// It moves by whole texels, so that shadows' edges do not crawl.
fn sunFrustum(center: vec3f, radius: f32, texel: f32) -> mat4x4f {
  let right = direction(cross(vec3f(1e-3, 1, 0), scene.sunDirection));
  let up = cross(scene.sunDirection, right);
  let snapped = floor(vec2f(dot(right, center), dot(up, center)) / texel) * texel;
  let depth = along(-scene.sunDirection, center) / (2 * (radius + SHADOW_REACH)) + vec4f(0, 0, 0, 0.5);
  return transpose(mat4x4f(vec4f(right, -snapped.x) / radius, vec4f(up, -snapped.y) / radius, depth, vec4f(0, 0, 0, 1)));
}

@compute @workgroup_size(4)
fn main(@builtin(global_invocation_id) id: vec3u) {
  if (id.x >= scene.viewCount) { return; }
  let rig = rigs[id.x];
  var view: View;
  var eye = rig.eye;
  var aim = rig.aim;
  var up = UP;
  var widening = 1.0;
  view.owner = -1;

  // A kart that the world has not stepped yet has no pose, and following it would spoil the camera for good.
  if (rig.kart >= 0 && u32(rig.kart) < scene.kartCount) {
    let kart = karts[rig.kart];
    var follow = followKart(follows[id.x], kart, rig);
    let ahead = turn(turnAbout(follow.up, rig.yaw), follow.ahead);
    // It backs off and rises by less than a giant has grown, so that the giant towers.
    let size = follow.size;
    let back = (rig.distance + follow.room - 0.7 * follow.boost * rig.driving) * pow(size, 0.66) + follow.pile * 1.3;
    let pivot = follow.anchor + follow.up * 0.7 * size;
    let wanted = mix(follow.anchor - ahead * back + follow.up * ((rig.height + follow.room * 0.15) * pow(size, 0.5) + follow.pile), rig.eye, rig.pinned);

    // A wall pulls it in at once, and lets it out slowly. It keeps its height, and looks down at the kart.
    let reach = distance(wanted, pivot);
    let hit = castTrack(pivot, direction(wanted - pivot), reach * rig.solid, EYE_RADIUS);
    follow.clear = min(follow.clear, select(1.0, hit.distance / max(reach, 1e-3), hit.found && rig.solid > 0));
    eye = mix(pivot, wanted, follow.clear);
    eye.y = mix(wanted.y, eye.y, follow.clear);
    follow.lift = max(follow.lift, max(liftOverPiles(eye), follow.brink - DEEPEST - eye.y));
    eye.y += follow.lift;
    // It stays beneath a roof.
    let roofed = hit.found && rig.solid > 0 && hit.normal.y < -0.7;
    eye.y = min(eye.y, select(eye.y, mix(pivot.y, wanted.y, hit.distance / max(reach, 1e-3)), roofed));
    let look = ahead * rig.lookAhead * size + follow.up * (rig.lookHeight + follow.pile * 0.3 - follow.room * 0.3);
    aim = follow.anchor + look * mix(0.1, 1, follow.clear);

    let pace = length(kart.velocity) / 26;
    up = direction(mix(UP, follow.up, rig.solid) + cross(follow.ahead, follow.up) * follow.lean * DRIFT_LEAN * rig.driving);
    widening += rig.driving * (BOOST_WIDENING * follow.boost + 0.06 * min(pace, 1));
    view.owner = select(-1, rig.kart, rig.driving > 0);
    view.velocity = kart.velocity * (1 - rig.pinned);
    view.rush = rig.driving * saturate(0.3 * pace * pace + 0.7 * follow.boost * min(pace * 1.5, 1));
    view.focus = follow.anchor;
    view.focusRadius = kart.scale;
    follows[id.x] = follow;
  }

  let tremor = sin(scene.time * vec3f(47, 59, 37)) * rig.shake * 0.02;
  view.eye = eye;
  view.forward = direction(direction(aim - eye) + tremor);
  view.right = direction(cross(view.forward, up + vec3f(0, 0, 1e-4)));
  view.up = cross(view.right, view.forward);
  view.tanY = rig.tanY * widening;
  view.tanX = view.tanY * rig.aspect;
  view.pixelScale = rig.pixels / (2 * view.tanY);
  view.hiddenBit = rig.hiddenBit;
  view.rect = rig.rect;
  view.tile = rig.tile;
  view.nearTexel = 2 * rig.shadowRadius / (rig.tile.z * NEAR_SHADOW_SIZE);
  view.nearShadow = sunFrustum(eye + view.forward * rig.shadowAhead, rig.shadowRadius, view.nearTexel);
  view.index = id.x;
  views[view.index] = withPlanes(view, perspective(view));
  view.index += scene.viewCount;
  views[view.index] = withPlanes(view, view.nearShadow);
}
