// Stage: pose. Carries the members along with their piles, a workgroup to a pile.
#include "physics/piles.wgsl"

@compute @workgroup_size(WORKGROUP)
fn poseMembers(@builtin(workgroup_id) pile: vec3u, @builtin(local_invocation_index) lane: u32) {
  for (var index = lane; index < piles[pile.x].count; index += WORKGROUP) {
    pose(pile.x, index);
  }
}
