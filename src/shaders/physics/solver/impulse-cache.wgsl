// What each body remembers of its heaviest contacts.
#include "physics/solver/chains.wgsl"

fn keyOfContact(index: u32) -> u32 {
  let record = &constraints[index];
  if (record.b == NONE) {
    return ~dot(vec3u(round(record.normal * 4) + 4), vec3u(1, 9, 81));
  }
  return record.shapes.x * 0x9e3779b1 + record.shapes.y;
}

// The place of the heaviest entry with this key in a body's cache, or NONE.
fn recall(slot: u32, key: u32) -> u32 {
  var best = u32(NONE);
  var heaviest = 0.0;
  let end = slot * CACHED_IMPULSES + bodies[slot].cached;
  for (var place = slot * CACHED_IMPULSES; place < end; place++) {
    let load = select(0, impulseCache[place].load, impulseCache[place].key == key);
    best = select(best, place, load > heaviest);
    heaviest = max(heaviest, load);
  }
  return best;
}

fn remembered(index: u32, flags: u32) -> CachedImpulse {
  let key = keyOfContact(index);
  var place = recall(constraints[index].a, key);
  if ((place == NONE) & (kindOf(flags) == CONTACT_PAIR)) {
    place = recall(constraints[index].b, key);
  }
  var cached = CachedImpulse();
  if (place != NONE) {
    cached.impulse = impulseCache[place].impulse;
    if (has(flags, CONTACT_MANY)) {
      cached.torque = impulseCache[place].torque;
      cached.offset = impulseCache[place].offset;
    }
  }
  return cached;
}

fn isLighter(load: f32, key: u32, otherLoad: f32, otherKey: u32) -> bool {
  return (load < otherLoad) | ((load == otherLoad) & (key < otherKey));
}

// The place of the lightest entry in a full cache, if that is lighter than a new one; else NONE.
fn displaced(slot: u32, load: f32, key: u32) -> u32 {
  var lightest = u32(NONE);
  var least = load;
  var leastKey = key;
  for (var place = slot * CACHED_IMPULSES; place < (slot + 1) * CACHED_IMPULSES; place++) {
    let entry = &impulseCache[place];
    let own = entry.load;
    let ownKey = entry.key;
    let lighter = isLighter(own, ownKey, least, leastKey);
    lightest = select(lightest, place, lighter);
    least = select(least, own, lighter);
    leastKey = select(leastKey, ownKey, lighter);
  }
  return lightest;
}

// Adds a contact to a cache that holds `count`. A sphere's contacts are never manifolds, which alone need the rest.
fn cacheImpulse(slot: u32, count: u32, index: u32, flags: u32, impulse: vec3f) {
  let record = &constraints[index];
  let key = keyOfContact(index);
  var place = slot * CACHED_IMPULSES + count;
  if (count >= CACHED_IMPULSES) {
    place = displaced(slot, lengthSq(impulse), key);
  }
  if (place == NONE) {
    return;
  }
  let entry = &impulseCache[place];
  entry.impulse = impulse;
  entry.key = key;
  entry.load = lengthSq(impulse);
  if (!has(flags, CONTACT_ROUND)) {
    let arms = record.arms;
    entry.torque = cross(arms[0], impulse) + record.couple;
    entry.offset = arms[0] - arms[1];
  }
}
