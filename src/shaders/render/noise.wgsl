// Tiling noise: red is smooth hills, green is round lumps, and blue and alpha are the slope of those lumps.
@group(2) @binding(0) var noiseMap: texture_2d<f32>;
@group(2) @binding(1) var tiled: sampler;
// The same, with no anisotropic filtering.
@group(2) @binding(5) var plainlyTiled: sampler;

fn noise(at: vec2f) -> vec4f {
  return textureSample(noiseMap, tiled, at) - 0.5;
}

// For noise so broad that a pixel seldom covers more than a texel.
fn broadNoise(at: vec2f) -> vec4f {
  return textureSample(noiseMap, plainlyTiled, at) - 0.5;
}
