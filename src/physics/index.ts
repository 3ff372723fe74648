import type { Gpu } from '../gpu/device.ts';
import type { Backend } from './world.ts';

export function cpuBackend(): Backend {
  throw new Error('The CPU reference is not built yet');
}

export function gpuBackend(_gpu: Gpu): Backend {
  throw new Error('The GPU backend is not built yet');
}
