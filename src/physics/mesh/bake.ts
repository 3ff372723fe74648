// Checks a mesh, welds it and builds its hierarchy. All is kept in typed arrays, since a mesh may have millions of triangles.
import { InputError } from '../../base/errors.ts';
import { cross, length, sub, type Vec3 } from '../../base/vector.ts';
import { MAX_MATERIALS, type Material, type MeshDef, type TrackMesh } from '../materials.ts';
import { onlyKeys, within } from '../world/checks.ts';
import { buildHierarchy, type Hierarchy } from './hierarchy.ts';
import { Surface } from './surface.ts';
import { weld } from './weld.ts';

/** A track ready for queries. */
export interface BakedTrack {
  hierarchy: Hierarchy;
  /** Its triangles are in the order of the hierarchy's leaves. */
  surface: Surface;
  materials: Required<Material>[];
}

const baked = new WeakMap<MeshDef, BakedTrack>();
const EMPTY: TrackMesh = { vertices: [], triangles: [], materials: [{ tag: 'none', friction: 0, restitution: 0 }] };

function checkedMaterial(material: Material, index: number): Required<Material> {
  onlyKeys(`materials[${index}]`, material, ['tag', 'friction', 'restitution', 'grip', 'speed', 'boost', 'wall']);
  const { tag, friction, restitution, grip = 1, speed = 1, boost = 0, wall = false } = material;
  const figure = (name: string, value: number, most?: number) => within(`materials[${index}].${name}`, value, 0, most);
  return {
    tag,
    friction: figure('friction', friction, 10),
    restitution: figure('restitution', restitution, 1),
    grip: figure('grip', grip),
    speed: figure('speed', speed),
    boost: figure('boost', boost),
    wall,
  };
}

/** Reads a list of triples, or a flat one. */
function triples(name: string, list: MeshDef['triangles']): { count: number; at(index: number): readonly number[] } {
  if (typeof list[0] !== 'number') return { count: list.length, at: (index) => list[index] as readonly number[] };
  if (list.length % 3 !== 0) throw new InputError(`${name}: expected a multiple of three numbers, got ${list.length}`);
  const flat = list as ArrayLike<number>;
  return { count: list.length / 3, at: (index) => [flat[3 * index], flat[3 * index + 1], flat[3 * index + 2]] };
}

function checkedPositions(mesh: MeshDef): Float64Array {
  const { count, at } = triples('vertices', mesh.vertices);
  const positions = new Float64Array(3 * count);
  for (let index = 0; index < count; index++) {
    const vertex = at(index);
    if (vertex.length !== 3 || !vertex.every(Number.isFinite))
      throw new InputError(`vertex ${index}: expected three finite numbers`);
    positions.set(vertex, 3 * index);
  }
  return positions;
}

/** Triangles without an area are dropped. */
function checkedTriangles(mesh: MeshDef, welded: Uint32Array, pointOf: (vertex: number) => Vec3) {
  const { count, at } = triples('triangles', mesh.triangles);
  const [vertices, materials] = [new Uint32Array(3 * count), new Uint8Array(count)];
  let kept = 0;
  for (let index = 0; index < count; index++) {
    const ids = at(index).map((vertex) => welded[vertex]);
    const material = mesh.triangleMaterials?.[index] ?? 0;
    if (ids.length !== 3 || ids.some((id) => id === undefined) || !mesh.materials[material]) {
      throw new InputError(`triangle ${index}: expected three of the ${welded.length} vertices, and a listed material`);
    }
    const [a, b, c] = ids.map(pointOf);
    if (length(cross(sub(b, a), sub(c, a))) < 1e-8) continue;
    vertices.set(ids, 3 * kept);
    materials[kept++] = material;
  }
  return { vertices: vertices.subarray(0, 3 * kept), materials };
}

function bake(mesh: MeshDef): BakedTrack {
  onlyKeys('track', mesh, ['vertices', 'triangles', 'materials', 'triangleMaterials']);
  if (mesh.materials.length < 1 || mesh.materials.length > MAX_MATERIALS) {
    throw new InputError(`a track needs 1 to ${MAX_MATERIALS} materials, got ${mesh.materials.length}`);
  }
  const positions = checkedPositions(mesh);
  const pointOf = (vertex: number) => [positions[3 * vertex], positions[3 * vertex + 1], positions[3 * vertex + 2]];
  const { vertices, materials } = checkedTriangles(mesh, weld(positions.length / 3, pointOf), pointOf);
  const { hierarchy, order } = buildHierarchy(positions, vertices);
  const surface = new Surface(
    positions,
    vertices.map((_, corner) => vertices[3 * order[Math.floor(corner / 3)] + (corner % 3)]),
    new Uint8Array(order.length).map((_, triangle) => materials[order[triangle]]),
  );
  return { hierarchy, surface, materials: mesh.materials.map(checkedMaterial) };
}

/** A mesh is baked once, so it must not change after its first world. */
export function bakeTrack(given: MeshDef | null): BakedTrack {
  const mesh = given ?? EMPTY;
  const track = baked.get(mesh) ?? bake(mesh);
  baked.set(mesh, track);
  return track;
}
