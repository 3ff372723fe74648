import { defineConfig } from 'vitest/config';

// Files run one after another in one worker, so that they share one device and its compiled shaders.
const serial = { isolate: false, fileParallelism: false, testTimeout: 240_000, hookTimeout: 240_000 };
const units = ['tests/**/*.test.ts'];
const e2e = ['tests/e2e/**/*.test.ts'];

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          ...serial,
          name: 'cpu',
          include: units,
          exclude: [...e2e, '**/*.gpu.test.ts'],
          env: { PILEUP_BACKENDS: 'cpu' },
        },
      },
      { test: { ...serial, name: 'all', include: units, exclude: e2e } },
      { test: { ...serial, name: 'e2e', include: e2e } },
    ],
  },
});
