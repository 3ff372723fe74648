// Draws every sprite in one call. A particle's path is a formula of its age, so nothing steps it.
// Colours are premultiplied, so that light adds and smoke covers under one blend.
#include "render/bindings.wgsl"
#include "render/see-through.wgsl"

@group(1) @binding(2) var<storage, read> poses: array<Pose>;
@group(1) @binding(5) var<storage, read> sprites: array<Sprite>;

struct Corner {
  @builtin(position) clip: vec4f,
  // -1 to 1 across the quad.
  @location(0) at: vec2f,
  @location(1) @interpolate(flat) color: vec4f,
  @location(2) @interpolate(flat) shape: u32,
  @location(3) @interpolate(flat) detail: u32,
  // Its length over its width, less 1.
  @location(4) @interpolate(flat) stretch: f32,
}

// Seconds of travel over which a spark is smeared.
const EXPOSURE = 0.022;

@vertex
fn vertexMain(@builtin(vertex_index) vertex: u32) -> Corner {
  let sprite = sprites[vertex / 4];
  let at = vec2f(f32(vertex & 1), f32((vertex >> 1) & 1)) * 2 - 1;
  let age = scene.time - sprite.born;
  let progress = saturate(age / max(sprite.life, 1e-3));
  let lying = sprite.shape >= SPRITE_SHADOW;

  // Under drag k and gravity g: v(t) = (v0 + g/k) e^(-kt) - g/k.
  let drag = max(sprite.form.y, 0.05);
  let fall = UP * sprite.form.x / drag;
  let decay = exp(-drag * clamp(age, 0, sprite.life));
  let moved = sprite.position + (sprite.velocity + fall) * (1 - decay) / drag - fall * age;
  let metres = max(dot(moved - view.eye, view.forward), 0.1);
  let marker = sprite.shape == SPRITE_MARKER;
  let grown = sprite.size * (1 + sprite.form.z * progress * (2 - progress));
  let size = select(grown, clamp(grown, metres * view.tanY * 0.045, metres * view.tanY * 0.09), marker);

  let flame = sprite.shape == SPRITE_FLAME;
  let relative = select(((sprite.velocity + fall) * decay - fall - view.velocity) * EXPOSURE, sprite.velocity, flame);
  let toward = (moved - view.eye) / metres;
  let across = relative - toward * dot(relative, view.forward);
  let streak = vec2f(dot(across, view.right), dot(across, view.up)) + 1e-4;
  let dice = random4(sprite.detail) - 0.5;
  let tumbles = sprite.shape == SPRITE_CHIP || sprite.shape == SPRITE_STAR;
  let angle = f32(tumbles) * (dice.x * TAU + age * dice.y * 22);
  let spark = sprite.shape == SPRITE_SPARK || flame;
  let axis = select(vec2f(cos(angle), sin(angle)), normalize(streak), spark);
  let flutter = select(1, cos(age * 11 + dice.z * TAU), sprite.shape == SPRITE_CHIP);
  let flat = axis * at.x * (size + f32(spark) * length(streak)) + vec2f(-axis.y, axis.x) * (at.y * flutter + f32(marker)) * size;
  let facing = moved + view.right * flat.x + view.up * flat.y;
  let corner = select(facing, sprite.position + sprite.form * at.x + sprite.velocity * at.y, lying);

  // Drawn a little nearer than it is, so that the road does not slice it.
  let nearer = select(size * 0.8, 0.2, lying) / max(distance(corner, view.eye), 0.1);
  let own = marker && i32(sprite.detail >> 8) == view.owner;
  var color = mix(unpack4x8unorm(sprite.color), unpack4x8unorm(sprite.color2), progress);
  // Nothing may flare across the lens.
  color.a *= select(smoothstep(1.0, 2.6, metres - size * 0.5 - f32(flame)), 1, lying);
  // A kart's flames and shield fade with it. A particle's detail is no kart, whatever its shape.
  if (vertex / 4 < FIRST_PARTICLE && (flame || sprite.shape == SPRITE_BUBBLE)) { color.a *= kartOpacity(view, sprite.detail); }
  let shown = age >= 0 && age < sprite.life && color.a > 0 && !own;
  let clip = view.clip * vec4f(mix(corner, view.eye, min(nearer, 0.7)), 1);
  return Corner(select(vec4f(2, 2, 2, 1), clip, shown), at, color, sprite.shape, sprite.detail, length(streak) / max(size, 1e-3));
}

