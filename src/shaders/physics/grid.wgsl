// The broadphase: a hashed grid with one level for each size of body, so that a large body never sets a small
// body's cells. A body is filed once, under the cell of its centre.
#include "physics/state.wgsl"

const PILE_LEVEL = u32(SIZE_LEVELS);
// How a step of one cell changes a key. The level is in the low three bits.
const KEY_STEPS = vec3u(1, 826936, 1543) * 8;

fn levelOf(half: vec3f) -> u32 {
  return dot(vec4u(vec4f(largest(half)) > SMALLEST_LEVEL * vec4f(1, 3, 9, 27)), vec4u(1));
}

fn overlap(center: vec3f, half: vec3f, otherCenter: vec3f, otherHalf: vec3f) -> bool {
  return all(abs(center - otherCenter) <= half + otherHalf);
}

fn cellOf(point: vec3f, density: f32) -> vec3i {
  return vec3i(floor(point * density));
}

fn keyOf(cell: vec3i, level: u32) -> u32 {
  return dot(vec3u(cell), KEY_STEPS) + level * (8 * 100663319 + 1);
}

fn cellPlace(key: u32) -> u32 {
  return world.cellsAt + ((key >> 3) & world.cellMask);
}

// A walk over the bodies of one level whose bounds overlap a box.
struct Query {
  center: vec3f,
  half: vec3f,
  // The cells to visit, how many of them are left, and the next one's place among them and its key.
  size: vec3u,
  left: u32,
  place: vec2u,
  nextKey: u32,
  key: u32,
  link: u32,
  // The body that was last handed out.
  slot: u32,
}

// With `forward`, cells that lie wholly behind the box's centre are left out.
fn queryLevel(center: vec3f, half: vec3f, level: Level, forward: bool) -> Query {
  let reach = half + level.size;
  let low = center - vec3f(reach.xy, select(reach.z, 0, forward));
  let high = center + reach;
  let first = cellOf(vec3f(low.x, max(low.y, level.low), low.z), level.density);
  let last = cellOf(vec3f(high.x, min(high.y, level.high), high.z), level.density);
  let size = vec3u(clamp(last - first + 1, vec3i(0), vec3i(1024)));
  return Query(center, half, size, size.x * size.y * size.z, vec2u(0), keyOf(first, level.index), 0, 0, 0);
}

// Unless `after` is NONE, only bodies ahead of the box along z are handed out, or level with it in a later slot.
fn nextInGrid(query: ptr<function, Query>, after: u32) -> bool {
  var found = false;
  while (!found & ((query.link | query.left) != 0)) {
    if (query.link == 0) {
      query.key = query.nextKey;
      query.link = atomicLoad(&scratch.words[cellPlace(query.key)]);
      query.left--;
      let rowEnds = query.place.x + 1 == query.size.x;
      let layerEnds = rowEnds & (query.place.y + 1 == query.size.z);
      query.place = select(query.place + vec2u(1, 0), vec2u(0, select(query.place.y + 1, 0, layerEnds)), rowEnds);
      query.nextKey += KEY_STEPS.x + select(0, KEY_STEPS.z - KEY_STEPS.x * query.size.x, rowEnds);
      query.nextKey += select(0, KEY_STEPS.y - KEY_STEPS.z * query.size.z, layerEnds);
    }
    if (query.link != 0) {
      let theirs = bounds[query.link - 1];
      query.slot = query.link - 1;
      query.link = theirs.next;
      let lead = theirs.center.z - query.center.z;
      let ahead = (after == NONE) | (lead > 0) | ((lead == 0) & (query.slot > after));
      // Cells that share a place in the table have different keys, so no body is handed out twice.
      found = (theirs.key == query.key) & ahead & overlap(query.center, query.half, theirs.center, theirs.half);
    }
  }
  return found;
}
