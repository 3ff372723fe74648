// Sorts the karts and bodies that each frustum sees into bins, one for each model and level of detail: `count`
// gives each a place in its bin, `stack` lays the bins end to end, and `fill` writes the lists.
// Instances are numbered with the poses first, then the body slots.
#include "render/types.wgsl"
#include "render/frustum.wgsl"
#include "render/placing.wgsl"

@group(0) @binding(0) var<uniform> scene: Scene;
@group(0) @binding(1) var<storage, read> views: array<View>;
@group(0) @binding(2) var<storage, read> bodies: array<Body>;
@group(0) @binding(3) var<storage, read> poses: array<Pose>;
@group(0) @binding(4) var<uniform> models: array<Model, MODEL_COUNT>;
@group(0) @binding(5) var<storage, read_write> draws: array<atomic<u32>>;
// The bin in the top byte, and the place in it below. Zero where it is not seen.
@group(0) @binding(6) var<storage, read_write> tickets: array<u32>;
@group(0) @binding(7) var<storage, read_write> starts: array<u32>;
@group(0) @binding(8) var<storage, read_write> instances: array<u32>;

// Radii in pixels, below which a body becomes a speck and then nothing.
const SPECK_PIXELS = 2.5;
const LEAST_PIXELS = 0.15;
// How far a model may reach beyond its body.
const MODEL_OVERHANG = 2.0;

@compute @workgroup_size(64)
fn count(@builtin(global_invocation_id) id: vec3u) {
  if (id.x >= POSE_COUNT + scene.slotCount) { return; }
  var center: vec3f;
  var radius = 0.0;
  var fineBin = 0u;
  var finePixels = f32(FINE_KART_PIXELS);
  var vital = true;
  var look = 0u;
  if (id.x < POSE_COUNT) {
    center = poses[id.x].position;
    radius = poses[id.x].scale * 2.4;
    fineBin = KART_BINS + 2 * poses[id.x].model;
  } else {
    let slot = id.x - POSE_COUNT;
    let model = modelOf(slot);
    let drawn = isLive(bodies[slot].flags) && (bodies[slot].flags & FLAG_KART) == 0;
    center = placeBody(slot).position;
    radius = select(0.0, bodies[slot].reach, drawn);
    fineBin = BODY_BINS + 2 * model;
    finePixels = FINE_BODY_PIXELS;
    vital = models[model].bulk == 0;
    look = bodies[slot].look;
  }
  for (var frustum = 0u; frustum < scene.frustumCount; frustum++) {
    let pixels = radius * views[frustum].pixelScale / max(distance(center, views[frustum].eye), 0.01);
    let fine = pixels > finePixels && (frustum < scene.viewCount || id.x < POSE_COUNT);
    let bin = select(fineBin + u32(!fine), SPECK_BIN, pixels < SPECK_PIXELS && !vital);
    var ticket = 0u;
    if (pixels > LEAST_PIXELS && (look & views[frustum].hiddenBit) == 0 && sees(frustum, center, radius * MODEL_OVERHANG)) {
      ticket = (bin << 24) | atomicAdd(&draws[drawAt(frustum, bin) + 1], 1);
    }
    tickets[frustum * scene.instanceCapacity + id.x] = ticket;
  }
}

@compute @workgroup_size(64)
fn stack(@builtin(global_invocation_id) id: vec3u) {
  if (id.x >= BIN_COUNT) { return; }
  var start = id.y * scene.instanceCapacity;
  for (var bin = u32(SCENERY_BIN + 1); bin < id.x; bin++) {
    start += atomicLoad(&draws[drawAt(id.y, bin) + 1]);
  }
  starts[id.y * BIN_COUNT + id.x] = start;
}

@compute @workgroup_size(64)
fn fill(@builtin(global_invocation_id) id: vec3u) {
  if (id.x >= POSE_COUNT + scene.slotCount) { return; }
  let ticket = tickets[id.y * scene.instanceCapacity + id.x];
  if (ticket == 0) { return; }
  instances[starts[id.y * BIN_COUNT + (ticket >> 24)] + (ticket & 0xffffff)] = id.x;
}
