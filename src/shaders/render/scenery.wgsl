// Draws the static world. "render/light.wgsl" is the tier's own lighting.
#include "render/light.wgsl"

fn place(vertex: Vertex) -> Point {
  return animate(vertex, motions[vertex.style >> 8], scene.time, 0, vec3f(1));
}

@vertex
fn vertexMain(vertex: Vertex) -> Varyings {
  return project(place(vertex));
}

@vertex
fn depthMain(vertex: Vertex) -> @builtin(position) vec4f {
  // The far map is drawn once, so what travels is left out of it.
  let travels = view.index == FAR_VIEW && motions[vertex.style >> 8].kind == MOTION_SPIN;
  return select(view.clip * vec4f(place(vertex).position, 1), vec4f(2, 2, 2, 1), travels);
}

@vertex
fn coverMain(vertex: Vertex) -> @builtin(position) @invariant vec4f {
  return view.clip * vec4f(place(vertex).position, 1);
}

// A pass with a colour attachment needs a fragment stage.
@fragment
fn coverSamples() {}

@fragment
fn fragmentMain(in: Varyings) -> @location(0) vec4f {
  if (isShaded()) { return shadeScenery(in); }
  return vec4f(0);
}
