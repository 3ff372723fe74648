// Carries out the frame's bursts: each workgroup writes one burst's particles into the ring.
#include "render/types.wgsl"
#include "render/maths.wgsl"
#include "render/ring.wgsl"

@group(0) @binding(5) var<storage, read> bursts: array<Burst>;

const LANES = 16u;

@compute @workgroup_size(LANES)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
  let burst = bursts[group.x];
  let carried = burst.kart >= 0;
  let pose = poses[max(burst.kart, 0)];
  let rotation = select(vec4f(0, 0, 0, 1), pose.orientation, carried);
  let size = select(1, pose.scale, carried);
  let carry = select(vec3f(0), pose.velocity, carried);
  let origin = select(vec3f(0), pose.position, carried) + turn(rotation, burst.origin * size);
  if (!nearAnEye(origin, PARTICLE_RANGE * (0.6 + burst.size))) { return; }

  for (var i = lane; i < burst.count; i += LANES) {
    let seed = scramble(scene.frame * 65536 + group.x * 256 + i);
    let a = random4(seed);
    let b = random4(seed + 1);
    let outward = direction(a.xyz - 0.5);
    let earlier = burst.age + burst.window * (f32(i) + a.w) / f32(burst.count);
    addParticle(Sprite(
      origin + outward * burst.radius * size * b.x - carry * earlier,
      scene.time - earlier,
      turn(rotation, burst.velocity) + outward * burst.spread * (0.35 + 0.65 * b.y) + carry * burst.inherit,
      burst.life * (0.65 + 0.35 * b.z),
      burst.form,
      burst.shape,
      burst.color,
      burst.color2,
      burst.size * size * (0.7 + 0.3 * b.w),
      seed,
    ));
  }
}
