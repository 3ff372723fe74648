// How much sun reaches a point: from this view's tile of the near map where that covers it, else from the far map.
#include "render/bindings.wgsl"

@group(2) @binding(2) var nearShadows: texture_depth_2d;
@group(2) @binding(3) var farShadows: texture_depth_2d;
@group(2) @binding(4) var lit: sampler_comparison;

// Each tap is itself a blend of four texels.
fn filteredShadow(map: texture_depth_2d, uv: vec2f, depth: f32, texel: f32) -> f32 {
  var sum = 0.0;
  for (var y = 0; y < SHADOW_TAPS; y++) {
    for (var x = 0; x < SHADOW_TAPS; x++) {
      let offset = vec2f(f32(x), f32(y)) - f32(SHADOW_TAPS - 1) / 2;
      sum += textureSampleCompareLevel(map, lit, uv + offset * texel, depth);
    }
  }
  return sum / (SHADOW_TAPS * SHADOW_TAPS);
}

fn sunReach(position: vec3f, normal: vec3f) -> f32 {
  // Looking from a little way off the surface keeps it from shading itself.
  let lift = normal * (0.5 + 0.5 * SHADOW_TAPS) + scene.sunDirection;
  let near = (view.nearShadow * vec4f(position + lift * view.nearTexel, 1)).xyz;
  let outside = smoothstep(0.82, 0.98, max(max(abs(near.x), abs(near.y)), abs(near.z * 2 - 1)));
  var reach = 0.0;
  if (outside < 1) {
    let uv = view.tile.xy + view.tile.zw * (near.xy * vec2f(0.5, -0.5) + 0.5);
    reach = (1 - outside) * filteredShadow(nearShadows, uv, near.z, 1.0 / NEAR_SHADOW_SIZE);
  }
  if (outside > 0) {
    let far = (scene.farShadow * vec4f(position + lift * scene.farTexel, 1)).xyz;
    let beyond = smoothstep(0.94, 1.0, max(max(abs(far.x), abs(far.y)), abs(far.z * 2 - 1)));
    let sampled = textureSampleCompareLevel(farShadows, lit, far.xy * vec2f(0.5, -0.5) + 0.5, far.z);
    reach += outside * max(sampled, beyond);
  }
  return reach;
}
