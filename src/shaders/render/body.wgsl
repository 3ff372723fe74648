// Draws items and loose objects, straight from the physics' body buffer. Their meshes have a reach of 1.
#include "render/instance.wgsl"
#include "render/placing.wgsl"

@group(1) @binding(6) var<uniform> models: array<Model, MODEL_COUNT>;
// For each slot: its contacts in the low half, the bodies in its grid cell in the high half.
@group(1) @binding(7) var<storage, read> loads: array<u32>;

// Ticks in which a new body swells to its size.
const GROWTH_TICKS = 7.0;

fn tintOf(look: u32) -> vec3f {
  let bits = vec3u(look >> LOOK_TINT_SHIFT) >> vec3u(11, 5, 0);
  return fromSrgb(vec3f(bits & vec3u(31, 63, 31)) / vec3f(31, 63, 31));
}

// Blue for the least, through green and yellow, to red for 8 or more.
fn heat(amount: f32) -> vec3f {
  let t = saturate(amount / 8);
  return fromSrgb(saturate(vec3f(t * 3 - 0.4, min(0.4 + t * 3, 2.2 - t * 2.1), 1 - t * 5) + 0.08));
}

// A member is seen through where it stands up in the wedge of its driver's view that holds the road ahead.
fn opacityInPile(center: vec3f, radius: f32) -> f32 {
  let toKart = view.focus - view.eye;
  let offset = center - view.eye;
  let depth = max(dot(offset, view.forward), 0.1);
  let over = (dot(offset, view.up) + radius) / depth - dot(toKart, view.up) / dot(toKart, view.forward);
  let aside = (abs(dot(offset, view.right)) - radius) / depth;
  let raised = dot(center - view.focus, turn(poses[max(view.owner, 0)].orientation, UP)) + radius;
  return 1 - 0.5 * smoothstep(0.1, 0.15, over) * smoothstep(0.26, 0.2, aside) * smoothstep(0.7, 1.1, raised);
}

fn place(vertex: Vertex, motion: Motion, instance: u32) -> Point {
  let slot = instance - POSE_COUNT;
  let body = &bodies[slot];
  let model = models[modelOf(slot)];
  let carrier = carrierOf(slot);
  // A pile wears its kart's colour, in a few shades, so that it reads as one thing and as that kart's.
  let paint = poses[max(carrier, 0)].color;
  let dice = random4(slot);
  let livery = paint * (0.65 + 0.4 * dice.x) + paint.brg * 0.3 * dice.y * dice.y + 0.04 * dice.z;
  let tint = select(tintOf(body.look), livery, carrier >= 0);
  let speck = model.speck * mix(vec3f(1), tint, model.speckTint);
  var point = animate(vertex, motion, scene.time, 0, select(tint, speck, motion.bin == SPECK_BIN));

  let rewind = normalize(vec4f(body.angularVelocity * (scene.alpha - 1) * STEP_SECONDS / 2, 1));
  let level = body.velocity.xz + vec2f(0, 0.05);
  let whirl = scene.time * select(1.7, 9, (body.flags & FLAG_CRUISING) != 0) + f32(slot % 16);
  let yaw = select(atan2(level.x, level.y), whirl, model.spins > 0);
  let placed = placeBody(slot);
  let rotation = select(thenTurn(placed.twist, thenTurn(rewind, body.orientation)), turnAbout(UP, yaw), model.level > 0);
  let grown = select(saturate((f32(scene.tick - body.born) + scene.alpha + 1) / GROWTH_TICKS), 1, body.born < 3);
  let size = body.reach * grown * (2 - grown) * select(1, model.bulk, motion.bin == SPECK_BIN);
  let offset = turn(rotation, point.position);
  point.position = placed.position + offset * size;
  point.normal = turn(rotation, point.normal);

  let load = select(loads[slot % arrayLength(&loads)] & 0xffff, loads[slot % arrayLength(&loads)] >> 16, scene.overlay == OVERLAY_GRID);
  let color = select(point.color.rgb, heat(f32(load) - f32(scene.overlay == OVERLAY_GRID)), scene.overlay != 0);
  point.color = vec4f(color * mix(1, 0.62, saturate(-offset.y * 1.2)), point.color.a);
  let own = carrier >= 0 && carrier == view.owner;
  let trailed = (body.flags & FLAG_TETHERED) != 0 && i32(body.pile) == view.owner;
  let unblocked = select(opacityBeforeKart(placed.position, body.reach), 1, trailed || carrier >= 0);
  point.opacity = min(select(unblocked, opacityInPile(placed.position, body.reach), own), opacityAtLens(placed.position, body.reach));
  point.rim = model.rim + 0.3 * f32(carrier >= 0);
  return point;
}
