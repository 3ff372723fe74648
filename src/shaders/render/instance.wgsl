// What karts and bodies share. The including file defines `place(vertex, motion, instance) -> Point`.
#include "render/light.wgsl"
#include "physics/body.wgsl"

@group(1) @binding(1) var<storage, read> bodies: array<Body>;
@group(1) @binding(2) var<storage, read> poses: array<Pose>;
@group(1) @binding(3) var<storage, read> starts: array<u32>;
@group(1) @binding(4) var<storage, read> instances: array<u32>;

fn placeNth(vertex: Vertex, nth: u32) -> Point {
  let motion = motions[vertex.style >> 8];
  return place(vertex, motion, instances[starts[view.index * BIN_COUNT + u32(motion.bin)] + nth]);
}

// What stands between a camera and its kart is seen through.
fn opacityBeforeKart(center: vec3f, radius: f32) -> f32 {
  let sight = view.focus - view.eye;
  let offset = center - view.eye;
  let way = dot(offset, sight) / max(dot(sight, sight), 1e-3);
  let aside = distance(offset, sight * saturate(way)) - radius;
  return 1 - 0.75 * sign(view.focusRadius) * smoothstep(0.75, 0.62, way) * smoothstep(0.7, 0.3, aside);
}

// What brushes a lens is gone.
fn opacityAtLens(center: vec3f, radius: f32) -> f32 {
  return smoothstep(0.8, 2.0, distance(center, view.eye) - radius);
}

@vertex
fn vertexMain(vertex: Vertex, @builtin(instance_index) nth: u32) -> Varyings {
  return project(placeNth(vertex, nth));
}

@vertex
fn depthMain(vertex: Vertex, @builtin(instance_index) nth: u32) -> @builtin(position) vec4f {
  return view.clip * vec4f(placeNth(vertex, nth).position, 1);
}

struct Covered {
  @location(0) color: vec4f,
  @builtin(sample_mask) samples: u32,
}

// Opacity is a share of the pixel's samples, so that nothing needs sorting and a whole pile fades as one.
@fragment
fn fragmentMain(in: Varyings) -> Covered {
  let covered = u32(saturate(opacityOf(in)) * SAMPLES + select(0.02 + 0.96 * dither(in.clip.xy), 0.5, SAMPLES > 1));
  return Covered(shadeModel(in), (1u << covered) - 1);
}
