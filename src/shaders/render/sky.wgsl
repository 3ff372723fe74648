// A triangle over the whole view, behind everything. "render/heavens.wgsl" is the tier's own sky.
#include "render/heavens.wgsl"

struct Ray {
  @builtin(position) clip: vec4f,
  @location(0) toward: vec3f,
}

@vertex
fn vertexMain(@builtin(vertex_index) corner: u32) -> Ray {
  let at = vec2f(f32(corner & 1), f32(corner >> 1)) * 4 - 1;
  return Ray(vec4f(at, 0, 1), view.forward + view.right * at.x * view.tanX + view.up * at.y * view.tanY);
}

@fragment
fn fragmentMain(in: Ray) -> @location(0) vec4f {
  if (isShaded()) { return heavens(normalize(in.toward), in.clip.xy); }
  return vec4f(0);
}
