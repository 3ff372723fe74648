import { within } from '../host/checks.ts';
import type { Material, TrackMesh } from '../materials.ts';
import { buildHierarchy, type TrackNode } from './hierarchy.ts';
import { type Triangle, weldTriangles } from './triangles.ts';

/** A track ready for queries. */
export interface BakedTrack {
  nodes: TrackNode[];
  triangles: Triangle[];
  materials: Required<Material>[];
}

const baked = new WeakMap<TrackMesh, BakedTrack>();
const EMPTY: TrackMesh = { vertices: [], triangles: [], materials: [{ tag: 'none', friction: 0, restitution: 0 }] };

function checkedMaterial(material: Material, index: number): Required<Material> {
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

/** A mesh is baked once, so it must not change after its first world. */
export function bakeTrack(given: TrackMesh | null): BakedTrack {
  const mesh = given ?? EMPTY;
  const track = baked.get(mesh) ?? {
    ...buildHierarchy(weldTriangles(mesh)),
    materials: mesh.materials.map(checkedMaterial),
  };
  baked.set(mesh, track);
  return track;
}
