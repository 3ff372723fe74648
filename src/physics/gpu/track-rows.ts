// Packs a track and the hulls into rows of four floats, as `physics/mesh/track.wgsl` reads them.
import { floatOfBits } from '../../base/float-bits.ts';
import { type Hull, MAX_HULL_POINTS, MAX_HULLS } from '../hull.ts';
import { diagonalOf, productsOf } from '../matrix.ts';
import type { BakedTrack } from '../mesh/bake.ts';
import { COLUMN_REACH, columnsOf } from './track-columns.ts';

export const ROW_BYTES = 16;
/** Three rows of figures, the points, and at most 2n - 4 faces with three corners each. */
export const HULL_ROWS = 3 + MAX_HULL_POINTS + 4 * (2 * MAX_HULL_POINTS - 4);
export const HULLS_BYTES = MAX_HULLS * HULL_ROWS * ROW_BYTES;

/** The float from which `wholeOf` takes this number. */
const whole = (value: number): number => floatOfBits(0x40000000 | value);

/** A first row, and two that place the columns. */
const FIRST_NODE = 3;

/** How many rows a track takes, and what writes them. The hulls follow them. */
export function trackRows({ hierarchy, surface, materials }: BakedTrack) {
  const columns = columnsOf(surface);
  const firstTriangle = FIRST_NODE + 2 * hierarchy.count;
  const firstFeature = firstTriangle + 4 * surface.count;
  const firstMaterial = firstFeature + 3 * surface.count;
  const firstColumn = firstMaterial + 2 * materials.length;
  const firstListed = firstColumn + columns.lists.length;
  const count = columns.lists.reduce((sum, list) => sum + 2 * (list?.length ?? 0), firstListed);

  function write(rows: Float32Array): void {
    const put = (row: number, vector: ArrayLike<number>, last: number) => {
      rows.set(vector, 4 * row);
      rows[4 * row + 3] = whole(last);
    };
    const putNode = (row: number, low: ArrayLike<number>, high: ArrayLike<number>, link: number) => {
      put(row, low, link);
      put(row + 1, high, 0);
    };
    put(0, [firstTriangle, firstFeature, firstMaterial].map(whole), count);
    put(1, [...columns.origin, 1 / columns.size], firstColumn);
    put(2, [...columns.span, COLUMN_REACH], 0);
    const { boxes, skips, firsts, sizes } = hierarchy;
    for (let node = 0; node < hierarchy.count; node++) {
      const link = sizes[node] > 0 ? 4 * firsts[node] + sizes[node] : 4 * (FIRST_NODE + 2 * skips[node]);
      const [low, high] = [0, 3].map((at) => boxes.subarray(6 * node + at, 6 * node + at + 3));
      putNode(FIRST_NODE + 2 * node, low, high, link);
    }
    for (let i = 0; i < surface.count; i++) {
      const [corners, edges] = [surface.cornersOf(i), [0, 1, 2].map((k) => surface.edgeAt(3 * i + k))];
      const sharp = edges.reduce((bits, edge, k) => bits | (Number(edge.sharp) << k), 0);
      // With its normal's row, a triangle reads as a hull of three points and one face.
      for (const [k, last] of [surface.materials[i], sharp, 0, 3].entries())
        put(firstTriangle + 4 * i + k, corners[k] ?? surface.normalOf(i), last);
      for (const [k, { normal, counts }] of edges.entries())
        put(firstFeature + 3 * i + k, normal, 2 * surface.around[3 * i + k] + Number(counts));
    }
    for (const [i, { friction, restitution, grip, speed, boost, wall }] of materials.entries())
      rows.set([friction, restitution, grip, speed, boost, Number(wall)], 4 * (firstMaterial + 2 * i));
    let row = firstListed;
    for (const [i, list] of columns.lists.entries()) {
      rows.set((list ? [row, row + 2 * list.length] : [FIRST_NODE, firstTriangle]).map(whole), 4 * (firstColumn + i));
      for (const triangle of list ?? []) {
        const { low, high } = columns.boxes[triangle];
        putNode(row, low, high, 4 * triangle + 1);
        row += 2;
      }
    }
  }
  return { count, write };
}

export function hullRows({ points, faces, inertia, innerRadius }: Hull): Float32Array<ArrayBuffer> {
  let offset = points.length + faces.length;
  const planes = faces.map(({ normal, corners }) => {
    offset += corners.length;
    return [...normal, whole(16 * (offset - corners.length) + corners.length)];
  });
  const figures = [[whole(points.length), whole(faces.length), innerRadius], diagonalOf(inertia), productsOf(inertia)];
  const rows = [...figures, ...points, ...planes, ...faces.flatMap((face) => face.corners)];
  return Float32Array.from(rows.flatMap(([x, y, z, w = 0]) => [x, y, z, w]));
}
