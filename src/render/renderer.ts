import type { Gpu } from '../gpu/device.ts';
import type { Renderer, RendererOptions } from './api.ts';

export async function createRenderer(_gpu: Gpu, _options: RendererOptions): Promise<Renderer> {
  throw new Error('The renderer is not built yet');
}
