// Gathers what is bright, blurs it down a chain of halvings, and adds each level back to the one above.
#include "render/screen.wgsl"
#include "render/coding.wgsl"

@group(0) @binding(0) var source: texture_2d<f32>;
@group(0) @binding(1) var clamped: sampler;

fn tap(uv: vec2f, x: f32, y: f32) -> vec4f {
  return textureSample(source, clamped, uv + vec2f(x, y) / vec2f(textureDimensions(source)));
}

fn blurred(uv: vec2f, reach: f32) -> vec4f {
  return (tap(uv, -reach, -reach) + tap(uv, reach, -reach) + tap(uv, -reach, reach) + tap(uv, reach, reach)) / 4;
}

@fragment
fn gather(in: Spot) -> @location(0) vec4f {
  let color = blurred(in.uv, 1);
  let bright = smoothstep(0.9, 1.0, max(color.r, max(color.g, color.b))) * 0.22;
  return vec4f(color.rgb * color.rgb * (bright + glowOf(color.a) * 1.3), 1);
}

@fragment
fn shrink(in: Spot) -> @location(0) vec4f {
  return blurred(in.uv, 1);
}

@fragment
fn spread(in: Spot) -> @location(0) vec4f {
  return blurred(in.uv, 0.6) * 0.8;
}

// Not bloom: the low tier's whole post-processing, when it draws fewer pixels than the screen has.
@fragment
fn stretch(in: Spot) -> @location(0) vec4f {
  return vec4f(tap(in.uv, 0, 0).rgb, 1);
}
