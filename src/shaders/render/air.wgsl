// The sky's colour, fog, the light that falls on a surface, and the step from light to the screen.
#include "render/bindings.wgsl"

// Glow takes the place of the light that falls on a surface, so that a lamp keeps its colour by day.
fn glowing(light: vec3f, glow: f32) -> vec3f {
  return light * (1 - glow) + glow * 2.1;
}

fn skyColor(toward: vec3f) -> vec3f {
  let low = 1 - saturate(toward.y);
  let haze = low * low * low * low;
  let sunward = saturate(dot(toward, scene.sunDirection));
  let halo = sunward * sunward * sunward;
  // Low air passes the sun's warmer colours.
  let glare = scene.sunColor * mix(vec3f(0.07), vec3f(0.34, 0.22, 0.1), haze);
  return mix(scene.zenith, scene.horizon, haze * mix(haze, 1, 0.45)) + glare * halo;
}

fn fogged(color: vec3f, toward: vec3f, metres: f32) -> vec3f {
  // The nearest air is left clear, which keeps the foreground's contrast.
  let kept = exp2(-scene.fogRate * metres * metres / (metres + 120));
  return mix(skyColor(toward), color, kept);
}

fn skyLight(normal: vec3f) -> vec3f {
  return mix(scene.groundLight, scene.skyLight, 0.5 + 0.5 * normal.y);
}

// Linear up to a knee; above it the brightest channel approaches 1, keeping the hue and slowly whitening.
fn toScreen(light: vec3f) -> vec3f {
  const KNEE = 0.7;
  let peak = max(max(light.r, light.g), max(light.b, 1e-5));
  let over = max(peak - KNEE, 0);
  let kept = min(peak, KNEE) + over * (1 - KNEE) / (over + 1 - KNEE);
  let mapped = mix(vec3f(kept), max(light, vec3f(0)) * (kept / peak), 1 / (1 + 0.08 * (peak - kept)));
  // Near enough to a power of 1 / 2.2.
  let root = sqrt(mapped);
  let encoded = mix(root, sqrt(root), 0.13);
  return mix(encoded, encoded * encoded * (3 - 2 * encoded), 0.3);
}
