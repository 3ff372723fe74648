import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { RATE } from '../../../src/audio/dsp.ts';

const floats = (base64) => new Float32Array(Uint8Array.from(Buffer.from(base64, 'base64')).buffer);

/** Loads the studio into a page. Returns `record(options, script)`, whose script runs there and so sees no imports. */
export async function openStudio(page) {
  const entry = fileURLToPath(new URL('studio.ts', import.meta.url));
  const lib = { entry, formats: ['iife'], name: 'studio' };
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, minify: false, lib },
  });
  await page.addScriptTag({ content: output[0].code });
  return async (options, script) => {
    const { left, right, ...counts } = await page.evaluate(
      `record(${script}, ${JSON.stringify({ rate: RATE, ...options })})`,
    );
    const take = { left: floats(left), right: floats(right), ...counts };
    return { ...take, mono: take.left.map((sample, i) => (sample + take.right[i]) / 2) };
  };
}
