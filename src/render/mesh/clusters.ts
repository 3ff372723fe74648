// Cuts scenery into small runs of neighbouring triangles, each with a sphere that holds it however it moves.
import type { Vec3 } from '../../base/vector.ts';
import type { SceneryLayer } from '../stage.ts';
import { type Mesh, MOTION, MOTION_AT, MOTION_WORDS, VERTEX } from './format.ts';
import { mergeMeshes } from './merge.ts';

export interface Cluster {
  center: Vec3;
  radius: number;
  firstIndex: number;
  indexCount: number;
  range: number;
  casts: boolean;
}

const CLUSTER_TRIANGLES = 64;
/** Triangles are ordered by square cells of this many metres. A cluster stays within one block of 4 by 4 cells. */
const CELL = 8;
const BLOCK = 16;
/** A sort key holds the cell above the triangle's number. */
const KEY_SHIFT = 2 ** 26;
const NO_LIMIT = 1e9;

/** Puts a zero between the low ten bits, for a Z-order curve. */
function spread(bits: number): number {
  let x = bits & 1023;
  x = (x | (x << 8)) & 0x00ff00ff;
  x = (x | (x << 4)) & 0x0f0f0f0f;
  x = (x | (x << 2)) & 0x33333333;
  return (x | (x << 1)) & 0x55555555;
}

/** Reorders a run of indices along that curve, and returns each triangle's cell. */
function sortByCell({ vertices }: Mesh, indices: Uint32Array): Float64Array {
  const keys = new Float64Array(indices.length / 3).map((_, triangle) => {
    const at = indices[3 * triangle] * VERTEX.words;
    const cell = spread(Math.floor(vertices[at] / CELL)) | (spread(Math.floor(vertices[at + 2] / CELL)) << 1);
    return cell * KEY_SHIFT + triangle;
  });
  keys.sort();
  const before = indices.slice();
  for (let i = 0; i < indices.length; i++) indices[i] = before[3 * (keys[Math.floor(i / 3)] % KEY_SHIFT) + (i % 3)];
  return keys.map((key) => Math.floor(key / KEY_SHIFT));
}

function boundingSphere({ vertices, motions }: Mesh, bits: Uint32Array, indices: Uint32Array) {
  const low = [Infinity, Infinity, Infinity];
  const high = [-Infinity, -Infinity, -Infinity];
  for (const index of indices) {
    const at = index * VERTEX.words;
    const motion = (bits[at + VERTEX.style] >>> 8) * MOTION_WORDS;
    const kind = motions[motion + MOTION_AT.kind];
    let slack = 0;
    if (kind !== MOTION.still) {
      const amount = Math.abs(motions[motion + MOTION_AT.amount]);
      const arm = Math.hypot(
        ...[0, 1, 2].map((axis) => vertices[at + axis] - motions[motion + MOTION_AT.pivot + axis]),
      );
      slack = kind === MOTION.bob ? amount : arm * (kind === MOTION.spin ? 2 : amount);
    }
    for (let axis = 0; axis < 3; axis++) {
      low[axis] = Math.min(low[axis], vertices[at + axis] - slack);
      high[axis] = Math.max(high[axis], vertices[at + axis] + slack);
    }
  }
  const center = low.map((value, axis) => (value + high[axis]) / 2);
  return { center, radius: Math.hypot(...high.map((value, axis) => value - center[axis])) };
}

/** The first `castingIndices` of the mesh are those that cast shadows. */
export function clusterScenery(given: readonly SceneryLayer[]) {
  const casts = (layer: SceneryLayer) => layer.shadows ?? true;
  const layers = given.toSorted((a, b) => Number(casts(b)) - Number(casts(a)));
  const { mesh, spans } = mergeMeshes(layers.map((layer) => layer.mesh));
  const bits = new Uint32Array(mesh.vertices.buffer);
  const clusters: Cluster[] = [];
  for (const [i, span] of spans.entries()) {
    const indices = mesh.indices.subarray(span.firstIndex, span.firstIndex + span.indexCount);
    const blocks = sortByCell(mesh, indices).map((cell) => Math.floor(cell / BLOCK));
    for (let first = 0, end = 0; first < blocks.length; first = end) {
      while (end - first < CLUSTER_TRIANGLES && blocks[end] === blocks[first]) end++;
      clusters.push({
        ...boundingSphere(mesh, bits, indices.subarray(3 * first, 3 * end)),
        firstIndex: span.firstIndex + 3 * first,
        indexCount: 3 * (end - first),
        range: layers[i].range ?? NO_LIMIT,
        casts: casts(layers[i]),
      });
    }
  }
  const castingIndices = layers.filter(casts).reduce((sum, layer) => sum + layer.mesh.indices.length, 0);
  return { mesh, clusters, castingIndices };
}

export type Clustered = ReturnType<typeof clusterScenery>;
