// What TypeScript and the render stages hand to each other. Colours are linear unless they are packed.

// The same for every view of a frame.
struct Scene {
  // From the world to the texels and depth of the shadow map that covers the whole track.
  farShadow: mat4x4f,
  sunDirection: vec3f,
  time: f32,
  sunColor: vec3f,
  // Since the last frame.
  seconds: f32,
  zenith: vec3f,
  // From the step before the newest (0) to the newest (1).
  alpha: f32,
  horizon: vec3f,
  // Halvings of a colour per metre.
  fogRate: f32,
  cloudColor: vec3f,
  clouds: f32,
  // What falls on a surface in the shade that faces up, and on one that faces down.
  skyLight: vec3f,
  stars: f32,
  groundLight: vec3f,
  // Metres across one texel of the far shadow map.
  farTexel: f32,
  overlay: u32,
  tick: u32,
  // Views come first among the frusta, then the sun's frustum for each.
  viewCount: u32,
  frustumCount: u32,
  slotCount: u32,
  kartCount: u32,
  // Room in each frustum's list of instances.
  instanceCapacity: u32,
  frame: u32,
}

// One frustum: a camera's, or the sun's over what that camera sees nearby.
struct View {
  clip: mat4x4f,
  // From the world to the clip space of this camera's sun frustum.
  nearShadow: mat4x4f,
  // Left, right, bottom and top, facing inward.
  planes: array<vec4f, 4>,
  eye: vec3f,
  // The kart whose driver looks through it, or -1.
  owner: i32,
  right: vec3f,
  tanX: f32,
  up: vec3f,
  tanY: f32,
  forward: vec3f,
  // Pixels across one metre, one metre away.
  pixelScale: f32,
  velocity: vec3f,
  // 0 to 1: how much the picture streaks.
  rush: f32,
  // The kart that it follows, and that kart's size: zero where it follows none.
  focus: vec3f,
  focusRadius: f32,
  // Its part of the picture, and of the near shadow map: corner and size.
  rect: vec4f,
  tile: vec4f,
  nearTexel: f32,
  // The bit of a body's look that hides it here.
  hiddenBit: u32,
  // Its place among the frusta, padded to a multiple of the 256 bytes by which a uniform binding may move.
  @size(184) index: u32,
}

// What a camera is asked to do. The GPU works out where that puts it.
struct Rig {
  // Where it stands if `pinned`, and what it looks at if it follows no kart.
  eye: vec3f,
  kart: i32,
  aim: vec3f,
  pinned: f32,
  rect: vec4f,
  tile: vec4f,
  // Around the kart from straight behind, in radians; then metres from it, above it, and to the point looked at.
  yaw: f32,
  distance: f32,
  height: f32,
  lookAhead: f32,
  lookHeight: f32,
  // Metres by which it eases back, to show a trailed item.
  room: f32,
  tanY: f32,
  aspect: f32,
  pixels: f32,
  // 1 where it keeps out of walls, and 1 where it is a driver's.
  solid: f32,
  driving: f32,
  shake: f32,
  // 1 where it forgets where it was.
  cut: f32,
  // Metres from the middle of its near shadows to their edge, and from the eye to that middle.
  shadowRadius: f32,
  shadowAhead: f32,
  hiddenBit: u32,
}

// How the CPU wants a kart to look.
struct Dress {
  color: vec3f,
  model: u32,
  // The mouth of its left exhaust, that mouth's radius, and the way that it points.
  nozzle: vec3f,
  bore: f32,
  jet: vec3f,
  // From 1, and then the linked machines; 0 for a rival.
  seat: u32,
  shield: f32,
  shimmer: f32,
  flattened: f32,
  shown: f32,
}

// A kart as it is drawn. Karts of the world come first; the CPU writes the rest.
struct Pose {
  // On the ground, beneath the chassis.
  position: vec3f,
  // Zero where there is no kart.
  scale: f32,
  orientation: vec4f,
  color: vec3f,
  opacity: f32,
  velocity: vec3f,
  model: u32,
  // Radians by which the body rocks on its wheels, and by which the whole is turned from the chassis.
  roll: f32,
  pitch: f32,
  twist: f32,
  // Multiplies its height.
  squash: f32,
  steer: f32,
  throttle: f32,
  odometer: f32,
  flame: f32,
  // Light about its edges: a human's, and the shimmer of protection.
  rim: f32,
  // The rest carries over from frame to frame.
  spring: f32,
  springRate: f32,
  slide: f32,
  stunLength: f32,
  speed: f32,
  airTime: f32,
  flat: f32,
}

// A body as it is drawn.
struct Prop {
  position: vec3f,
  // Zero where there is nothing to draw.
  radius: f32,
  rotation: vec4f,
  // Packed square roots of colours: its tint and rim light; and as a speck, with half of its bulk.
  tint: u32,
  speck: u32,
  model: u32,
  look: u32,
  // The karts whose pile it is in, and that trail it, or -1.
  carrier: i32,
  trailer: i32,
}

// A quad that is blended over the picture: a particle, a mark on the road, or something that a kart wears.
struct Sprite {
  position: vec3f,
  born: f32,
  // For a flame or a mark on the road, half of its length.
  velocity: vec3f,
  life: f32,
  // Gravity, drag and growth. For a mark on the road, half of its width.
  form: vec3f,
  shape: u32,
  // Packed sRGB and opacity, at birth and at death.
  color: u32,
  color2: u32,
  size: f32,
  // A marker's seat and kart, a byte each; otherwise a random number.
  detail: u32,
}

// An order for particles.
struct Burst {
  // In the frame of `kart`, or of the world if that is -1.
  origin: vec3f,
  kart: i32,
  velocity: vec3f,
  count: u32,
  form: vec3f,
  shape: u32,
  color: u32,
  color2: u32,
  size: f32,
  life: f32,
  // Random speed and offset, the share of the kart's velocity, and the seconds over which they were born.
  spread: f32,
  radius: f32,
  inherit: f32,
  window: f32,
  // Seconds since the last of them was born.
  age: f32,
}

// A run of scenery triangles that is culled as one.
struct Cluster {
  center: vec3f,
  radius: f32,
  firstIndex: u32,
  indexCount: u32,
  range: f32,
  casts: u32,
}

// The instances of one model that one frustum sees: a run of its list. Each drawn instance stands for `copies` of them.
struct Bin {
  count: u32,
  start: u32,
  copies: u32,
}

// What culling and drawing know of each model that a body may wear.
struct Model {
  // Its colour from afar, and how much of that is the body's tint.
  speck: vec3f,
  speckTint: f32,
  // The radius of that speck, as a share of the body's reach. Zero where it keeps its shape however far away.
  bulk: f32,
  // 1 where it stays level however the body rolls, and 1 where it then spins.
  level: f32,
  spins: f32,
  rim: f32,
}
