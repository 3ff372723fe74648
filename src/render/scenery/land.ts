// A height field that meets the track's walls, becomes the biome's landscape farther off, and reaches the horizon.
import { clamp } from '../../base/vector.ts';
import { mix } from '../../track/loop.ts';
import type { Track } from '../../track/track.ts';
import type { Footprint } from './footprint.ts';
import type { Landscape } from './landscape.ts';
import { type Detail, times } from './modeller.ts';

/** Metres of evenly meshed land around the track, and the distance to the land's end. */
const MARGIN = 110;
export const HORIZON = 2600;
/** By tier: cells in the even part, and rings of growing cells beyond it. */
const CELLS = [460, 5200, 9000];
const RINGS = [3, 9, 12];
/** Metres that the land stays beneath the floor, and that the sea lies beneath the lowest road. */
const CLEARANCE = 0.25;
const FREEBOARD = 1.6;

/** Grid lines along one axis. */
function gridLines(low: number, high: number, cell: number, rings: number): number[] {
  const count = Math.ceil((high - low + 2 * MARGIN) / cell);
  const core = times(count + 1).map((i) => low - MARGIN + i * cell);
  const outer = times(rings).map((i) => 2 * cell * (HORIZON / (2 * cell)) ** ((i + 1) / rings));
  return [...outer.map((far) => core[0] - far).reverse(), ...core, ...outer.map((far) => core[count] + far)];
}

function cellOf(lines: readonly number[], value: number): [index: number, fraction: number] {
  const after = lines.findIndex((line) => line > value);
  const index = after < 0 ? lines.length - 2 : Math.max(after - 1, 0);
  return [index, clamp((value - lines[index]) / (lines[index + 1] - lines[index]), 0, 1)];
}

export class Land {
  /** Grid lines, both rising. */
  readonly xs: number[];
  readonly zs: number[];
  /** Row by row of z. */
  readonly heights: number[];
  readonly seaLevel: number;
  readonly #footprint: Footprint;

  constructor({ bounds: { min, max } }: Track, footprint: Footprint, biome: Landscape, detail: Detail) {
    this.#footprint = footprint;
    this.seaLevel = footprint.floor.reduce((low, point) => Math.min(low, point[1]), max[1]) - FREEBOARD;
    const cell = Math.sqrt(((max[0] - min[0] + 2 * MARGIN) * (max[2] - min[2] + 2 * MARGIN)) / CELLS[detail]);
    this.xs = gridLines(min[0], max[0], cell, RINGS[detail]);
    this.zs = gridLines(min[2], max[2], cell, RINGS[detail]);
    const [middleX, middleZ] = [(min[0] + max[0]) / 2, (min[2] + max[2]) / 2];
    this.heights = this.zs.flatMap((z) =>
      this.xs.map((x) =>
        biome.height({
          x: x - middleX,
          z: z - middleZ,
          away: this.away(x, z),
          level: this.#level(x, z),
          sea: this.seaLevel,
        }),
      ),
    );
    for (const [x, y, z] of [...footprint.floor, ...footprint.pits]) {
      const excess = this.heightAt(x, z) - (y - CLEARANCE);
      if (excess > 0) for (const [corner] of this.#corners(x, z)) this.heights[corner] -= excess;
    }
  }

  /** Metres from the nearest wall; negative on the track. */
  away(x: number, z: number): number {
    let least = Number.POSITIVE_INFINITY;
    for (const { centre, radius } of this.#footprint.discs) {
      least = Math.min(least, Math.sqrt((x - centre[0]) ** 2 + (z - centre[2]) ** 2) - radius);
    }
    return least;
  }

  /** The height of the track's edges, carried outward: a mean in which the nearest count most. */
  #level(x: number, z: number): number {
    let sum = 0;
    let total = 0;
    for (const { centre, radius, slope, aloft } of this.#footprint.discs) {
      const dx = x - centre[0];
      const dz = z - centre[2];
      const gap = Math.sqrt(dx * dx + dz * dz);
      const spread = (Math.max(0, gap - radius) + 2) ** 2;
      const weight = (aloft ? 1e-4 : 1) / (spread * spread);
      sum += weight * (centre[1] + (dx * slope[0] + dz * slope[1]) * Math.min(1, radius / (gap + 1e-6)));
      total += weight;
    }
    return sum / total - CLEARANCE;
  }

  /** The corners of the triangle over a point, with their weights. Each cell is cut from (0, 1) to (1, 0). */
  #corners(x: number, z: number): [index: number, weight: number][] {
    const [[i, u], [j, v]] = [cellOf(this.xs, x), cellOf(this.zs, z)];
    const index = (di: number, dj: number) => (j + dj) * this.xs.length + i + di;
    const far = u + v > 1 ? 1 : 0;
    return [
      [index(far, far), Math.abs(1 - u - v)],
      [index(1, 0), mix(u, 1 - v, far)],
      [index(0, 1), mix(v, 1 - u, far)],
    ];
  }

  /** Of the mesh itself, so that what stands on it neither floats nor sinks. */
  heightAt(x: number, z: number): number {
    return this.#corners(x, z).reduce((sum, [corner, weight]) => sum + weight * this.heights[corner], 0);
  }
}
