import { defineConfig } from 'vite';

/** `vite build` makes the static site. `vite build --mode node` makes the command line and the physics library. */
export default defineConfig(({ mode }) =>
  mode === 'node'
    ? {
        publicDir: false,
        build: {
          ssr: true,
          target: 'node20',
          outDir: 'dist/node',
          rolldownOptions: { input: { cli: 'src/cli/main.ts' } },
        },
      }
    : { base: './', build: { outDir: 'dist/site', chunkSizeWarningLimit: 2000 } },
);
