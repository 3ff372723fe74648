import { capture } from '../../src/render/capture.ts';
import { createRenderer } from '../../src/render/renderer.ts';
import { testGpu } from './backends.ts';

const FORMAT = 'rgba8unorm';

/**
 * A renderer that draws into memory. `shoot(views, rest)` draws a frame of one shot or several, and returns its
 * `width`, `height`, RGBA bytes as `data`, and `cost`. Any WebGPU error throws.
 */
export async function openStudio({ quality = 'low', width = 160, height = 90 } = {}) {
  const gpu = await testGpu();
  const renderer = await createRenderer(gpu, { format: FORMAT, quality });
  async function shoot(views, rest = {}) {
    const frame = { width, height, seconds: 1 / 60, views: [views].flat(), ...rest };
    let cost = null;
    const data = await capture(gpu.device, { ...frame, format: FORMAT }, async (target) => {
      cost = await renderer.measure(target, frame);
    });
    gpu.check();
    return { width: frame.width, height: frame.height, data, cost };
  }
  return { renderer, shoot };
}

/** The `[r, g, b]` of each pixel in a part of a picture, which is given in fractions from the top left. */
export function pixelsOf({ width, height, data }, part = { x: 0, y: 0, width: 1, height: 1 }) {
  const pixels = [];
  for (let y = Math.round(part.y * height); y < Math.round((part.y + part.height) * height); y++) {
    for (let x = Math.round(part.x * width); x < Math.round((part.x + part.width) * width); x++) {
      pixels.push([...data.subarray(4 * (y * width + x), 4 * (y * width + x) + 3)]);
    }
  }
  return pixels;
}

/** Tests of a pixel's hue that hold in sun and in shade. */
export const HUES = {
  red: ([r, g, b]) => r > 90 && g < r * 0.45 && b < r * 0.45,
  blue: ([r, g, b]) => b > 110 && r < b * 0.4 && g < b * 0.75,
  yellow: ([r, g, b]) => r > 120 && g > r * 0.65 && g < r && b < r * 0.35,
  green: ([r, g, b]) => g > 90 && r < g * 0.4 && b < g * 0.6,
};

export const countOf = (picture, hue, part) => pixelsOf(picture, part).filter(HUES[hue]).length;

/** How many pixels differ visibly between two pictures. */
export function changed(a, b) {
  const others = pixelsOf(b);
  return pixelsOf(a).filter((pixel, i) => pixel.some((value, c) => Math.abs(value - others[i][c]) > 24)).length;
}
