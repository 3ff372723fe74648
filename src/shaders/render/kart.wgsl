// Draws karts from their poses.
#include "render/instance.wgsl"

@group(1) @binding(2) var<storage, read> poses: array<Pose>;

// The body rocks about this height, in metres.
const ROLL_CENTER = vec3f(0, 0.35, 0);
// Wheels turn slower than they should, or their spokes would seem to stand still or run backward.
const WHEEL_SLIP = 0.35;

fn place(vertex: Vertex, moving: u32, instance: u32) -> Point {
  let pose = &poses[instance];
  let motion = motions[moving];
  let wheel = only(motion, MOTION_WHEEL);
  let steered = only(motion, MOTION_STEERED) * pose.steer * motion.amount;
  var point = animate(vertex, motion, scene.time, steered, pose.color);

  let rolling = turnAbout(vec3f(1, 0, 0), pose.odometer * WHEEL_SLIP / max(motion.amount, 0.1));
  let wheelTurn = thenTurn(turnAbout(UP, -pose.steer * motion.speed), rolling);
  let bodyTurn = normalize(vec4f(pose.pitch / 2, 0, pose.roll / 2, 1));
  let rotation = select(bodyTurn, wheelTurn, wheel > 0);
  let pivot = select(ROLL_CENTER, motion.pivot, wheel > 0);
  let bulge = inverseSqrt(max(pose.squash, 0.6));
  let local = (pivot + turn(rotation, point.position - pivot)) * vec3f(bulge, pose.squash, bulge);

  // What is near the road gets less of the sky.
  let shade = mix(0.6, 1, saturate(vertex.position.y * 1.8));
  point.color = vec4f(point.color.rgb * shade, point.color.a);
  point.position = pose.position + turn(pose.orientation, local * pose.scale);
  point.normal = turn(pose.orientation, turn(rotation, point.normal));
  point.rim = pose.rim + 0.12;
  return point;
}
