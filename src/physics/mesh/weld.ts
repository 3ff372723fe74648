import type { Vec3 } from '../../base/vector.ts';

/** m. Vertices this close are one. */
export const WELD = 1e-4;
/** In cells. A vertex this near a cell's boundary may have its twin on the other side. */
const NEAR_BOUNDARY = 0.2;

/** Maps each vertex to the first one at the same place. */
export function weld(count: number, vertexAt: (index: number) => Vec3): Uint32Array {
  const welded = new Uint32Array(count);
  const heads = new Int32Array(2 ** Math.ceil(Math.log2(count + 1))).fill(-1);
  const next = new Int32Array(count);
  const cellOf = (index: number, shift = 0) => vertexAt(index).map((x) => Math.round(x / WELD + shift));
  const placeOf = (x: number, y: number, z: number) => {
    const mixed = Math.imul(x, 0x9e3779b1) + Math.imul(y, 0x85ebca77) + Math.imul(z, 0xc2b2ae3d);
    return (mixed ^ (mixed >>> 15)) & (heads.length - 1);
  };
  const twinOf = (index: number): number => {
    const [low, high] = [cellOf(index, -NEAR_BOUNDARY), cellOf(index, NEAR_BOUNDARY)];
    for (let corner = 0; corner < 8; corner++) {
      const [x, y, z] = low.map((cell, k) => (corner & (1 << k) ? high[k] : cell));
      for (let other = heads[placeOf(x, y, z)]; other >= 0; other = next[other])
        if (cellOf(other).every((cell, k) => cell === low[k] || cell === high[k])) return other;
      if (low.every((cell, k) => cell === high[k])) break;
    }
    return index;
  };
  for (let index = 0; index < count; index++) {
    welded[index] = twinOf(index);
    if (welded[index] !== index) continue;
    const [x, y, z] = cellOf(index);
    next[index] = heads[placeOf(x, y, z)];
    heads[placeOf(x, y, z)] = index;
  }
  return welded;
}
