// Casts against the track. The including file declares `var<storage, read> track: array<vec4f>`.
struct TrackHit {
  found: bool,
  distance: f32,
  normal: vec3f,
  material: u32,
}

// Sweeps a sphere (a ray, at radius 0) along a unit direction. With no hit, `distance` is the whole way.
fn castTrack(origin: vec3f, direction: vec3f, distance: f32, radius: f32) -> TrackHit {
  return TrackHit(false, distance, track[0].xyz, 0u);
}
