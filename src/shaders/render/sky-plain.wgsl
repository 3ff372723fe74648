#include "render/air.wgsl"

fn heavens(toward: vec3f, pixel: vec2f) -> vec4f {
  return vec4f(toScreen(skyColor(toward)), 1);
}
