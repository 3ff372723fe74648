// The one texture: tiling noise for ground and clouds, as `render/noise.wgsl` describes it.
import { Random } from '../../base/random.ts';
import type { Pool } from './pool.ts';

const SIZE = 512;

type Field = (x: number, y: number) => number;

function lattice(cells: number, random: Random): (i: number, j: number) => number {
  const values = Float32Array.from({ length: cells * cells }, () => random.next());
  return (i, j) => values[((j + cells) % cells) * cells + ((i + cells) % cells)];
}

/** Random heights at the corners of a grid, eased between. */
function hills(cells: number, random: Random): Field {
  const height = lattice(cells, random);
  const ease = (t: number) => t * t * (3 - 2 * t);
  return (x, y) => {
    const [i, j] = [Math.floor(x * cells), Math.floor(y * cells)];
    const [s, t] = [ease(x * cells - i), ease(y * cells - j)];
    const near = height(i, j) * (1 - s) + height(i + 1, j) * s;
    return near * (1 - t) + (height(i, j + 1) * (1 - s) + height(i + 1, j + 1) * s) * t;
  };
}

/** A dome about one random point in each cell of a grid. */
function lumps(cells: number, random: Random): Field {
  const [across, down] = [lattice(cells, random), lattice(cells, random)];
  return (x, y) => {
    const column = Math.floor(x * cells);
    const row = Math.floor(y * cells);
    let nearest = 1;
    for (let j = row - 1; j <= row + 1; j++) {
      for (let i = column - 1; i <= column + 1; i++) {
        nearest = Math.min(nearest, (i + across(i, j) - x * cells) ** 2 + (j + down(i, j) - y * cells) ** 2);
      }
    }
    return 1 - nearest;
  };
}

/** Sums octaves of [cells, weight], and spreads the result about 0.5. */
function sample(kind: typeof hills, octaves: number[][], random: Random): Float32Array {
  const sum = new Float32Array(SIZE * SIZE);
  for (const [cells, weight] of octaves) {
    const field = kind(cells, random);
    for (let i = 0; i < sum.length; i++) sum[i] += weight * field((i % SIZE) / SIZE, Math.floor(i / SIZE) / SIZE);
  }
  const mean = sum.reduce((total, value) => total + value) / sum.length;
  const deviation = Math.sqrt(sum.reduce((total, value) => total + (value - mean) ** 2, 0) / sum.length);
  return sum.map((value) => 0.5 + ((value - mean) / deviation) * 0.15);
}

function halve(pixels: Uint8ClampedArray, size: number): Uint8ClampedArray<ArrayBuffer> {
  return new Uint8ClampedArray(size * size * 4).map((_, i) => {
    const from = (Math.floor(i / 4 / size) * 4 * size + ((i >> 2) % size) * 2) * 4 + (i & 3);
    return (pixels[from] + pixels[from + 4] + pixels[from + 8 * size] + pixels[from + 8 * size + 4]) / 4;
  });
}

function makeLevels(): Uint8ClampedArray<ArrayBuffer>[] {
  const random = new Random(7);
  const smooth = sample(
    hills,
    [
      [5, 1],
      [11, 0.55],
      [23, 0.3],
      [47, 0.2],
      [97, 0.14],
    ],
    random,
  );
  const round = sample(
    lumps,
    [
      [13, 1],
      [31, 0.36],
    ],
    random,
  );
  const at = (x: number, y: number) => round[((y + SIZE) % SIZE) * SIZE + ((x + SIZE) % SIZE)];
  const pixels = new Uint8ClampedArray(SIZE * SIZE * 4);
  for (let i = 0; i < smooth.length; i++) {
    const [x, y] = [i % SIZE, Math.floor(i / SIZE)];
    pixels[4 * i] = smooth[i] * 255;
    pixels[4 * i + 1] = round[i] * 255;
    pixels[4 * i + 2] = (0.5 + (at(x + 1, y) - at(x - 1, y)) * 4) * 255;
    pixels[4 * i + 3] = (0.5 + (at(x, y + 1) - at(x, y - 1)) * 4) * 255;
  }
  const levels = [pixels];
  for (let size = SIZE / 2; size >= 1; size /= 2) levels.push(halve(levels[levels.length - 1], size));
  return levels;
}

let levels: Uint8ClampedArray<ArrayBuffer>[] | undefined;

export function noiseTexture(pool: Pool): GPUTextureView {
  levels ??= makeLevels();
  const texture = pool.device.createTexture({
    label: 'noise',
    size: [SIZE, SIZE],
    format: 'rgba8unorm',
    mipLevelCount: levels.length,
    usage: GPUTextureUsage.TEXTURE_BINDING | GPUTextureUsage.COPY_DST,
  });
  for (const [mipLevel, pixels] of levels.entries()) {
    const size = SIZE >> mipLevel;
    pool.device.queue.writeTexture({ texture, mipLevel }, pixels, { bytesPerRow: size * 4 }, [size, size]);
  }
  return pool.keep(texture).createView();
}
