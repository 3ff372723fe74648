import { mix, smoothstep } from '../../track/loop.ts';

/** 0 at `from` and 1 at `to`, with level ends. */
export const ease = (value: number, from: number, to: number): number => smoothstep((value - from) / (to - from));

/** A fixed value in [0, 1) for each pair of whole numbers. */
function lattice(i: number, j: number): number {
  const mixed = Math.imul(i, 0x27d4eb2d) ^ Math.imul(j + 57, 0x165667b1);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d) >>> 8) / 2 ** 24;
}

/** Smooth noise in [0, 1), with features about `size` metres across. */
export function noise(x: number, z: number, size: number): number {
  const [i, j] = [Math.floor(x / size), Math.floor(z / size)];
  const [u, v] = [ease(x / size, i, i + 1), ease(z / size, j, j + 1)];
  return mix(mix(lattice(i, j), lattice(i + 1, j), u), mix(lattice(i, j + 1), lattice(i + 1, j + 1), u), v);
}

/** Two octaves of it. */
export const hills = (x: number, z: number, size: number): number =>
  0.72 * noise(x, z, size) + 0.28 * noise(z + 311, x - 97, size / 2.7);
