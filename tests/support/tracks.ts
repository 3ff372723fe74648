import { readFileSync } from 'node:fs';
import { parse } from 'jsonc-parser';
import { cross, sub, unit } from '../../src/base/vector.ts';
import { readTrack } from '../../src/track/read.ts';

/** The example files of the docs: a circuit, then an arena. */
export const EXAMPLES = ['tracks', 'track-files']
  .map((page) => readFileSync(new URL(`../../docs/${page}.md`, import.meta.url), 'utf8'))
  .flatMap((text) => [...text.matchAll(/```jsonc\n(.*?)```/gs)].map((match) => match[1]));

/** The text of an example after `change` has had its way with it. */
export function edited(change, example = EXAMPLES[0]) {
  const file = parse(example);
  change(file);
  return JSON.stringify(file, null, 1);
}

export const editedTrack = (change, example) => readTrack('test.json', edited(change, example));

/** Returns a function that lists the triangles over or under a point, as heights, normals and materials. */
export function plumbLine({ vertices, triangles, materials, triangleMaterials }) {
  const CELL = 8;
  const cells = new Map();
  triangles.forEach((triangle, index) => {
    const corners = triangle.map((corner) => vertices[corner]);
    const span = (axis) => [Math.min, Math.max].map((end) => Math.floor(end(...corners.map((c) => c[axis])) / CELL));
    const [[left, right], [near, far]] = [span(0), span(2)];
    for (let i = left; i <= right; i++) {
      for (let j = near; j <= far; j++) {
        if (!cells.has(i * 4096 + j)) cells.set(i * 4096 + j, []);
        cells.get(i * 4096 + j).push({ corners, index });
      }
    }
  });
  return ([x, , z]) =>
    (cells.get(Math.floor(x / CELL) * 4096 + Math.floor(z / CELL)) ?? []).flatMap(({ corners, index }) => {
      const [a, b, c] = corners;
      const area = (p, q) => (p[2] - z) * (q[0] - x) - (p[0] - x) * (q[2] - z);
      const weights = [area(b, c), area(c, a), area(a, b)];
      const total = weights[0] + weights[1] + weights[2];
      if (Math.abs(total) < 1e-6 || weights.some((weight) => weight / total < -1e-9)) return [];
      const y = (weights[0] * a[1] + weights[1] * b[1] + weights[2] * c[1]) / total;
      return [{ y, normal: unit(cross(sub(b, a), sub(c, a))), material: materials?.[triangleMaterials[index]] }];
    });
}

/** Returns a function that finds the floor nearest in height to a point, and the point's `height` above it. */
export function floorFinder(mesh) {
  const plumb = plumbLine(mesh);
  return (point) =>
    plumb(point)
      .filter(({ material }) => !material.wall)
      .map((floor) => ({ ...floor, height: point[1] - floor.y }))
      .sort((a, b) => Math.abs(a.height) - Math.abs(b.height))[0];
}

/** The edges of a mesh's floor that it shares with no floor or wall wound the other way, and any edge that it has twice. */
export function looseEdges({ triangles, materials, triangleMaterials }) {
  const edgesOf = ([a, b, c]) => [`${a} ${b}`, `${b} ${c}`, `${c} ${a}`];
  const known = new Set();
  const twice = triangles.flatMap(edgesOf).filter((edge) => known.has(edge) || !known.add(edge));
  const open = triangles
    .filter((_, index) => !materials[triangleMaterials[index]].wall)
    .flatMap(edgesOf)
    .filter((edge) => !known.has(edge.split(' ').reverse().join(' ')));
  return [...twice, ...open];
}
