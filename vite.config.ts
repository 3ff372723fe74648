import { defineConfig, type UserConfig } from 'vite';
import { LICENSES_FILE, unseenLicenses } from './scripts/licenses.js';

const site: UserConfig = {
  // Relative addresses, so that the site runs from any sub-path.
  base: './',
  plugins: [unseenLicenses],
  build: { outDir: 'dist/site', chunkSizeWarningLimit: 2000, license: { fileName: LICENSES_FILE } },
};

const node: UserConfig = {
  publicDir: false,
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist/node',
    rolldownOptions: { input: { cli: 'src/cli/main.ts', physics: 'src/physics/index.ts' } },
  },
};

/** `vite build` makes the static site. `vite build --mode node` makes the command line and the physics library. */
export default defineConfig(({ mode }) => (mode === 'node' ? node : site));
