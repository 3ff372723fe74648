import type { Vec3 } from '../base/vector.ts';
import type { TrackMesh } from '../physics/materials.ts';
import { SURFACES, type SurfaceName } from './surfaces.ts';

const SURFACE_NAMES = Object.keys(SURFACES);

/** Collects triangles for physics, welding vertices that are at the same place. */
export class MeshMaker {
  readonly #indices = new Map<string, number>();
  readonly mesh = {
    vertices: [] as Vec3[],
    triangles: [] as number[][],
    materials: Object.values(SURFACES),
    triangleMaterials: [] as number[],
  } satisfies TrackMesh;

  #indexOf(vertex: Vec3): number {
    const key = vertex.map((value) => Math.round(value * 1e4)).join();
    if (!this.#indices.has(key)) this.#indices.set(key, this.mesh.vertices.push(vertex) - 1);
    return this.#indices.get(key) as number;
  }

  /**
   * Fills the band between two lines that run from left to right, `near` before `far`, as seen from the solid side.
   * They may differ in their number of points, and may meet at either end.
   */
  band(near: readonly Vec3[], far: readonly Vec3[], surface: SurfaceName): void {
    for (let i = 0, j = 0; i < near.length - 1 || j < far.length - 1; ) {
      const nearLags = j === far.length - 1 || (i < near.length - 1 && (i + 1) * far.length <= (j + 1) * near.length);
      const corners = nearLags ? [near[i], near[++i], far[j]] : [near[i], far[j + 1], far[j++]];
      const triangle = corners.map((corner) => this.#indexOf(corner));
      if (new Set(triangle).size < 3) continue;
      this.mesh.triangles.push(triangle);
      this.mesh.triangleMaterials.push(SURFACE_NAMES.indexOf(surface));
    }
  }
}
