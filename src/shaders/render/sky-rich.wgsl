// The sun, stars, high streaks of cloud, a drifting layer, and a heaped bank about the horizon.
#include "render/air.wgsl"
#include "render/noise.wgsl"
#include "render/coding.wgsl"

// `rise` is how much thinner the cloud is a step toward the sun, and `depth` how far inside its outline this is.
fn cloudLight(rise: f32, depth: f32, sky: vec3f) -> vec3f {
  let shaded = mix(scene.cloudColor * 0.72, mix(scene.zenith, sky, 0.55), 0.42);
  return mix(shaded, scene.cloudColor * (0.8 + 0.55 * scene.sunColor), smoothstep(-0.9, 0.9, rise + 0.35 - depth));
}

// Over zero inside a cloud of the drifting layer.
fn layerAt(dome: vec2f) -> f32 {
  let body = broadNoise(dome);
  let fringe = broadNoise(dome * 3.3 + scene.time * 0.0006);
  let curls = broadNoise(dome * 9.1 + fringe.ba * 0.03);
  let detail = fringe.g * 0.24 + fringe.r * 0.2 + curls.g * 0.1 + curls.r * 0.08;
  return body.r * 1.15 + body.g * 0.4 + detail + (scene.clouds - 0.62) * 0.62;
}

// The most that `heapAt` returns.
const TALLEST_HEAP = 0.078;

// The lumps of the bank. They are read at a fixed level, to hide the join where the angle wraps.
fn heapAt(around: vec2f) -> f32 {
  var height = 0.0;
  for (var size = 1.0; size < 10; size *= 3) {
    height += (textureSampleLevel(noiseMap, plainlyTiled, around * size, 0).g - 0.5) * 0.1 * pow(size, -0.85);
  }
  return height;
}

fn starlight(toward: vec3f) -> f32 {
  let cell = floor(toward * 110);
  let key = vec3u(cell + 512);
  let star = random4(key.x + key.y * 1024 + key.z * 1048576);
  let near = length(toward * 110 - cell - 0.25 - 0.5 * star.xyz);
  return fadeOut(0.0, 0.22, near) * step(0.88, star.w) * smoothstep(0.05, 0.4, toward.y) * scene.stars * 2;
}

fn heavens(toward: vec3f, pixel: vec2f) -> vec4f {
  let sky = skyColor(toward);
  let sunward = saturate(dot(toward, scene.sunDirection));
  let disc = smoothstep(0.9991, 0.9994, sunward);
  var color = sky + starlight(toward) + scene.sunColor * (disc * 6 + pow(sunward + 1e-6, 220) * 0.5);

  // The layer lies on a dome, so that it is not crushed flat at the horizon.
  let dome = toward.xz / (max(toward.y, 0) + 0.25) * 0.105 + scene.time * vec2f(0.0007, 0.0003);
  let wisp = broadNoise(vec2f(dome.x * 0.5 + dome.y * 0.3, dome.y * 2.6 - dome.x * 1.5)).r;
  color = mix(color, scene.cloudColor, smoothstep(0.0, 0.42, wisp) * 0.3 * smoothstep(0.0, 0.15, toward.y));
  let depth = layerAt(dome);
  let layer = smoothstep(-0.03, 0.1, depth) * smoothstep(0.06, 0.2, toward.y);
  // Seen from below, a cloud's near edge is its top.
  let lightward = (scene.sunDirection.xz - toward.xz * 1.2) * 0.006;
  color = mix(color, cloudLight((depth - layerAt(dome + lightward)) * 10, depth * 2.8, sky), layer * 0.96);

  let around = vec2f(angleOf(toward.z, toward.x) / TAU * 2 + scene.time * 0.0004, toward.y * 0.42);
  let tall = textureSampleLevel(noiseMap, plainlyTiled, vec2f(around.x / 2, 0.3), 2).r - 0.5;
  let body = tall * 0.36 + scene.clouds * 0.2 - toward.y;
  if (body > -TALLEST_HEAP) {
    let heap = heapAt(around);
    let bank = smoothstep(0.0, 0.008, body + heap) * smoothstep(0.0, 0.1, toward.y);
    let side = dot(scene.sunDirection.xz, vec2f(-toward.z, toward.x));
    color = mix(color, cloudLight((heap - heapAt(around + vec2f(side, 0.9) * 0.008)) * 42, (body + heap) * 6, sky), bank * 0.94);
  }

  return vec4f(toScreen(color) + (dither(pixel) - 0.5) / 255, alphaOf(disc * (1 - layer), false));
}
