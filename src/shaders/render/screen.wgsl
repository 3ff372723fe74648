// A triangle over the whole viewport, for the passes that work on a finished picture.
struct Spot {
  @builtin(position) clip: vec4f,
  // 0 to 1 from the viewport's top left.
  @location(0) uv: vec2f,
}

@vertex
fn vertexMain(@builtin(vertex_index) corner: u32) -> Spot {
  let uv = vec2f(f32(corner & 1), f32(corner >> 1)) * 2;
  return Spot(vec4f(uv.x * 2 - 1, 1 - uv.y * 2, 0, 1), uv);
}
