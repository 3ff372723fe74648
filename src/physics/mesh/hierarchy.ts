// A bounding-volume hierarchy over triangles, laid out depth first so that a walk needs no stack.

/** Its nodes. One that a query meets is followed by the next. */
export interface Hierarchy {
  count: number;
  /** Six for each: its lowest corner, and its highest. */
  boxes: Float64Array;
  /** The node to go on with when this one is missed. */
  skips: Uint32Array;
  /** A leaf's first triangle, and how many it has. A branch has none. */
  firsts: Uint32Array;
  sizes: Uint8Array;
}

const LEAF_SIZE = 2;
const BINS = 12;
/** A branch is left out when more than this share of the queries that get to it would meet it anyway. */
const FUTILE = 0.6;

class Box {
  readonly ends = [Infinity, Infinity, Infinity, -Infinity, -Infinity, -Infinity];
  count = 0;

  /** Takes in the box that starts at `at`. */
  include(boxes: ArrayLike<number>, at: number, count = 1): this {
    for (let k = 0; k < 3; k++) {
      if (boxes[at + k] < this.ends[k]) this.ends[k] = boxes[at + k];
      if (boxes[at + 3 + k] > this.ends[3 + k]) this.ends[3 + k] = boxes[at + 3 + k];
    }
    this.count += count;
    return this;
  }

  /** In proportion to the chance that a query of about a metre meets the box. */
  get exposure(): number {
    const [x, y, z] = [0, 1, 2].map((k) => this.ends[3 + k] - this.ends[k] + 1);
    return x * y + y * z + z * x;
  }

  get cost(): number {
    return this.count === 0 ? Infinity : this.count * this.exposure;
  }
}

/** Which of the bins along an axis a triangle's middle is in. */
function binsAlong(axis: number, items: Uint32Array, boxes: Float64Array): (item: number) => number {
  const middleOf = (item: number) => (boxes[6 * item + axis] + boxes[6 * item + 3 + axis]) / 2;
  const low = items.reduce((least, item) => Math.min(least, middleOf(item)), Infinity);
  const high = items.reduce((most, item) => Math.max(most, middleOf(item)), -Infinity);
  return (item) => Math.floor(((middleOf(item) - low) / (high - low + 1e-6)) * BINS);
}

/**
 * Parts the triangles by the cheapest of a few splits along each axis, by the surface area heuristic. Returns how many
 * come before it.
 */
function split(items: Uint32Array, boxes: Float64Array, spare: Uint32Array): number {
  let best = { cost: Infinity, isBelow: (_: number) => true };
  for (let axis = 0; axis < 3; axis++) {
    const binOf = binsAlong(axis, items, boxes);
    const bins: Box[] = [];
    for (const item of items) {
      const bin = binOf(item);
      bins[bin] = (bins[bin] ?? new Box()).include(boxes, 6 * item);
    }
    const [below, above, costs] = [new Box(), new Box(), [0]];
    bins.forEach((box, bin) => {
      costs[bin] = below.cost;
      below.include(box.ends, 0, box.count);
    });
    for (let bin = bins.length - 1; bin > 0; bin--) {
      if (!bins[bin]) continue;
      const cost = costs[bin] + above.include(bins[bin].ends, 0, bins[bin].count).cost;
      if (cost < best.cost) best = { cost, isBelow: (item) => binOf(item) < bin };
    }
  }
  if (best.cost === Infinity) return items.length >> 1;
  let [below, above] = [0, 0];
  for (const item of items) {
    if (best.isBelow(item)) items[below++] = item;
    else spare[above++] = item;
  }
  items.set(spare.subarray(0, above), below);
  return below;
}

/** `vertices` has three indices into `positions` for each triangle. `order` lists the triangles as the leaves do. */
export function buildHierarchy(positions: Float64Array, vertices: Uint32Array) {
  const order = new Uint32Array(vertices.length / 3).map((_, triangle) => triangle);
  const boxes = new Float64Array(6 * order.length).map((_, i) => {
    const along = (k: number) => positions[3 * vertices[3 * Math.floor(i / 6) + k] + (i % 3)];
    return (i % 6 < 3 ? Math.min : Math.max)(along(0), along(1), along(2));
  });
  const [most, spare] = [2 * order.length, new Uint32Array(order.length)];
  const hierarchy: Hierarchy = {
    count: 0,
    boxes: new Float64Array(6 * most),
    skips: new Uint32Array(most),
    firsts: new Uint32Array(most),
    sizes: new Uint8Array(most),
  };
  const grow = (first: number, end: number, above: number): void => {
    const items = order.subarray(first, end);
    const box = items.reduce((sum, item) => sum.include(boxes, 6 * item), new Box());
    const leaf = items.length <= LEAF_SIZE;
    const node = leaf || box.exposure < FUTILE * above ? hierarchy.count++ : null;
    if (!leaf) {
      const [middle, exposure] = [first + split(items, boxes, spare), node === null && above ? above : box.exposure];
      grow(first, middle, exposure);
      grow(middle, end, exposure);
    }
    if (node === null) return;
    hierarchy.boxes.set(box.ends, 6 * node);
    hierarchy.skips[node] = hierarchy.count;
    hierarchy.firsts[node] = first;
    hierarchy.sizes[node] = leaf ? items.length : 0;
  };
  if (order.length > 0) grow(0, order.length, 0);
  return { hierarchy, order };
}
