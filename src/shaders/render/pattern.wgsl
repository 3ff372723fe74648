// The patterns that follow a mesh's uv, filtered over the pixel so that they fade rather than shimmer.
#include "render/bindings.wgsl"

// The mean, over `width`, of a wave that is 1 for the first `duty` of each unit.
fn pulses(x: vec2f, duty: vec2f, width: vec2f) -> vec2f {
  let high = x + width / 2;
  let low = x - width / 2;
  return ((floor(high) - floor(low)) * duty + min(fract(high), duty) - min(fract(low), duty)) / width;
}

// How much of the second colour shows.
fn figure(pattern: u32, uv: vec2f) -> f32 {
  let bands = pattern <= PATTERN_ARROWS;
  let pointed = pattern == PATTERN_CHEVRONS || pattern == PATTERN_ARROWS;
  let y = uv.y + f32(pointed) * abs(uv.x) - f32(pattern == PATTERN_ARROWS) * fract(scene.time * 2) * 2;
  let x = uv.x + f32(pattern == PATTERN_BRICKS) * floor(uv.y) * 0.5;
  let rate = select(1.0, 0.5, bands);
  let width = fwidth(uv) * rate + 1e-3;
  let duty = select(select(vec2f(0.05, 0.1), vec2f(0.4), pattern == PATTERN_WINDOWS), vec2f(0.5), bands);
  let wave = pulses(vec2f(x, y) * rate + select(duty / 2, vec2f(0.5), bands), duty, width);
  let either = wave.x + wave.y - wave.x * wave.y;
  let blur = width.x + width.y;
  let spot = mix(saturate((0.3 - length(fract(uv) - 0.5)) / blur + 0.5), 0.28, saturate(blur * 2 - 0.5));

  var share = select(0.0, wave.y, pattern >= PATTERN_CHECKER);
  share = select(share, either - wave.x * wave.y, pattern == PATTERN_CHECKER);
  share = select(share, either, pattern == PATTERN_BRICKS);
  share = select(share, 1 - either, pattern == PATTERN_WINDOWS);
  return select(share, spot, pattern == PATTERN_DOTS);
}
