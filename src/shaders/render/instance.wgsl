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

// What stands between a driver and their kart, or brushes any lens, is seen through.
fn opacityNearEye(center: vec3f, radius: f32) -> f32 {
  let sight = view.focus - view.eye;
  let offset = center - view.eye;
  let way = dot(offset, sight) / max(dot(sight, sight), 1e-3);
  let aside = distance(offset, sight * saturate(way)) - radius;
  let blocks = f32(view.owner >= 0) * smoothstep(0.75, 0.6, way) * smoothstep(0.7, 0.2, aside);
  return min(1 - 0.75 * blocks, smoothstep(0.3, 1.3, length(offset) - radius));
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
  let covered = u32(saturate(opacityOf(in)) * SAMPLES + 0.02 + 0.96 * dither(in.clip.xy));
  return Covered(shadeModel(in), (1u << covered) - 1);
}
