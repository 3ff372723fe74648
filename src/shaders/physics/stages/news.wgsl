// Stage: news. Lists what each body has to report, in slot order, as far as the report has room. Events that must
// not be lost come first, and wait for a later report if they do not fit; then phantoms' visitors; then impacts.
// Counts are kept for chunks of slots and for blocks of chunks, and their sums give each event its place.
#include "physics/contact.wgsl"

const LASTING = u32(NEWS_IMPACT - 1);

fn countsOf(news: u32) -> vec3u {
  return vec3u(countOneBits(news & LASTING), news / NEWS_INSIDE, u32(has(news, NEWS_IMPACT)));
}

fn talliesAt(place: u32) -> vec3u {
  return vec3u(atomicLoad(&scratch.words[place]), atomicLoad(&scratch.words[place + 1]), atomicLoad(&scratch.words[place + 2]));
}

@compute @workgroup_size(WORKGROUP)
fn tally(me: Invocation) {
  for (var slot = me.id.x; slot < world.slotCount; slot += stride(me)) {
    let news = atomicLoad(&ledgers[slot].news);
    let counts = countsOf(news);
    for (var kind = 0u; kind < select(0u, 3, news != 0); kind++) {
      if (counts[kind] > 0) {
        atomicAdd(&scratch.words[chunkTally(slot / CHUNK, kind)], counts[kind]);
        atomicAdd(&scratch.words[world.blocksAt + chunkTally(slot / (CHUNK * CHUNK), kind)], counts[kind]);
      }
    }
  }
}

fn generationOf(slot: u32) -> u32 {
  return bodies[slot].identity & 0xffff;
}

fn publish(place: u32, slot: u32, kind: u32, other: u32, detail: u32) {
  if (place < world.maxEvents) {
    newsItems[place] = News(bodies[slot].position, kind, slot, generationOf(slot), other, detail);
  }
}

fn publishLasting(slot: u32, news: u32, first: u32) {
  var place = first;
  for (var left = news & LASTING; (left != 0) & (place < world.maxEvents); left &= left - 1) {
    let kind = 1u << firstTrailingBit(left);
    let root = select(NONE, piles[bodies[slot].pile].root, kind == NEWS_STUCK);
    publish(place, slot, kind, select(root, claimant(atomicLoad(&ledgers[slot].claim)), root == NONE), generationOf(root));
    atomicAnd(&ledgers[slot].news, ~kind);
    place++;
  }
}

// In the order of the phantoms' slots, whatever the order of the chain.
fn publishVisits(slot: u32, count: u32, first: u32) {
  var phantom = 0u;
  var repeats = 0u;
  for (var place = first; place < min(first + count, world.maxEvents); place++) {
    if (repeats == 0) {
      let lowest = select(phantom + 1, 0, place == first);
      phantom = NONE;
      for (var link = firstLink(slot); link != 0; link = nextLink(link)) {
        let other = linkedPartner(link);
        let counts = (kindOf(contacts[linkedContact(link)].flags) == CONTACT_PHANTOM) & (other >= lowest) & (other <= phantom);
        // Several of a pile's shapes can be inside one phantom.
        repeats = select(repeats, select(0, repeats, other == phantom) + 1, counts);
        phantom = select(phantom, other, counts);
      }
    }
    publish(place, slot, NEWS_INSIDE, phantom, generationOf(phantom));
    repeats--;
  }
}

// Where each of the three classes of a chunk's events starts.
fn placesOf(chunk: u32) -> vec3u {
  var totals = vec3u(0);
  var earlier = vec3u(0);
  for (var block = 0u; block * (CHUNK * CHUNK) < world.slotCount; block++) {
    let counts = talliesAt(world.blocksAt + chunkTally(block, 0));
    totals += counts;
    earlier += select(vec3u(0), counts, block < chunk / CHUNK);
  }
  for (var other = chunk - chunk % CHUNK; other < chunk; other++) {
    earlier += talliesAt(chunkTally(other, 0));
  }
  return earlier + vec3u(0, totals.x, totals.x + totals.y);
}

@compute @workgroup_size(WORKGROUP)
fn report(me: Invocation) {
  for (var chunk = me.id.x; chunk * CHUNK < world.slotCount; chunk += stride(me)) {
    let own = talliesAt(chunkTally(chunk, 0));
    atomicAdd(&scratch.counts[COUNT_ROLLING], atomicLoad(&scratch.words[chunkTally(chunk, TALLY_ROLLING)]));
    if (all(own == vec3u(0))) {
      continue;
    }
    atomicAdd(&scratch.counts[COUNT_NEWS], own.x + own.y);
    atomicAdd(&scratch.counts[COUNT_IMPACTS], own.z);
    var places = placesOf(chunk);
    let ends = min(places + own, vec3u(world.maxEvents));
    for (var slot = chunk * CHUNK; any(places < ends); slot++) {
      let news = atomicLoad(&ledgers[slot].news);
      let counts = countsOf(news);
      publishLasting(slot, news, places.x);
      publishVisits(slot, counts.y, places.y);
      if (counts.z > 0) {
        publish(places.z, slot, NEWS_IMPACT, ledgers[slot].impactMaterial, bitcast<u32>(ledgers[slot].impactSpeed));
      }
      places += counts;
    }
  }
}
