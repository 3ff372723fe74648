// How far apart two convex shapes are, and along what; and the sweep that is built on that.
#include "physics/narrowphase/gjk.wgsl"
#include "physics/narrowphase/sweep.wgsl"

// m. Cores closer than this give no direction worth trusting.
const TOO_CLOSE = 1e-3;
// m. How far apart overlapping cores are set, to be measured.
const STAND_OFF = 0.02;

fn coreGapAlong(a: Solid, b: Solid, normal: vec3f) -> f32 {
  return dot(support(b, -normal) - support(a, normal), normal);
}

fn shallowestFace(a: Solid, b: Solid) -> vec3f {
  var best = vec4f(UP, -FAR);
  for (var face = 0u; face < faceCount(a) + faceCount(b); face++) {
    var normal: vec3f;
    if (face < faceCount(a)) {
      normal = faceNormal(a, face);
    } else {
      normal = -faceNormal(b, face - faceCount(a));
    }
    let gap = coreGapAlong(a, b, normal);
    best = select(best, vec4f(normal, gap), gap > best.w);
  }
  return best.xyz;
}

// Any pair, by GJK. Overlapping cores are drawn apart along their shallowest face normal and measured again. Each
// new normal is at least as shallow as the last, so repeating this descends to the least penetration.
fn generalSeparation(a: Solid, b: Solid) -> Separation {
  var cores = Separation(UP, STAND_OFF, a.position);
  for (var i = 0; i < 4; i++) {
    let apart = coreDistance(a, moved(b, cores.normal * (STAND_OFF - cores.gap)));
    cores.point = apart.point;
    if ((i == 0) & (apart.distance >= TOO_CLOSE)) {
      cores = Separation(apart.normal, apart.distance, apart.point);
      break;
    }
    if ((i > 0) & (dot(apart.normal, cores.normal) > 0.9999)) {
      break;
    }
    cores.normal = apart.normal;
    if (i == 0) {
      cores.normal = shallowestFace(a, b);
    }
    cores.gap = coreGapAlong(a, b, cores.normal);
  }
  return Separation(cores.normal, cores.gap - a.rounding - b.rounding, cores.point);
}

// The nearest points of two segments, each clamped in turn.
fn capsuleSeparation(a: Solid, b: Solid) -> Separation {
  let u = rotate(a.orientation, UP);
  let v = rotate(b.orientation, UP);
  let apart = b.position - a.position;
  let cosine = dot(u, v);
  let along = vec2f(dot(apart, u), dot(apart, v));
  let skew = 1 - cosine * cosine;
  let guess = clamp(select(along.x / 2, (along.x - cosine * along.y) / max(skew, 1e-5), skew > 1e-5), -a.core.y, a.core.y);
  let t = clamp(guess * cosine - along.y, -b.core.y, b.core.y);
  let point = a.position + u * clamp(t * cosine + along.x, -a.core.y, a.core.y);
  let between = b.position + v * t - point;
  let normal = unitOr(between, unitOr(cross(u, v), rotate(a.orientation, vec3f(1, 0, 0))));
  return Separation(normal, length(between) - a.rounding - b.rounding, point);
}

// The two boxes' axes from which separating axis `i` is made: a face of a, a face of b, or an edge of each.
fn axesFor(i: u32, axes: mat3x3f) -> mat2x3f {
  return mat2x3f(vec3f(vec3u(select(i / 3 - 2, i, i < 6)) == vec3u(0, 1, 2)), axes * vec3f(vec3u(i % 3) == vec3u(0, 1, 2)));
}

// The point of box a at which separating axis `i` has them meet: under b's corner, at its own, or where two edges cross.
fn meetingPoint(i: u32, axes: mat3x3f, coreA: vec3f, cornerB: vec3f, normal: vec3f) -> vec3f {
  let cornerA = signs(normal) * coreA;
  let edges = axesFor(i, axes);
  let cosine = dot(edges[0], edges[1]);
  let along = (cornerB - cornerA) * edges;
  let crossing = cornerA + edges[0] * ((along.x - cosine * along.y) / max(1 - cosine * cosine, 1e-4));
  return clamp(select(crossing, select(cornerA, cornerB - normal * dot(cornerB - cornerA, normal), i < 3), i < 6), -coreA, coreA);
}

// Sharp boxes, by their fifteen separating axes, in a's frame. Apart, the gap may be less than the distance, which a
// sweep allows.
fn boxSeparation(a: Solid, b: Solid) -> Separation {
  let axes = axesOf(compose(conjugate(a.orientation), b.orientation));
  let apart = unrotate(a.orientation, b.position - a.position);
  var best = vec4f(1, 0, 0, -FAR);
  var chosen = 0u;
  for (var i = 0u; i < 15; i++) {
    let pair = axesFor(i, axes);
    let axis = select(cross(pair[0], pair[1]), select(pair[1], pair[0], i < 3), i < 6);
    let normal = axis * (select(1.0, -1.0, dot(axis, apart) < 0) * inverseSqrt(max(lengthSq(axis), 1e-4)));
    let gap = dot(normal, apart) - dot(abs(normal), a.core) - dot(abs(normal * axes), b.core);
    // A face wins a near tie, so that a resting box does not flicker between normals.
    let wins = (lengthSq(axis) > 1e-4) & (gap > best.w + select(1e-3, 2e-5, i < 6));
    best = select(best, vec4f(normal, gap), wins);
    chosen = select(chosen, i, wins);
  }
  let point = meetingPoint(chosen, axes, a.core, apart + axes * (signs(-best.xyz * axes) * b.core), best.xyz);
  return Separation(rotate(a.orientation, best.xyz), best.w, a.position + rotate(a.orientation, point));
}

// A sphere on either side.
fn sphereSeparation(a: Solid, b: Solid) -> Separation {
  let flipped = a.kind != SHAPE_SPHERE;
  let side = select(1.0, -1.0, flipped);
  let roundings = a.rounding + b.rounding;
  let orientation = select(b.orientation, a.orientation, flipped);
  let found = ballSeparation((b.position - a.position) * side, orientation, a.core + b.core, roundings);
  let point = select(a.position, b.position + found.normal * (found.gap + roundings), flipped);
  return Separation(found.normal * side, found.gap, point);
}

// The table by shape pair: closed forms where they exist, else GJK.
fn separation(a: Solid, b: Solid) -> Separation {
  let low = min(a.kind, b.kind);
  let high = max(a.kind, b.kind);
  if ((low == SHAPE_SPHERE) & (high != SHAPE_HULL)) {
    return sphereSeparation(a, b);
  }
  if (high == SHAPE_CAPSULE) {
    return capsuleSeparation(a, b);
  }
  if ((low == SHAPE_BOX) & (high == SHAPE_BOX) & (a.rounding + b.rounding == 0)) {
    return boxSeparation(a, b);
  }
  return generalSeparation(a, b);
}

fn sweepSolids(a: Solid, b: Solid, travel: vec3f) -> Sweep {
  var sweep = Sweep(UP, FAR, vec3f(0), 0, 0);
  var time = 0.0;
  for (var i = 0; i < MAX_ADVANCES; i++) {
    sweep = sweepAt(separation(a, moved(b, travel * time)), travel, time);
    if (!advances(sweep)) {
      break;
    }
    time = touchTime(sweep);
  }
  return sweep;
}
