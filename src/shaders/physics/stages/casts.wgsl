// Stage: casts. Sweeps a ray or a shape through the bodies and the track, as the step has left them. A workgroup
// takes a cast, and its invocations share out the bodies.
#include "physics/separation.wgsl"
#include "physics/track-cast.wgsl"

var<workgroup> nearestDistance: atomic<u32>;
var<workgroup> nearestSlot: atomic<u32>;

// Whether a body is in the cast's filter, and near enough to its path for a closer look.
fn mayStop(probe: Probe, slot: u32) -> bool {
  let body = &bodies[slot];
  let sweep = sweepSpheres(body.position - probe.origin, probe.direction * -probe.distance, probe.reach + body.reach + 0.01);
  if (touchTime(sweep) > 1) {
    return false;
  }
  return isLive(body.flags) & has(body.layers, probe.mask) & (slot != probe.ignore) & (rootOf(slot, body.flags) != probe.ignore);
}

fn castShare(probe: Probe, lane: u32) -> ProbeHit {
  let solid = placedSolid(probe.kind, vec3f(0), probe.orientation, probe.core, probe.rounding, probe.hull);
  let onTrack = (lane == 0) & has(probe.mask, LAYER_TRACK);
  var nearest = ProbeHit(vec3f(0), FAR, vec3f(0), 0, NONE, 0);
  if (onTrack & (probe.kind == SHAPE_SPHERE)) {
    let hit = castTrack(probe.origin, probe.direction, probe.distance, probe.rounding);
    let point = probe.origin + probe.direction * hit.distance - hit.normal * probe.rounding;
    nearest = ProbeHit(point, select(FAR, hit.distance, hit.found), hit.normal, u32(hit.found), NONE, hit.material);
  }
  var walk = walkTrack(probe.origin, probe.direction * probe.distance, probe.reach);
  var walking = onTrack & (probe.kind != SHAPE_SPHERE);
  var slot = lane;
  // Triangles first, then bodies, through one sweep.
  loop {
    walking = walking && nextTriangle(&walk);
    while (!walking && slot < world.slotCount && !mayStop(probe, slot)) {
      slot += WORKGROUP;
    }
    if (!walking & (slot >= world.slotCount)) {
      break;
    }
    var other = triangleSolid(walk.row, probe.origin);
    var name = vec2u(NONE, wholeOf(track[walk.row].w));
    if (!walking) {
      other = solidOf(slot, probe.origin);
      name = vec2u(slot, bodies[slot].identity & 0xffff);
      slot += WORKGROUP;
    }
    let sweep = sweepSolids(solid, other, probe.direction * -probe.distance);
    let reached = touchTime(sweep) * probe.distance;
    if ((touchTime(sweep) <= 1) & (reached < nearest.distance) & (!walking | (planeAt(walk.row, probe.origin).w >= 0))) {
      let point = probe.origin + sweep.point + sweep.normal * probe.rounding + probe.direction * reached;
      nearest = ProbeHit(point, reached, -sweep.normal, 1, name.x, name.y);
    }
  }
  return nearest;
}

@compute @workgroup_size(WORKGROUP)
fn castProbes(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
  let hit = castShare(probes[group.x], lane);
  // Both are inverted, because workgroup memory starts at zero. In a tie the track wins, then the lowest slot.
  let nearness = ~bitcast<u32>(abs(hit.distance));
  let order = select(0, ~(hit.slot + 1), (hit.found != 0) | (lane == 0));
  atomicMax(&nearestDistance, nearness);
  workgroupBarrier();
  let ties = nearness == atomicLoad(&nearestDistance);
  atomicMax(&nearestSlot, select(0, order, ties));
  workgroupBarrier();
  if (ties & (order == atomicLoad(&nearestSlot))) {
    probeHits[group.x] = hit;
  }
}

@compute @workgroup_size(WORKGROUP)
fn sight(me: Invocation) {
  for (var i = me.id.x; i < world.sightingCount; i += stride(me)) {
    let slot = sightings[i];
    sights[i] = Sight(bodies[slot].position, velocityAt(slot, bodies[slot].flags, vec3f(0)));
  }
}
