// 3×3 tensors, in wgpu-matrix's layout of three padded columns.
import { mat3n, vec3n } from 'wgpu-matrix';
import { type Quat, type Vec3, zero } from '../base/vector.ts';

export type Mat3 = number[];

const blank = (): Mat3 => [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];

/** From its diagonal and its xy, xz and yz terms. */
export const symmetric = (d: Vec3, p: Vec3 = [0, 0, 0]): Mat3 => [
  d[0],
  p[0],
  p[1],
  0,
  p[0],
  d[1],
  p[2],
  0,
  p[1],
  p[2],
  d[2],
  0,
];
export const diagonalOf = (m: Mat3): Vec3 => [m[0], m[5], m[10]];
export const productsOf = (m: Mat3): Vec3 => [m[1], m[2], m[6]];
export const uniform = (k: number): Mat3 => symmetric([k, k, k]);
export const outer = ([x, y, z]: Vec3): Mat3 => symmetric([x * x, y * y, z * z], [x * y, x * z, y * z]);

export const transform = (m: Mat3, v: Vec3): Vec3 => vec3n.transformMat3(v, m, zero());
export const addMatrices = (a: Mat3, b: Mat3): Mat3 => a.map((x, i) => x + b[i]);
export const scaleMatrix = (m: Mat3, k: number): Mat3 => m.map((x) => x * k);
export const invert = (m: Mat3): Mat3 => mat3n.inverse(m, blank());

/** R M Rᵀ: the tensor of a body that has been turned by `q`. */
export function turnTensor(q: Quat, m: Mat3): Mat3 {
  const turn = mat3n.fromQuat(q, blank());
  return mat3n.multiply(mat3n.multiply(turn, m, blank()), mat3n.transpose(turn, blank()), blank());
}

/** |r|² E - r rᵀ: what a unit mass at `r` adds to an inertia tensor. */
export const pointInertia = (r: Vec3): Mat3 => addMatrices(uniform(vec3n.lengthSq(r)), scaleMatrix(outer(r), -1));
