// The sprites, in the order of drawing: a ring of skid marks, what each pose wears, and a ring of particles.
struct Cursors {
  skid: atomic<u32>,
  particle: atomic<u32>,
}

@group(0) @binding(0) var<uniform> scene: Scene;
@group(0) @binding(1) var<storage, read> views: array<View>;
@group(0) @binding(2) var<storage, read> poses: array<Pose>;
@group(0) @binding(3) var<storage, read_write> sprites: array<Sprite>;
@group(0) @binding(4) var<storage, read_write> cursors: Cursors;

// Metres within which particles of an ordinary size are made.
const PARTICLE_RANGE = 90.0;

// It takes the place of the oldest.
fn addParticle(particle: Sprite) {
  sprites[FIRST_PARTICLE + atomicAdd(&cursors.particle, 1) % PARTICLE_COUNT] = particle;
}

// The rings are kept for what someone can see.
fn nearAnEye(point: vec3f, range: f32) -> bool {
  var nearest = range;
  for (var i = 0u; i < scene.viewCount; i++) {
    nearest = min(nearest, distance(point, views[i].eye));
  }
  return nearest < range;
}
