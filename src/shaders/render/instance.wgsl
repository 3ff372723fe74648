// What karts and bodies share. The including file defines `place(vertex, motion, instance) -> Point`.
#include "render/light.wgsl"

@group(1) @binding(3) var<storage, read> bins: array<Bin>;
// Each one's number, and its opacity in the top byte.
@group(1) @binding(4) var<storage, read> instances: array<u32>;

// The last batch may have copies to spare, which repeat the last instance.
fn placeNth(vertex: Vertex, batch: u32) -> Point {
  let motion = vertex.style >> 8;
  let bin = bins[view.index * BIN_COUNT + u32(motions[motion].bin)];
  let entry = instances[bin.start + min(batch * bin.copies + u32(motions[motion].copy), bin.count - 1)];
  var point = place(vertex, motion, entry & 0xffffff);
  point.opacity = f32(entry >> 24) / 255;
  return point;
}

@vertex
fn vertexMain(vertex: Vertex, @builtin(instance_index) batch: u32) -> Varyings {
  return project(placeNth(vertex, batch));
}

@vertex
fn depthMain(vertex: Vertex, @builtin(instance_index) batch: u32) -> @builtin(position) vec4f {
  return view.clip * vec4f(placeNth(vertex, batch).position, 1);
}

// Opacity is a share of the pixel's samples, so that nothing needs sorting and a whole pile fades as one.
fn samplesFor(opacity: f32, pixel: vec2f) -> u32 {
  return (1u << u32(saturate(opacity) * SAMPLES + select(0.02 + 0.96 * dither(pixel), 0.5, SAMPLES > 1))) - 1;
}

struct Cover {
  @builtin(position) @invariant clip: vec4f,
  @location(0) @interpolate(flat) opacity: f32,
}

@vertex
fn coverMain(vertex: Vertex, @builtin(instance_index) batch: u32) -> Cover {
  let point = placeNth(vertex, batch);
  return Cover(view.clip * vec4f(point.position, 1), point.opacity);
}

@fragment
fn coverSamples(in: Cover) -> @builtin(sample_mask) u32 {
  return samplesFor(in.opacity, in.clip.xy);
}

// After a depth pre-pass, which has left out the samples that are seen through.
@fragment
fn fragmentMain(in: Varyings) -> @location(0) vec4f {
  if (isShaded()) { return shadeModel(in); }
  return vec4f(0);
}

struct Covered {
  @location(0) color: vec4f,
  @builtin(sample_mask) samples: u32,
}

// With no pre-pass.
@fragment
fn coverAndShade(in: Varyings) -> Covered {
  return Covered(shadeModel(in), samplesFor(opacityOf(in), in.clip.xy));
}
