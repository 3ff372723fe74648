// What a step sends back, beside the karts and the counts.
struct News {
  point: vec3f,
  // One NEWS_ bit.
  kind: u32,
  slot: u32,
  generation: u32,
  // The kart that was hit; the slot of the pile or the phantom; or the material of an impact.
  other: u32,
  // That slot's generation, or the bits of an impact's speed.
  detail: u32,
}

struct ProbeHit {
  point: vec3f,
  distance: f32,
  normal: vec3f,
  found: u32,
  // NONE for the track.
  slot: u32,
  // The body's generation, or the track's material.
  detail: u32,
}

struct BlastHit {
  center: vec3f,
  // One bit for each kart in range.
  karts: vec2u,
}

struct Sight {
  position: vec3f,
  velocity: vec3f,
}
