// Copies the indices of the clusters that a frustum sees into that frustum's part of one index buffer.
#include "render/types.wgsl"
#include "render/frustum.wgsl"

@group(0) @binding(0) var<uniform> scene: Scene;
@group(0) @binding(1) var<storage, read> views: array<View>;
@group(0) @binding(2) var<storage, read> clusters: array<Cluster>;
@group(0) @binding(3) var<storage, read> indices: array<u32>;
@group(0) @binding(4) var<storage, read_write> seen: array<u32>;
@group(0) @binding(5) var<storage, read_write> draws: array<atomic<u32>>;

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u) {
  if (id.x >= arrayLength(&clusters)) { return; }
  let frustum = id.y;
  let cluster = clusters[id.x];
  let inRange = distance(cluster.center, views[frustum].eye) - cluster.radius < cluster.range;
  let wanted = frustum < scene.viewCount || cluster.casts != 0;
  if (!inRange || !wanted || !sees(frustum, cluster.center, cluster.radius)) { return; }
  let to = frustum * arrayLength(&indices) + atomicAdd(&draws[drawAt(frustum, SCENERY_BIN)], cluster.indexCount);
  for (var i = 0u; i < cluster.indexCount; i++) {
    seen[to + i] = indices[cluster.firstIndex + i];
  }
}
