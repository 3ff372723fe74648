// Draws items and loose objects from their props. Their meshes have a reach of 1.
#include "render/instance.wgsl"

@group(1) @binding(1) var<storage, read> props: array<Prop>;

fn place(vertex: Vertex, motion: u32, instance: u32) -> Point {
  let prop = &props[instance - POSE_COUNT];
  let speck = motions[motion].bin == SPECK_BIN;
  let coat = unpack4x8unorm(select(prop.tint, prop.speck, speck));
  let tint = coat.rgb * coat.rgb;
  var point = painted(vertex, tint);
  let offset = turn(prop.rotation, point.position);
  point.position = prop.position + offset * prop.radius * select(1, 2 * coat.a, speck);
  point.normal = turn(prop.rotation, point.normal);
  // Its underside gets less of the sky.
  let shade = mix(1, 0.62, saturate(-offset.y * 1.2));
  point.color = vec4f(select(point.color.rgb, tint, scene.overlay != 0) * shade, point.color.a);
  point.rim = select(coat.a, 0, speck);
  return point;
}
