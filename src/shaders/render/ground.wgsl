// The patterns that follow world position: asphalt, grass, sand, rock, water, ice and leaves.
#include "render/bindings.wgsl"
#include "render/noise.wgsl"

struct Grain {
  // How much of the second colour shows, and what multiplies the result.
  share: f32,
  shade: f32,
  // Added to the normal, along the two axes of the projection.
  bump: vec2f,
  gloss: f32,
}

// A surface whose normal rises by less than this takes its pattern from the side.
const STEEP = 0.55;

// `rise` is the y of the surface's normal.
fn grainOf(pattern: u32, position: vec3f, uv: vec2f, rise: f32) -> Grain {
  let steep = abs(rise) < STEEP;
  let trodden = smoothstep(0.8, 0.9, rise);
  let p = select(position.xz, vec2f(position.x + position.z, position.y), steep);
  let drift = f32(pattern == PATTERN_WATER) * scene.time;
  let turned = vec2f(p.x * 0.8 - p.y * 0.6, p.x * 0.6 + p.y * 0.8);
  let broad = broadNoise(p * 0.0061 + drift * 0.0012);
  let middle = noise(turned * 0.043 - drift * 0.009);
  let coarse = select(select(0.61, 0.19, pattern == PATTERN_LEAVES), 0.12, pattern == PATTERN_WATER);
  let fine = noise(p * coarse + drift * 0.024);
  // Streaks run along a road, and down a wall. Anywhere else this is one more size of grain.
  let road = pattern == PATTERN_ASPHALT || pattern == PATTERN_SAND;
  let streak = noise(select(select(turned * 0.9, p * vec2f(0.21, 0.012), steep), uv * vec2f(0.17, 0.0021), road));
  let grit = noise(turned * 1.9);

  switch pattern {
    case PATTERN_ASPHALT: {
      let wear = smoothstep(0.0, 0.3, broad.r + middle.r * 0.7);
      let crack = fadeOut(0.002, 0.007, abs(middle.r + fine.r * 0.06)) * smoothstep(0.08, 0.16, broad.g + middle.g * 0.3);
      let stones = grit.g * 0.75 + fine.g * 0.3 + smoothstep(0.2, 0.3, grit.r + grit.g * 0.6) * 0.3;
      let shade = 1 + stones + fine.r * 0.5 + middle.r * 0.3 + streak.r * 0.85 + streak.g * 0.45 - crack * 0.5;
      return Grain(wear * 0.5, shade * 0.7, grit.ba * 0.6 + fine.ba * 0.12, 0.4 + 0.25 * middle.r - 0.35 * streak.r);
    }
    case PATTERN_GRASS: {
      let patches = smoothstep(-0.1, 0.14, broad.r + middle.r * 0.45);
      // The gaps between tussocks are in shade from every side.
      let gaps = fadeOut(-0.3, -0.02, fine.g + fine.r * 0.6 + streak.g * 0.4);
      let shade = 1.04 + fine.r * 0.6 + streak.g * 0.7 + grit.g * 0.5 + middle.g * 0.45 - gaps * 0.32;
      return Grain(patches * 0.85, shade, streak.ba * 0.5 + fine.ba * 0.6 + middle.ba * 0.55, 0);
    }
    case PATTERN_SAND: {
      let phase = turned.x * 4.5 + middle.r * 22;
      let ripple = sin(phase) * saturate(1.5 - distance(position, view.eye) / 40);
      let patches = smoothstep(-0.12, 0.25, broad.r + middle.r * 0.5);
      return Grain(patches * 0.6, 1 + grit.g * 0.3 + fine.r * 0.2 + streak.r * 0.5, vec2f(0.8, -0.6) * ripple * 0.07 + middle.ba * 0.3 + grit.ba * 0.25, 0.05);
    }
    case PATTERN_ROCK: {
      let height = position.y * 0.55 + broad.r * 4 + middle.r * 1.1;
      let strata = smoothstep(-0.25, 0.25, sin(height) + 0.6 * sin(height * 2.7));
      return Grain(strata * 0.85, 1 + middle.g * 0.35 + fine.r * 0.2, middle.ba * 0.9 + fine.ba * 0.25, 0);
    }
    case PATTERN_WATER: {
      let crest = smoothstep(0.2, 0.32, middle.g * 0.7 + fine.g * 0.6 + broad.r * 0.3);
      return Grain(crest * 0.7, 1 + broad.r * 0.5, middle.ba * 0.3 + fine.ba * 0.22, 0.9);
    }
    case PATTERN_ICE: {
      return Grain(fadeOut(-0.36, -0.2, middle.g), 1 + broad.r * 0.25 + fine.r * 0.08, middle.ba * 0.07, 0.85);
    }
    case PATTERN_LEAVES: {
      let hollow = fadeOut(-0.25, 0.05, fine.g);
      return Grain(hollow * 0.9, 1.08 + fine.g * 0.7 + middle.r * 0.7, fine.ba * 1.5, 0.1);
    }
    default: {
      // Even paint is a little uneven. It is scuffed where it is driven over, and stained where rain runs down it.
      let scuff = smoothstep(0.0, 0.35, middle.r * 0.8 + fine.r * 0.7 + grit.r * 0.6) * 0.34 - grit.g * 0.3;
      let stain = smoothstep(-0.05, 0.4, streak.r + middle.r * 0.7 + fine.r * 0.3) * 0.3 * f32(steep);
      let shade = 1.03 + fine.r * 0.16 + middle.r * 0.16 - scuff * trodden - stain;
      return Grain(0, shade, grit.ba * 0.3 * trodden + middle.ba * 0.1, 0.2 * trodden);
    }
  }
}
