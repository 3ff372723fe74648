// The public surface of `pileup-kart/physics`.
import type { Gpu } from '../gpu/device.ts';
import { CpuEngine } from './cpu/engine.ts';
import { HostWorld } from './host/host-world.ts';
import { resolveSettings } from './settings.ts';
import type { Backend } from './world.ts';

/** The reference, in plain TypeScript. It needs no GPU. */
export function cpuBackend(): Backend {
  const adapter = 'CPU reference';
  return {
    name: 'cpu',
    adapter,
    maxBodies: 500_000,
    async createWorld(options = {}) {
      const settings = resolveSettings(options);
      return new HostWorld('cpu', adapter, settings, new CpuEngine(settings));
    },
  };
}

export function gpuBackend(_gpu: Gpu): Backend {
  throw new Error('The GPU backend is not built yet');
}
