import { describe, expect, test } from 'vitest';
import { cross, distance, dot, sub, unit } from '../../src/base/vector.ts';
import { MODELS } from '../../src/items/looks.ts';
import { ROSTER } from '../../src/race/roster.ts';
import { BIN_COUNT, KART_BINS } from '../../src/render/constants.ts';
import { MeshBuilder } from '../../src/render/mesh/builder.ts';
import { clusterScenery } from '../../src/render/mesh/clusters.ts';
import { VERTEX } from '../../src/render/mesh/format.ts';
import { modelLibrary } from '../../src/render/models/library.ts';

const GREY = 0x808080;

function build(draw) {
  const mesh = new MeshBuilder();
  draw(mesh);
  return mesh.build();
}

const positionOf = ({ vertices }, index) => [...vertices.subarray(index * VERTEX.words, index * VERTEX.words + 3)];
const normalOf = ({ vertices }, index) => [
  ...new Int8Array(vertices.buffer, (index * VERTEX.words + VERTEX.normal) * 4, 3),
];
const cornersOf = ({ indices }) =>
  Array.from({ length: indices.length / 3 }, (_, i) => [...indices.subarray(3 * i, 3 * i + 3)]);
const trianglesOf = (mesh) => cornersOf(mesh).map((corners) => corners.map((index) => positionOf(mesh, index)));
const volumeOf = (mesh) => trianglesOf(mesh).reduce((sum, [a, b, c]) => sum + dot(a, cross(b, c)) / 6, 0);

const SHAPES = [
  ['box', (m) => m.box([1, 2, 3], GREY), 6],
  ['bevelled box', (m) => m.box([2, 2, 2], GREY, 0.1), 8 - 12 * 0.005 * 1.8 - (8 * 5 * 0.001) / 6],
  ['sphere', (m) => m.sphere(1, GREY, { sides: 64 }), (4 / 3) * Math.PI],
  ['cylinder', (m) => m.cylinder(1, 2, [GREY, 0xffffff], { sides: 64 }), 2 * Math.PI],
  ['cone', (m) => m.cylinder(1, 3, GREY, { sides: 64, top: 0, faceted: true }), Math.PI],
  ['torus', (m) => m.torus(2, 0.5, GREY, { sides: 64, bands: 48 }), Math.PI ** 2],
  [
    'prism',
    (m) =>
      m.prism(
        [
          [0, 0],
          [2, 0],
          [0, 1],
        ],
        3,
        GREY,
      ),
    3,
  ],
];

describe.each(SHAPES)('a %s', (_name, draw, volume) => {
  const mirrored = (m) => m.at({ position: [5, 1, -2], yaw: 1, roll: 2, scale: [-1, 1, 1] }, () => draw(m));

  test.each([
    ['as it is', draw],
    ['moved and mirrored', mirrored],
  ])('is closed and faces outward, %s', (_how, place) => {
    const mesh = build(place);
    expect(volumeOf(mesh) / volume).toBeCloseTo(1, 1.8);
    const agreement = cornersOf(mesh).flatMap((corners) => {
      const [a, b, c] = corners.map((index) => positionOf(mesh, index));
      return corners.map((index) => dot(unit(cross(sub(b, a), sub(c, a))), unit(normalOf(mesh, index))));
    });
    expect(Math.min(...agreement)).toBeGreaterThan(0.5);
  });
});

describe('clusters', () => {
  const posts = build((m) => {
    for (let i = 0; i < 200; i++) m.at([Math.sin(i) * 300, 0, Math.cos(i * 1.7) * 300], () => m.box([1, 1, 1], GREY));
  });

  test('hold every triangle once, within their spheres', () => {
    const { mesh, clusters } = clusterScenery([{ mesh: posts }]);
    expect(trianglesOf(mesh).map(String).sort()).toEqual(trianglesOf(posts).map(String).sort());
    let next = 0;
    for (const { firstIndex, indexCount, center, radius } of clusters) {
      expect(firstIndex).toBe(next);
      next += indexCount;
      const reach = [...mesh.indices.subarray(firstIndex, next)].map((index) =>
        distance(positionOf(mesh, index), center),
      );
      expect(Math.max(...reach)).toBeLessThanOrEqual(radius + 1e-6);
      expect(radius).toBeLessThan(25);
    }
    expect(next).toBe(mesh.indices.length);
  });

  test('hold the whole circle of something that spins', () => {
    const bird = build((m) =>
      m.moving({ kind: 'spin', speed: 1 }, () => m.at([30, 0, 0], () => m.box([1, 1, 1], GREY))),
    );
    for (const { center, radius } of clusterScenery([{ mesh: bird }]).clusters) {
      expect(distance(center, [-30, 0, 0])).toBeLessThan(radius);
    }
  });

  test('put what casts shadows first', () => {
    const floor = build((m) => m.box([9, 1, 9], GREY));
    const { clusters, castingIndices } = clusterScenery([{ mesh: floor, shadows: false }, { mesh: posts }]);
    expect(castingIndices).toBe(posts.indices.length);
    for (const { firstIndex, casts } of clusters) expect(casts).toBe(firstIndex < castingIndices);
  });
});

describe('the model library', () => {
  test('fills every bin, and no coarse model is dearer than its fine one', () => {
    const { bins, mesh } = modelLibrary();
    expect(bins).toHaveLength(BIN_COUNT - KART_BINS);
    const pairs = bins.toSpliced(2 * ROSTER.length, 1).map((bin) => bin.indexCount);
    for (let i = 0; i < ROSTER.length + MODELS.length; i++) {
      expect(pairs[2 * i + 1]).toBeGreaterThan(0);
      expect(pairs[2 * i + 1]).toBeLessThanOrEqual(pairs[2 * i] / (i < ROSTER.length ? 4 : 1));
    }
    expect(trianglesOf(mesh).flat(2).every(Number.isFinite)).toBe(true);
  });
});
