// A bounding-volume hierarchy over triangles, laid out depth first so that a walk needs no stack.
import type { Vec3 } from '../../base/vector.ts';
import type { Triangle } from './triangles.ts';

export interface TrackNode {
  low: Vec3;
  high: Vec3;
  /** The node to go on with when this one is missed. A node that is hit is followed by the next in the array. */
  skip: number;
  /** A leaf's triangles; none for a branch. */
  first: number;
  count: number;
}

const LEAF_SIZE = 2;
const BINS = 12;
/** A branch is left out when more than this share of the queries that get to it would meet it anyway. */
const FUTILE = 0.6;

class Box {
  low = [Infinity, Infinity, Infinity];
  high = [-Infinity, -Infinity, -Infinity];
  count = 0;

  include(low: Vec3, high: Vec3, count: number): this {
    for (let k = 0; k < 3; k++) {
      if (low[k] < this.low[k]) this.low[k] = low[k];
      if (high[k] > this.high[k]) this.high[k] = high[k];
    }
    this.count += count;
    return this;
  }

  /** In proportion to the chance that a query of about a metre meets the box. */
  get exposure(): number {
    const [x, y, z] = [this.high[0] - this.low[0] + 1, this.high[1] - this.low[1] + 1, this.high[2] - this.low[2] + 1];
    return x * y + y * z + z * x;
  }

  get cost(): number {
    return this.count === 0 ? Infinity : this.count * this.exposure;
  }
}

interface Item {
  triangle: Triangle;
  box: Box;
  middle: Vec3;
}

/** The cheapest of a few splits along each axis, by the surface area heuristic. */
function split(items: Item[]): [Item[], Item[]] {
  const middles = new Box();
  for (const { middle } of items) middles.include(middle, middle, 1);
  const binOf = (item: Item, axis: number) =>
    Math.floor(((item.middle[axis] - middles.low[axis]) / (middles.high[axis] - middles.low[axis] + 1e-6)) * BINS);
  let best = { cost: Infinity, axis: 0, bin: 0 };
  for (let axis = 0; axis < 3; axis++) {
    const bins: Box[] = [];
    for (const item of items) {
      const bin = binOf(item, axis);
      bins[bin] = (bins[bin] ?? new Box()).include(item.box.low, item.box.high, 1);
    }
    const [below, above, costs] = [new Box(), new Box(), [0]];
    bins.forEach((box, bin) => {
      costs[bin] = below.cost;
      below.include(box.low, box.high, box.count);
    });
    for (let bin = bins.length - 1; bin > 0; bin--) {
      if (!bins[bin]) continue;
      const cost = costs[bin] + above.include(bins[bin].low, bins[bin].high, bins[bin].count).cost;
      if (cost < best.cost) best = { cost, axis, bin };
    }
  }
  if (best.cost === Infinity) return [items.slice(0, items.length >> 1), items.slice(items.length >> 1)];
  const halves: [Item[], Item[]] = [[], []];
  for (const item of items) halves[binOf(item, best.axis) < best.bin ? 0 : 1].push(item);
  return halves;
}

/** Returns the nodes, and the triangles in the order of the leaves. */
export function buildHierarchy(given: Triangle[]): { nodes: TrackNode[]; triangles: Triangle[] } {
  const nodes: TrackNode[] = [];
  const triangles: Triangle[] = [];
  const grow = (items: Item[], above: number): void => {
    const box = items.reduce((sum, item) => sum.include(item.box.low, item.box.high, 1), new Box());
    const leaf = items.length <= LEAF_SIZE;
    const kept = leaf || box.exposure < FUTILE * above;
    const node = { low: box.low, high: box.high, skip: 0, first: triangles.length, count: leaf ? items.length : 0 };
    if (kept) nodes.push(node);
    if (leaf) triangles.push(...items.map((item) => item.triangle));
    else for (const half of split(items)) grow(half, kept ? box.exposure : above || box.exposure);
    node.skip = nodes.length;
  };
  const items = given.map((triangle) => {
    const box = triangle.corners.reduce((sum, corner) => sum.include(corner, corner, 0), new Box());
    return { triangle, box, middle: box.low.map((low, k) => (low + box.high[k]) / 2) };
  });
  if (items.length > 0) grow(items, 0);
  return { nodes, triangles };
}
