// Welds a mesh and works out the normals of its faces, edges and vertices.
import { InputError } from '../../base/errors.ts';
import { add, cross, dot, length, sub, unit, type Vec3 } from '../../base/vector.ts';
import { MAX_MATERIALS, type TrackMesh } from '../materials.ts';

/** m. Vertices this close are one. */
const WELD = 1e-4;
/** The cosine above which two faces are in one plane, so that the seam between them is no edge. */
const COPLANAR = 1 - 1e-6;
/** The cosine under which a ridge is sharp enough for a box to be caught on it. */
const SHARP = 0.97;

/** Edge k runs from corner k to corner k + 1. */
export interface Triangle {
  corners: Vec3[];
  normal: Vec3;
  material: number;
  /** The average normal of the faces on each edge. */
  edgeNormals: Vec3[];
  /** For each corner, the normals of the edges that meet there, seams left out. */
  cornerEdges: Vec3[][];
  /** Bit k is set where edge k is a sharp ridge or a rim. */
  sharp: number;
}

/** Maps each vertex to the first one at the same place. */
function weld(vertices: readonly Vec3[]): number[] {
  const cells = new Map<string, number>();
  return vertices.map((vertex, index) => {
    if (vertex.length !== 3 || !vertex.every(Number.isFinite)) {
      throw new InputError(`vertex ${index}: expected three finite numbers`);
    }
    // A vertex near a cell's boundary may have its twin on the other side.
    const [xs, ys, zs] = vertex.map((x) => new Set([Math.round(x / WELD - 0.1), Math.round(x / WELD + 0.1)]));
    const keys: string[] = [];
    for (const x of xs) for (const y of ys) for (const z of zs) keys.push(`${x},${y},${z}`);
    const twin = keys.map((key) => cells.get(key)).find((found) => found !== undefined);
    if (twin === undefined) for (const key of keys) cells.set(key, index);
    return twin ?? index;
  });
}

/** Triangles without an area are dropped. */
export function weldTriangles(mesh: TrackMesh): Triangle[] {
  if (mesh.materials.length < 1 || mesh.materials.length > MAX_MATERIALS) {
    throw new InputError(`a track needs 1 to ${MAX_MATERIALS} materials, got ${mesh.materials.length}`);
  }
  const welded = weld(mesh.vertices);
  const cornerEdges = mesh.vertices.map((): Vec3[] => []);
  const edges = new Map<number, { ends: number[]; sides: [Triangle, number][] }>();
  const triangles: Triangle[] = [];

  mesh.triangles.forEach((given, index) => {
    const ids = given.map((i) => welded[i]);
    const material = mesh.triangleMaterials?.[index] ?? 0;
    if (ids.length !== 3 || ids.some((id) => id === undefined) || !mesh.materials[material]) {
      throw new InputError(`triangle ${index}: expected three of the ${welded.length} vertices, and a listed material`);
    }
    const corners = ids.map((id) => mesh.vertices[id]);
    const area = cross(sub(corners[1], corners[0]), sub(corners[2], corners[0]));
    if (length(area) < 1e-8) return;
    const triangle = {
      corners,
      normal: unit(area),
      material,
      edgeNormals: [],
      cornerEdges: ids.map((id) => cornerEdges[id]),
      sharp: 0,
    };
    triangles.push(triangle);
    for (let k = 0; k < 3; k++) {
      const ends = [ids[k], ids[(k + 1) % 3]];
      const key = Math.min(...ends) * welded.length + Math.max(...ends);
      const edge = edges.get(key) ?? { ends, sides: [] };
      edge.sides.push([triangle, k]);
      edges.set(key, edge);
    }
  });

  for (const { ends, sides } of edges.values()) {
    const [[first]] = sides;
    const normal = unit(sides.map(([triangle]) => triangle.normal).reduce(add), first.normal);
    const seam = sides.length > 1 && sides.every(([triangle]) => dot(triangle.normal, first.normal) > COPLANAR);
    if (!seam) for (const end of ends) cornerEdges[end].push(normal);
    for (const [triangle, k] of sides) {
      triangle.edgeNormals[k] = normal;
      const fallsAway = ([other, j]: [Triangle, number]) =>
        other === triangle ||
        (dot(other.normal, triangle.normal) < SHARP &&
          dot(sub(other.corners[(j + 2) % 3], triangle.corners[k]), triangle.normal) < WELD);
      if (sides.every(fallsAway)) triangle.sharp |= 1 << k;
    }
  }
  return triangles;
}
