// The sun, stars, a bank of heaped clouds about the horizon, and a drifting layer above.
#include "render/air.wgsl"
#include "render/noise.wgsl"

// `slope` is the lumps' gradient and `sun` the way to the sun, both across the picture of the noise.
fn cloudLight(slope: vec2f, sun: vec2f, thickness: f32, sky: vec3f) -> vec3f {
  let lit = smoothstep(-0.5, 0.45, -dot(slope, sun) * 2.2 - thickness);
  let shaded = mix(scene.cloudColor * 0.62, mix(scene.zenith, sky, 0.6), 0.45);
  return mix(shaded, scene.cloudColor * (0.75 + 0.42 * scene.sunColor), lit);
}

fn starlight(toward: vec3f) -> f32 {
  let cell = floor(toward * 110);
  let key = vec3u(cell + 512);
  let star = random4(key.x + key.y * 1024 + key.z * 1048576);
  let near = length(toward * 110 - cell - 0.25 - 0.5 * star.xyz);
  return smoothstep(0.22, 0.0, near) * step(0.88, star.w) * smoothstep(0.05, 0.4, toward.y) * scene.stars * 2;
}

fn heavens(toward: vec3f, pixel: vec2f) -> vec4f {
  let sky = skyColor(toward);
  let sunward = saturate(dot(toward, scene.sunDirection));
  let disc = smoothstep(0.9991, 0.9994, sunward);
  var color = sky + starlight(toward) + scene.sunColor * (disc * 6 + pow(sunward + 1e-6, 220) * 0.5);

  // The layer lies on a dome, so that it is not crushed flat at the horizon.
  let dome = toward.xz / (max(toward.y, 0) + 0.25) * 0.105 + scene.time * vec2f(0.0007, 0.0003);
  let body = noise(dome);
  let fringe = noise(dome * 3.3 + scene.time * 0.0006);
  let depth = body.r * 1.1 + body.g * 0.55 + fringe.g * 0.17 + (scene.clouds - 0.62) * 0.62;
  let layer = smoothstep(0.0, 0.03, depth) * smoothstep(0.06, 0.2, toward.y);
  let aloft = cloudLight(body.ba + fringe.ba * 0.45, scene.sunDirection.xz, depth * 2.2 - 0.3, sky);
  color = mix(color, aloft, layer * 0.94);

  // The bank is wrapped around the horizon a whole number of times, and read at a fixed level to hide the join.
  let around = vec2f(atan2(toward.z, toward.x) / TAU * 2 + scene.time * 0.0004, toward.y * 0.42);
  let heap = textureSampleLevel(noiseMap, tiled, around, 0) - 0.5;
  let curl = textureSampleLevel(noiseMap, tiled, around * 3, 0) - 0.5;
  let tall = textureSampleLevel(noiseMap, tiled, vec2f(around.x / 2, 0.3), 2).r - 0.5;
  let mass = tall * 0.36 + heap.g * 0.1 + curl.g * 0.035 + scene.clouds * 0.2 - toward.y;
  let bank = smoothstep(0.0, 0.005, mass) * smoothstep(0.0, 0.1, toward.y);
  let side = dot(scene.sunDirection.xz, vec2f(-toward.z, toward.x));
  color = mix(color, cloudLight(heap.ba + curl.ba * 0.4, vec2f(side, 0.7), mass * 4 - 0.3, sky), bank * 0.92);

  return vec4f(toScreen(color) + (dither(pixel) - 0.5) / 255, 1 - disc * (1 - layer));
}
