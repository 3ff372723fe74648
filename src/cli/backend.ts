import { oneOf } from '../base/options.ts';
import { openNodeGpu } from '../gpu/node.ts';
import { cpuBackend, gpuBackend } from '../physics/index.ts';
import type { Backend } from '../physics/world.ts';

export const BACKEND_OPTIONS = { backend: { type: 'string', default: 'gpu' }, adapter: { type: 'string' } } as const;

export const BACKEND_USAGE = `  --backend gpu|cpu  Compute shaders (the default), or the CPU reference
  --adapter NAME     The GPU whose name contains NAME`;

/** Opens the backend that the options ask for, and says so when its adapter is a software one. */
export async function openBackend(options: { backend: string; adapter?: string }): Promise<Backend> {
  if (oneOf('--backend', options.backend, ['gpu', 'cpu']) === 'cpu') return cpuBackend();
  const gpu = await openNodeGpu(options.adapter);
  if (gpu.software) console.error(`Using a software adapter: ${gpu.adapter}`);
  return gpuBackend(gpu);
}
