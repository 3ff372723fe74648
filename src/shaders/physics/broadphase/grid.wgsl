// The broadphase: a hashed grid with one level for each size of body, so that a large body never sets a small
// body's cells. A body is filed once, under the cell of its centre. Laden piles and phantoms each have a level.
#include "physics/state.wgsl"

const PILE_LEVEL = u32(SIZE_LEVELS);
const PHANTOM_LEVEL = PILE_LEVEL + 1;
const SOLID_LEVELS = (1u << PHANTOM_LEVEL) - 1;
// How a step of one cell changes its place in the table. They are 1, 49 and 7 modulo the least table size, 512, so
// that no two cells within six of each other share a place.
const KEY_STEPS = vec3u(1, 826417, 1543);

fn levelOf(half: vec3f) -> u32 {
  return dot(vec4u(vec4f(largest(half)) > SMALLEST_LEVEL * vec4f(1, 3, 9, 27)), vec4u(1));
}

fn overlap(a: Bounds, b: Bounds) -> bool {
  return all(abs(a.center - b.center) <= sizesOf(a).xyz + sizesOf(b).xyz);
}

// Floats from 2²³ to 2²⁴ are the whole numbers, so a sum among them needs no conversion.
fn cellOf(point: vec3f, density: f32) -> vec3i {
  const ORIGIN = 12582912f;
  return bitcast<vec3i>(clamp(floor(point * density), vec3f(-4e6), vec3f(4e6)) + ORIGIN) - bitcast<i32>(ORIGIN);
}

fn keyOf(cell: vec3i, level: u32) -> u32 {
  return dot(vec3u(cell), KEY_STEPS) + level * 100663319;
}

fn cellPlace(key: u32) -> u32 {
  return key & world.cellMask;
}

// One bit for each level that has bodies which can be touched.
fn solidLevels() -> u32 {
  return grid.populated & SOLID_LEVELS;
}

// A walk over the bodies of one level whose bounds overlap a box and a sphere.
struct Query {
  center: vec3f,
  // The box's half extents, and the sphere's radius.
  sizes: vec4f,
  level: u32,
  // Unless it is NONE, only bodies ahead along z are wanted, or level with the centre in a slot after this one.
  after: u32,
  // DORMANT, to leave out such bodies.
  shunned: u32,
  // The cells to visit, how many of them are left, and the next one's place among them and its key.
  span: vec3u,
  left: u32,
  place: vec2u,
  key: u32,
  link: u32,
  // The body that was last looked at.
  slot: u32,
}

fn queryLevel(center: vec3f, sizes: vec4f, index: u32, after: u32) -> Query {
  let level = grid.levels[index];
  let reach = sizes.xyz + level.size;
  let low = center - vec3f(reach.xy, select(0, reach.z, after == NONE));
  let high = center + reach;
  let first = cellOf(vec3f(low.x, max(low.y, level.low), low.z), level.density);
  let last = cellOf(vec3f(high.x, min(high.y, level.high), high.z), level.density);
  var span = vec3u(clamp(last - first + 1, vec3i(0), vec3i(1024)));
  // One walk through the whole table covers any number of cells.
  span = select(span, vec3u(world.cellMask + 1, 1, 1), span.x * span.y * span.z > world.cellMask);
  return Query(center, sizes, index, after, 0, span, span.x * span.y * span.z, vec2u(0), keyOf(first, index), 0, 0);
}

// The query by which a body finds the pairs that it owns. It looks at its own level and those above. Of two bodies on
// one level, the one that is farther back owns the pair, which halves the search.
fn ownedOnLevel(slot: u32, mine: Bounds, index: u32) -> Query {
  let own = mine.link & UNFILED;
  var query = queryLevel(mine.center, sizesOf(mine), index, select(NONE, slot, index == own));
  query.left = select(query.left, 0, index < own);
  return query;
}

fn hasMore(query: Query) -> bool {
  return (query.link | query.left) != 0;
}

// Looks at one body, or at one empty cell, and returns whether it is wanted. It has no branch, so that invocations
// stay in step.
fn lookOnce(query: ptr<function, Query>) -> bool {
  let opens = query.link == 0;
  let link = select(query.link, grid.cells[cellPlace(query.key)], opens);
  let rowEnds = opens & (query.place.x + 1 == query.span.x);
  let layerEnds = rowEnds & (query.place.y + 1 == query.span.z);
  query.left -= u32(opens);
  query.place = select(query.place + vec2u(u32(opens), u32(rowEnds)), vec2u(0), vec2(rowEnds, layerEnds));
  query.key += u32(opens) + select(0, KEY_STEPS.z - query.span.x, rowEnds) + select(0, KEY_STEPS.y - KEY_STEPS.z * query.span.z, layerEnds);

  query.slot = max(link, 1) - 1;
  let theirs = &bounds[query.slot];
  let next = theirs.link;
  let apart = theirs.center - query.center;
  let reach = query.sizes + unpackSizes(theirs.sizes);
  query.link = select(next >> 4, 0, link == 0);
  let ahead = (query.after == NONE) | (apart.z > 0) | ((apart.z == 0) & (query.slot > query.after));
  let near = all(abs(apart) <= reach.xyz) & (lengthSq(apart) <= reach.w * reach.w);
  return (link != 0) & ((next & (UNFILED | query.shunned)) == query.level) & ahead & near;
}

fn nextInGrid(query: ptr<function, Query>) -> bool {
  var found = false;
  while (!found & hasMore(*query)) {
    found = lookOnce(query);
  }
  return found;
}
