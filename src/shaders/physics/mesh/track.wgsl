// The track's rows, as `gpu/track-rows.ts` packs them. The including file declares `track: array<vec4f>`.
// The first row says where the triangles, their features, the materials and the hulls begin. Two more place the
// columns, and the nodes follow them.

// A whole number is kept in the low bits of an ordinary float, which no GPU flushes and which needs no conversion.
fn wholeOf(stored: f32) -> u32 {
  return bitcast<u32>(stored) & 0x1fffffff;
}

struct TrackTriangle {
  corners: mat3x3f,
  normal: vec3f,
  material: u32,
  // Bit k is set where edge k, from corner k to the next, is a sharp ridge or a rim.
  sharp: u32,
}

// A triangle's normal, and how far a point is above its plane.
fn planeAt(row: u32, point: vec3f) -> vec4f {
  let normal = track[row + 3].xyz;
  return vec4f(normal, dot(point - track[row].xyz, normal));
}

// Its corners are taken from `origin`, which keeps their precision.
fn triangleAt(row: u32, normal: vec3f, origin: vec3f) -> TrackTriangle {
  let first = track[row];
  let second = track[row + 1];
  let corners = mat3x3f(first.xyz - origin, second.xyz - origin, track[row + 2].xyz - origin);
  return TrackTriangle(corners, normal, wholeOf(first.w), wholeOf(second.w));
}

// A walk through the hierarchy, which is laid out depth first and needs no stack.
struct TrackWalk {
  start: vec3f,
  pace: vec3f,
  padding: f32,
  // The rows of the nodes that are left.
  node: u32,
  end: u32,
  // The row of the triangle that was last handed out, and how many more its leaf has.
  row: u32,
  left: u32,
}

// The rows of the nodes for a query about `middle`: those that its column lists, unless it reaches too far for that.
fn nodesFor(middle: vec2f, reach: vec2f) -> vec2u {
  let columns = track[1];
  let limits = track[2];
  let place = clamp(floor((middle - columns.xy) * columns.z), vec2f(0), limits.xy - 1);
  let column = wholeOf(columns.w) + u32(place.x + place.y * limits.x);
  let listed = vec2u(wholeOf(track[column].x), wholeOf(track[column].y));
  return select(vec2u(3, wholeOf(track[0].x)), listed, all(reach <= limits.zz));
}

// Over the triangles whose leaves come within `padding` of the path from `start` along `travel`.
fn walkTrack(start: vec3f, travel: vec3f, padding: f32) -> TrackWalk {
  let nodes = nodesFor((start + travel / 2).xz, abs(travel.xz) / 2 + padding);
  return TrackWalk(start, 1 / select(travel, vec3f(1e-20), abs(travel) < vec3f(1e-20)), padding, nodes.x, nodes.y, 0, 0);
}

fn nextTriangle(walk: ptr<function, TrackWalk>) -> bool {
  let triangles = wholeOf(track[0].x);
  while ((walk.left == 0) & (walk.node < walk.end)) {
    let low = track[walk.node];
    let high = track[walk.node + 1].xyz;
    let a = (low.xyz - walk.start - walk.padding) * walk.pace;
    let b = (high - walk.start + walk.padding) * walk.pace;
    let enter = min(a, b);
    let exit = max(a, b);
    let met = max(max(enter.x, enter.y), max(enter.z, 0)) <= min(min(exit.x, exit.y), min(exit.z, 1));
    // A branch holds four times the row to skip to; a leaf, four times its first triangle plus their number.
    let link = wholeOf(low.w);
    let leaf = (link & 3) != 0;
    walk.node = select(link >> 2, walk.node + 2, met | leaf);
    walk.left = select(0, link & 3, met);
    walk.row = triangles + (link & ~3u) - 4;
  }
  let found = walk.left > 0;
  walk.left -= u32(found);
  walk.row += 4;
  return found;
}

struct TrackMaterial {
  friction: f32,
  restitution: f32,
  grip: f32,
  speed: f32,
  boost: f32,
  wall: bool,
}

fn materialAt(index: u32) -> TrackMaterial {
  let row = wholeOf(track[0].z) + 2 * index;
  let first = track[row];
  let second = track[row + 1];
  return TrackMaterial(first.x, first.y, first.z, first.w, second.x, second.y > 0);
}
