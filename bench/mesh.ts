import type { Gpu } from '../src/gpu/device.ts';
import { gpuBackend } from '../src/index.ts';
import { MATERIALS, type MeshDef } from '../src/physics/materials.ts';

/** Rolling ground of about so many triangles, in flat arrays. */
function terrain(triangles: number): MeshDef {
  const side = Math.round(Math.sqrt(triangles / 2));
  const vertices = new Float32Array(3 * (side + 1) ** 2);
  const corners = new Uint32Array(6 * side ** 2);
  for (let x = 0; x <= side; x++) {
    for (let z = 0; z <= side; z++) {
      const [at, next] = [x * (side + 1) + z, (x + 1) * (side + 1) + z];
      vertices.set([x, Math.sin(x / 5) * Math.cos(z / 7), z], 3 * at);
      if (x < side && z < side) corners.set([at, at + 1, next, next, at + 1, next + 1], 6 * (x * side + z));
    }
  }
  return { vertices, triangles: corners, materials: [MATERIALS.asphalt] };
}

/**
 * For each triangle, by how much the process's peak outgrows what it held before the mesh was made. A software
 * adapter's buffers are part of that. An earlier, higher peak would hide it, and is then reported in its place.
 */
export async function bytesToLoad(gpu: Gpu, triangles: number): Promise<number> {
  const stepOn = async (track: MeshDef) => {
    const world = await gpuBackend(gpu).createWorld({ track, maxBodies: 1 });
    world.spawn({ shape: { kind: 'sphere', radius: 0.5 }, position: [2, 2, 2] });
    world.step();
    await world.finished();
    world.destroy();
  };
  // The shaders are compiled first.
  await stepOn(terrain(200));
  const before = process.memoryUsage.rss();
  await stepOn(terrain(triangles));
  return (1024 * process.resourceUsage().maxRSS - before) / triangles;
}
