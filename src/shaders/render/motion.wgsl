// A mesh's vertex, and the movements that it may make by itself.
#include "render/bindings.wgsl"

struct Vertex {
  @location(0) position: vec3f,
  // The last is 1 where it is tinted.
  @location(1) normal: vec4f,
  // The last of each: glow, and gloss.
  @location(2) color: vec4f,
  @location(3) color2: vec4f,
  @location(4) uv: vec2f,
  // The pattern in the low byte, the motion above.
  @location(5) style: u32,
}

struct Motion {
  pivot: vec3f,
  amount: f32,
  axis: vec3f,
  speed: f32,
  kind: f32,
  phase: f32,
  // The bin of the model that it belongs to, and which of that bin's copies of the model.
  bin: f32,
  copy: f32,
}

@group(1) @binding(0) var<storage, read> motions: array<Motion>;

// A vertex, ready to be lit.
struct Point {
  position: vec3f,
  normal: vec3f,
  color: vec4f,
  color2: vec4f,
  uv: vec2f,
  pattern: u32,
  opacity: f32,
  rim: f32,
}

fn only(motion: Motion, kind: f32) -> f32 {
  return f32(motion.kind == kind);
}

fn painted(vertex: Vertex, tint: vec3f) -> Point {
  let color = vec4f(fromSrgb(vertex.color.rgb) * mix(vec3f(1), tint, vertex.normal.w), vertex.color.a);
  let color2 = vec4f(fromSrgb(vertex.color2.rgb), vertex.color2.a);
  return Point(vertex.position, vertex.normal.xyz, color, color2, vertex.uv, vertex.style & 255, 1, 0);
}

// `turning` adds to the turn about the motion's axis.
fn animate(vertex: Vertex, motion: Motion, time: f32, turning: f32, tint: vec3f) -> Point {
  let arm = vertex.position - motion.pivot;
  let lever = length(arm);
  // A sway travels outward, so that flags ripple.
  let beat = motion.speed * time + motion.phase;
  let wave = motion.amount * sin(beat - only(motion, MOTION_SWAY) * lever * 0.9);
  let rotation = turnAbout(motion.axis, only(motion, MOTION_SPIN) * beat + only(motion, MOTION_SWING) * wave + turning);
  let slide = wave * (only(motion, MOTION_BOB) + only(motion, MOTION_SWAY) * lever);
  var point = painted(vertex, tint);
  point.position = motion.pivot + turn(rotation, arm) + motion.axis * slide;
  point.normal = turn(rotation, point.normal);
  return point;
}
