import { add, cross, dot, length, scale, sub } from '../../../src/base/vector.ts';
import { VERTEX } from '../../../src/render/mesh/format.ts';

/** Metres within which two faces fight, and the side of the cells in which they are compared. */
const GAP = 0.002;
const CELL = 4;

function facesOf({ vertices, indices }) {
  const bits = new Uint32Array(vertices.buffer);
  return Array.from({ length: indices.length / 3 }, (_, i) => {
    const starts = [0, 1, 2].map((k) => indices[3 * i + k] * VERTEX.words);
    const corners = starts.map((at) => [0, 1, 2].map((axis) => vertices[at + VERTEX.position + axis]));
    const normal = cross(sub(corners[1], corners[0]), sub(corners[2], corners[0]));
    const area = length(normal) / 2;
    return { corners, area, normal: scale(normal, 0.5 / area), color: bits[starts[0] + VERTEX.color] };
  });
}

const covers = ({ corners, normal }, point) =>
  Math.abs(dot(sub(point, corners[0]), normal)) < GAP &&
  corners.every((corner, k) => {
    const edge = sub(corners[(k + 1) % 3], corner);
    return dot(cross(edge, sub(point, corner)), normal) > 0.01 * length(edge);
  });

/** The middles of faces that lie in a face of another colour, facing the same way. Undersides are never seen. */
export function fightingFaces({ layers }) {
  const faces = layers
    .flatMap(({ mesh }) => facesOf(mesh))
    .filter(({ area, normal }) => area > 0.02 && normal[1] > -0.9);
  const cells = new Map();
  const keyOf = (i, j, normal) =>
    (i * 4096 + j) * 4096 + normal.reduce((key, n) => key * 16 + Math.round(7 * n + 0.13), 0);
  for (const face of faces.filter(({ area }) => area < 2000)) {
    const span = (axis) =>
      [Math.min, Math.max].map((end) => Math.floor(end(...face.corners.map((c) => c[axis])) / CELL));
    const [[left, right], [near, far]] = [span(0), span(2)];
    for (let i = left; i <= right; i++) {
      for (let j = near; j <= far; j++) {
        const key = keyOf(i, j, face.normal);
        if (!cells.get(key)?.push(face)) cells.set(key, [face]);
      }
    }
  }
  return faces.flatMap(({ corners, normal, color }) => {
    const middle = scale(corners.reduce(add), 1 / 3);
    const others = cells.get(keyOf(Math.floor(middle[0] / CELL), Math.floor(middle[2] / CELL), normal)) ?? [];
    const rival = others.find(
      (other) => other.color !== color && dot(other.normal, normal) > 0.9999 && covers(other, middle),
    );
    return rival ? [{ middle, normal, colors: [color, rival.color] }] : [];
  });
}
