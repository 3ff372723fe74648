import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { PNG } from 'pngjs';
import { capture } from '../../src/render/capture.ts';
import { createRenderer } from '../../src/render/renderer.ts';
import { testGpu } from './backends.ts';

const FORMAT = 'rgba8unorm';

/**
 * A renderer that draws into memory. `shoot(views, rest)` draws a frame of one shot or several and returns its picture:
 * `{ width, height, data }`, in RGBA bytes.
 */
export async function openStudio({ quality = 'low', width = 320, height = 180 } = {}) {
  const gpu = await testGpu();
  const renderer = await createRenderer(gpu, { format: FORMAT, quality });
  async function take(method, views, rest) {
    const frame = { width, height, seconds: 1 / 60, views: [views].flat(), ...rest };
    let cost = null;
    const data = await capture(gpu.device, { ...frame, format: FORMAT }, async (target) => {
      cost = await renderer[method](target, frame);
    });
    gpu.check();
    return { width: frame.width, height: frame.height, data, cost };
  }
  return {
    renderer,
    shoot: (views, rest = {}) => take('draw', views, rest),
    measure: async (views, rest = {}) => (await take('measure', views, rest)).cost,
  };
}

export function savePicture(path, { width, height, data }) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, PNG.sync.write(Object.assign(new PNG({ width, height }), { data: Buffer.from(data) })));
}
