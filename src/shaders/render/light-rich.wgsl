// The medium and high tiers' lighting, at every pixel: sun with shadows, sky, a highlight, a mirrored sky and fog.
#include "render/motion.wgsl"
#include "render/air.wgsl"
#include "render/pattern.wgsl"
#include "render/ground.wgsl"
#include "render/shadow.wgsl"
#include "render/coding.wgsl"

struct Varyings {
  @builtin(position) @invariant clip: vec4f,
  @location(0) position: vec3f,
  @location(1) @interpolate(perspective, centroid) normal: vec3f,
  @location(2) @interpolate(perspective, centroid) color: vec4f,
  @location(3) @interpolate(perspective, centroid) color2: vec4f,
  // Then opacity and rim.
  @location(4) uv: vec4f,
  @location(5) @interpolate(flat) pattern: u32,
}

fn project(point: Point) -> Varyings {
  let uv = vec4f(point.uv, point.opacity, point.rim);
  let clip = view.clip * vec4f(point.position, 1);
  return Varyings(clip, point.position, point.normal, point.color, point.color2, uv, point.pattern);
}

// Glossier than this is bare metal.
const LACQUER = 0.9;
const FILL_COLOR = vec3f(1.1, 0.98, 0.86);

// `fill` is extra light from the eye's side, so that a model against the sun still shows its colours.
fn light(in: Varyings, albedo: vec3f, normal: vec3f, gloss: f32, glow: f32, fill: f32) -> vec3f {
  let ray = in.position - view.eye;
  let toward = direction(ray);
  let facing = saturate(-dot(normal, toward));
  let sunward = dot(normal, scene.sunDirection);
  var sunlit = saturate(sunward * 4);
  if (sunlit > 0) { sunlit *= sunReach(in.position, direction(in.normal)); }
  let sun = scene.sunColor * sunlit;
  let filled = FILL_COLOR * fill * facing * facing * (1 - 0.8 * sunlit);
  var color = albedo * glowing(skyLight(normal) + sun * saturate(sunward * 0.85 + 0.15) + filled, glow);

  // A Blinn-Phong highlight that keeps its energy as it sharpens, and Schlick's curve for the mirrored sky.
  let sharpness = exp2(2.5 + gloss * 6);
  let aligned = saturate(dot(normal, direction(scene.sunDirection - toward)));
  let edge = 1 - facing;
  let fresnel = 0.035 + 0.6 * edge * edge * edge * edge;
  color += sun * pow(aligned + 1e-6, sharpness) * (sharpness + 8) * (0.006 + 0.03 * fresnel) * saturate(gloss * gloss * 3.5);
  let mirrored = reflect(toward, normal);
  let skyline = 0.05 + 0.04 * sin(mirrored.x * 9) * sin(mirrored.z * 7);
  let surroundings = mix(scene.groundLight * 0.35, skyColor(mirrored) * 1.2 + 0.25, smoothstep(-0.05, 0.02, mirrored.y - skyline));
  color = mix(color, surroundings * albedo, smoothstep(0.0, 0.05, gloss - LACQUER) * 0.62);
  color = mix(color, surroundings, fresnel * gloss * gloss);
  // Rough ground glares where it is seen at a slant against the sun.
  color += sun * FILL_COLOR * pow(saturate(dot(mirrored, scene.sunDirection)) + 1e-6, 7) * edge * edge * gloss * (1 - gloss) * 0.09;
  color += in.uv.w * (1 - glow) * edge * edge * edge * (albedo * 2 + 0.25);
  return toScreen(fogged(color, toward, length(ray)));
}

fn shadeModel(in: Varyings) -> vec4f {
  let albedo = mix(in.color.rgb, in.color2.rgb, figure(in.pattern, in.uv.xy));
  let normal = direction(in.normal);
  // Its glow fades toward its outline, so that it keeps its shape.
  let facing = saturate(dot(normal, direction(view.eye - in.position)));
  return vec4f(light(in, albedo, normal, in.color2.a, in.color.a * mix(0.3, 1, facing * facing), 0.42), alphaOf(in.color.a, true));
}

fn shadeScenery(in: Varyings) -> vec4f {
  let normal = direction(in.normal);
  let steep = abs(normal.y) < STEEP;
  let grain = grainOf(in.pattern, in.position, in.uv.xy, normal.y);
  var share = figure(in.pattern, in.uv.xy);
  var glow = in.color.a;
  if (in.pattern == PATTERN_WINDOWS) {
    let pane = vec2u(vec2i(floor(in.uv.xy)) + 4096);
    glow *= share * f32(random4(pane.x * 8191 + pane.y).x < 0.7);
  }
  let albedo = mix(in.color.rgb, in.color2.rgb, max(share, grain.share)) * grain.shade;
  let bump = select(vec3f(grain.bump.x, 0, grain.bump.y), grain.bump.xyx, steep);
  let gloss = min(max(in.color2.a, grain.gloss), LACQUER);
  return vec4f(light(in, albedo, direction(normal - bump), gloss, glow, 0.2), alphaOf(glow, false));
}

fn opacityOf(in: Varyings) -> f32 {
  return in.uv.z;
}
