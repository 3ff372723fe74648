// Most queries of the track are small. The ground is divided into square columns, each of which lists the few triangles
// that such a query could meet from within it, so that it need not descend the hierarchy. This changes no result.
import type { Vec3 } from '../../base/vector.ts';
import type { Surface } from '../mesh/surface.ts';

/** m. How far to a side a query may reach and still be small. It covers a brick, and a ball at a kart's speed. */
export const COLUMN_REACH = 1.3;
/** m. Rounding on the GPU stays well within this. */
const SLACK = 0.01;
const NARROWEST = 1.5;
/** They bound the memory that the columns take, to a few megabytes. */
const MOST = { columns: 65_536, columnsPerTriangle: 32, triangles: 32_768, listed: 131_072 };
/** A column that would list more is quicker through the hierarchy. */
const LONGEST_LIST = 16;

export interface Columns {
  /** The least x and z, the width of a column, and how many there are along each. */
  origin: number[];
  size: number;
  span: number[];
  /** Triangles in order, with x running fastest. Null where the hierarchy serves. */
  lists: (readonly number[] | null)[];
  /** By triangle. */
  boxes: { low: Vec3; high: Vec3 }[];
}

const NO_COLUMNS: Columns = { origin: [0, 0], size: 1, span: [1, 1], lists: [null], boxes: [] };

const boxAround = (points: readonly Vec3[]) => ({
  low: [0, 1, 2].map((k) => points.reduce((least, point) => Math.min(least, point[k]), Infinity)),
  high: [0, 1, 2].map((k) => points.reduce((most, point) => Math.max(most, point[k]), -Infinity)),
});

/** The least and the most x of the part of a triangle that lies between two values of z. */
function widthBetween(corners: Vec3[], near: number, far: number): number[] {
  const xs: number[] = [];
  for (const [k, [x, , z]] of corners.entries()) {
    const [toX, , toZ] = corners[(k + 1) % 3];
    if (z >= near && z <= far) xs.push(x);
    for (const cut of [near, far]) if (z < cut !== toZ < cut) xs.push(x + ((toX - x) * (cut - z)) / (toZ - z));
  }
  return [Math.min(...xs), Math.max(...xs)];
}

function layOut(surface: Surface, narrowest = NARROWEST): Columns {
  if (surface.count === 0 || surface.count > MOST.triangles) return NO_COLUMNS;
  const triangles = Array.from({ length: surface.count }, (_, i) => surface.cornersOf(i));
  const boxes = triangles.map(boxAround);
  const { low, high } = boxAround(triangles.flat());
  const extent = [high[0] - low[0], high[2] - low[2]];
  const wanted = Math.min(MOST.columns, MOST.columnsPerTriangle * surface.count);
  const size = Math.max(narrowest, Math.sqrt((extent[0] * extent[1]) / wanted), Math.max(...extent) / wanted);
  const [origin, span] = [[low[0], low[2]], extent.map((metres) => Math.floor(metres / size) + 1)];
  const placeOf = (value: number, k: number) =>
    Math.min(Math.max(Math.floor((value - origin[k]) / size), 0), span[k] - 1);

  const reach = COLUMN_REACH + SLACK;
  const lists: Columns['lists'] = Array(span[0] * span[1]).fill([]);
  for (const [triangle, corners] of triangles.entries()) {
    const box = boxes[triangle];
    for (let z = placeOf(box.low[2] - reach, 1); z <= placeOf(box.high[2] + reach, 1); z++) {
      const [left, right] = widthBetween(corners, origin[1] + z * size - reach, origin[1] + (z + 1) * size + reach);
      for (let x = placeOf(left - reach, 0); x <= placeOf(right + reach, 0); x++) {
        const list = lists[z * span[0] + x];
        lists[z * span[0] + x] = list && list.length < LONGEST_LIST ? [...list, triangle] : null;
      }
    }
  }
  const listed = lists.reduce((sum, list) => sum + (list?.length ?? 0), 0);
  return listed > MOST.listed ? layOut(surface, 1.5 * size) : { origin, size, span, lists, boxes };
}

const known = new WeakMap<Surface, Columns>();

export function columnsOf(surface: Surface): Columns {
  const columns = known.get(surface) ?? layOut(surface);
  known.set(surface, columns);
  return columns;
}
