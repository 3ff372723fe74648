// Sorts the karts and bodies that each frustum sees into bins, one for each model and level of detail: `count`
// gives each a place in its bin, `stack` lays the bins end to end and sets up their draws, and `fill` writes the lists.
// Instances are numbered with the poses first, then the body slots.
#include "render/types.wgsl"
#include "render/frustum.wgsl"
#include "render/see-through.wgsl"

// A `Bin`, while it is being counted. It starts with all the copies that its model has.
struct Tally {
  count: atomic<u32>,
  start: u32,
  copies: u32,
}

@group(0) @binding(0) var<uniform> scene: Scene;
@group(0) @binding(1) var<storage, read> views: array<View>;
@group(0) @binding(2) var<storage, read> props: array<Prop>;
@group(0) @binding(3) var<storage, read> poses: array<Pose>;
@group(0) @binding(4) var<storage, read> models: array<Model>;
@group(0) @binding(5) var<storage, read_write> draws: array<u32>;
// The bin in the top byte, and the place in it below. Zero where it is not seen.
@group(0) @binding(6) var<storage, read_write> tickets: array<u32>;
@group(0) @binding(7) var<storage, read_write> bins: array<Tally>;
@group(0) @binding(8) var<storage, read_write> instances: array<u32>;

// Radii in pixels, below which a body becomes a speck and then nothing.
const SPECK_PIXELS = 2.5;
const LEAST_PIXELS = 0.15;
// How far a model may reach beyond its body, and from the ground beneath a kart of scale 1.
const MODEL_OVERHANG = 2.0;
const KART_REACH = 2.4;

@compute @workgroup_size(64)
fn count(@builtin(global_invocation_id) id: vec3u) {
  let instance = id.x + id.z * ROW_THREADS;
  if (instance >= POSE_COUNT + scene.slotCount) { return; }
  var center: vec3f;
  var radius = 0.0;
  var overhang = 1.0;
  var fineBin = 0u;
  var finePixels = f32(FINE_KART_PIXELS);
  var vital = true;
  var look = 0u;
  if (instance < POSE_COUNT) {
    center = poses[instance].position;
    radius = poses[instance].scale * KART_REACH;
    fineBin = KART_BINS + 2 * poses[instance].model;
  } else {
    let prop = &props[instance - POSE_COUNT];
    center = prop.position;
    radius = prop.radius;
    overhang = MODEL_OVERHANG;
    fineBin = BODY_BINS + 2 * prop.model;
    finePixels = FINE_BODY_PIXELS;
    vital = models[prop.model].bulk == 0;
    look = prop.look;
  }
  for (var frustum = 0u; frustum < scene.frustumCount; frustum++) {
    let pixels = radius * views[frustum].pixelScale / max(distance(center, views[frustum].eye), 0.01);
    let fine = pixels > finePixels && (frustum < scene.viewCount || instance < POSE_COUNT);
    let bin = select(fineBin + u32(!fine), SPECK_BIN, pixels < SPECK_PIXELS && !vital);
    var ticket = 0u;
    if (pixels > LEAST_PIXELS && (look & views[frustum].hiddenBit) == 0 && sees(frustum, center, radius * overhang)) {
      ticket = (bin << 24) | atomicAdd(&bins[frustum * BIN_COUNT + bin].count, 1);
    }
    tickets[frustum * scene.instanceCapacity + instance] = ticket;
  }
}

@compute @workgroup_size(64)
fn stack(@builtin(global_invocation_id) id: vec3u) {
  if (id.x == SCENERY_BIN || id.x >= BIN_COUNT) { return; }
  let first = id.y * BIN_COUNT;
  var start = id.y * scene.instanceCapacity;
  for (var bin = 0u; bin < id.x; bin++) {
    start += atomicLoad(&bins[first + bin].count);
  }
  // The fewest batches that hold them all, and the fewest copies in each.
  let draw = drawAt(id.y, id.x);
  let seen = atomicLoad(&bins[first + id.x].count);
  let most = bins[first + id.x].copies;
  let batches = (seen + most - 1) / most;
  let copies = select((seen + batches - 1) / batches, 0, seen == 0);
  bins[first + id.x].start = start;
  bins[first + id.x].copies = copies;
  draws[draw] *= copies;
  draws[draw + 1] = batches;
}

@compute @workgroup_size(64)
fn fill(@builtin(global_invocation_id) id: vec3u) {
  let instance = id.x + id.z * ROW_THREADS;
  if (instance >= POSE_COUNT + scene.slotCount) { return; }
  let ticket = tickets[id.y * scene.instanceCapacity + instance];
  if (ticket == 0) { return; }
  var opacity: f32;
  if (instance < POSE_COUNT) {
    opacity = kartOpacity(views[id.y], instance);
  } else {
    opacity = propOpacity(views[id.y], props[instance - POSE_COUNT]);
  }
  instances[bins[id.y * BIN_COUNT + (ticket >> 24)].start + (ticket & 0xffffff)] = instance | (u32(opacity * 255) << 24);
}
