// Tiling noise: red is smooth hills, green is round lumps, and blue and alpha are the slope of those lumps.
@group(2) @binding(0) var noiseMap: texture_2d<f32>;
@group(2) @binding(1) var tiled: sampler;

fn noise(at: vec2f) -> vec4f {
  return textureSample(noiseMap, tiled, at) - 0.5;
}
