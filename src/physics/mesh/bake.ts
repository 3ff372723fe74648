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
const DEFAULTS = { grip: 1, speed: 1, boost: 0, wall: false };
const EMPTY: TrackMesh = { vertices: [], triangles: [], materials: [{ tag: 'none', friction: 0, restitution: 0 }] };

/** A mesh is baked once, so it must not change after its first world. */
export function bakeTrack(given: TrackMesh | null): BakedTrack {
  const mesh = given ?? EMPTY;
  const track = baked.get(mesh) ?? {
    ...buildHierarchy(weldTriangles(mesh)),
    materials: mesh.materials.map((material) => ({ ...DEFAULTS, ...material })),
  };
  baked.set(mesh, track);
  return track;
}