// The seats 1 to 4, and then the linked machines A to H, each on a grid of three by five.
const GLYPHS = array(0x749au, 0x73e7u, 0x79e7u, 0x49edu, 0x5beau, 0x3aebu, 0x624eu, 0x3b6bu, 0x72cfu, 0x12cfu, 0x6b4eu, 0x5bedu);

// A pin with one of those on it.
fn marker(at: vec2f, color: vec3f, seat: u32, blur: f32) -> vec4f {
  let outside = min(length(at - vec2f(0, 0.22)) - 0.76, max((abs(at.x) - at.y - 1) * 0.7, at.y + 0.2));
  let cell = floor(vec2f(at.x, 0.22 - at.y) / 0.18 + vec2f(1.5, 2.5));
  let digit = GLYPHS[min(seat - 1, 11)];
  let inked = all(cell >= vec2f(0)) && all(cell < vec2f(3, 5)) && ((digit >> u32(cell.x + cell.y * 3)) & 1) == 1;
  let white = max(f32(inked), saturate((outside + 0.12) / blur + 0.5));
  return vec4f(mix(color, vec3f(1), white), 1) * saturate(-outside / blur);
}

// A tongue from x = -1 to 1: white at its root, through yellow to a ragged red. End on, it is a ball of fire.
fn flame(at: vec2f, stretch: f32) -> vec4f {
  let x = at.x * (1 + stretch);
  let way = saturate((x + stretch) / (2 * stretch + 0.8));
  let lick = sin(x * 4 - scene.time * 55 + at.y * 3) * sin(at.y * 7 + scene.time * 31);
  let off = length(vec2f(x - clamp(x, -stretch, stretch), at.y));
  let heat = saturate((1 - off) * 1.25 - way * 0.85 + lick * 0.3 * way * saturate(1 - off));
  let cover = smoothstep(0.0, 0.4, heat);
  return vec4f(saturate(vec3f(1, heat * 1.5 - 0.02, heat * 2.6 - 1.45)), 0.8) * cover;
}

@fragment
fn fragmentMain(in: Corner) -> @location(0) vec4f {
  let at = in.at;
  let r = length(at);
  let blur = fwidth(at.y) + 1e-3;
  let rgb = in.color.rgb;
  let soft = saturate(1 - r);
  var out: vec4f;
  switch in.shape {
    case SPRITE_PUFF: {
      let dice = random4(in.detail) * TAU;
      let lumps = sin(at.x * 4.5 + dice.x) * sin(at.y * 4.5 + dice.y);
      out = vec4f(rgb * (0.9 + 0.14 * at.y + 0.05 * lumps), 1) * smoothstep(0.0, 0.45, soft + lumps * 0.4 * soft * r);
    }
    case SPRITE_SPARK, SPRITE_GLOW: {
      let halo = smoothstep(0.0, 0.75, soft);
      out = vec4f(rgb * halo * 1.15 + smoothstep(0.55, 1.0, soft) * 0.8, halo * halo * 0.8);
    }
    case SPRITE_FLAME: {
      out = flame(at, in.stretch);
    }
    case SPRITE_CHIP: {
      out = vec4f(rgb, 1);
    }
    case SPRITE_STAR: {
      let inside = 1 - sqrt(abs(at.x)) * 0.95 - sqrt(abs(at.y)) * 0.95 + 0.12;
      out = vec4f(rgb + inside, 1) * saturate(inside / blur) * step(r, 1);
    }
    case SPRITE_RING: {
      out = vec4f(rgb, 0.7) * smoothstep(0.8, 0.94, r) * saturate(soft * 14);
    }
    case SPRITE_BUBBLE: {
      let gleam = fadeOut(0.08, 0.2, length((at - vec2f(-0.4, 0.55)) * vec2f(0.8, 1.3)));
      let bands = 0.05 * sin(at.y * 14 / (1.5 - r * r * 0.6) - scene.time * 5);
      out = (vec4f(rgb, 0.55) * (0.07 + bands * r + 0.9 * pow(r + 1e-6, 9)) + gleam * 0.4) * saturate(soft / blur);
    }
    case SPRITE_MARKER: {
      out = marker(at, rgb, in.detail & 255, blur);
    }
    case SPRITE_SHADOW: {
      out = vec4f(rgb, 1) * fadeOut(0.35, 1.0, length(at * at * 0.45 + abs(at) * 0.55));
    }
    default: {
      out = vec4f(rgb, 1) * fadeOut(0.6, 1.0, abs(at.x));
    }
  }
  return out * in.color.a;
}
