import { join } from 'node:path';
import { defineConfig, type UserConfig } from 'vite';
import { dependencies } from './package.json' with { type: 'json' };
import { LICENSES_FILE, unseenLicenses } from './scripts/licenses.js';

const EDITOR_ROOT = join(import.meta.dirname, 'src/editor');

const site: UserConfig = {
  root: import.meta.dirname,
  // Relative addresses, so that the site runs from any sub-path.
  base: './',
  plugins: [unseenLicenses],
  build: { outDir: 'dist/site', chunkSizeWarningLimit: 2000, license: { fileName: LICENSES_FILE } },
};

/** A site of its own, so that the game's holds none of it. */
const editor: UserConfig = {
  ...site,
  root: EDITOR_ROOT,
  worker: { format: 'es' },
  build: {
    ...site.build,
    outDir: '../../dist/editor',
    emptyOutDir: true,
    rolldownOptions: { input: ['index.html', 'drive/index.html'].map((page) => join(EDITOR_ROOT, page)) },
  },
};

const BUNDLED = ['valibot', 'wgpu-matrix'];
/** Optional speed-ups, which their users do without. */
const NATIVE = ['msgpackr-extract', 'bufferutil', 'utf-8-validate'];

const node: UserConfig = {
  root: import.meta.dirname,
  publicDir: false,
  // A cabinet's copy of the command line has no node_modules, so all that `play` and the link need is bundled.
  ssr: {
    noExternal: true,
    external: [...Object.keys(dependencies).filter((name) => !BUNDLED.includes(name)), ...NATIVE],
  },
  resolve: { alias: { '@pm2/io': join(import.meta.dirname, 'kiosk/link/colyseus/no-metrics.ts') } },
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist/node',
    license: { fileName: LICENSES_FILE },
    rolldownOptions: {
      input: { cli: 'src/cli/main.ts', physics: 'src/index.ts' },
      // Otherwise the library also exports what it shares with the command line, under one-letter names.
      preserveEntrySignatures: 'strict',
    },
  },
};

/** `vite build` makes the static site. `--mode node` makes the command line and the physics library. */
export default defineConfig(({ mode }) => ({ node, editor })[mode] ?? site);
