import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ensureDependencies, root } from './dependencies.js';

/** Keeps `import.meta.url` and `import.meta.dirname` pointing at each source file, not at the bundle. */
const sourceLocations = {
  name: 'source-locations',
  transform: (code, id) =>
    id.endsWith('.ts') && /import\.meta\.(url|dirname)/.test(code)
      ? code
          .replaceAll('import.meta.url', JSON.stringify(pathToFileURL(id).href))
          .replaceAll('import.meta.dirname', JSON.stringify(dirname(id)))
      : undefined,
};

/** Imports a TypeScript file. It is bundled as the command line is, so a benchmark times the code that ships. */
export async function load(file) {
  ensureDependencies();
  const { build } = await import('vite');
  mkdirSync(join(root, '.cache'), { recursive: true });
  const outDir = mkdtempSync(join(root, '.cache', 'run-'));
  process.on('exit', () => rmSync(outDir, { recursive: true, force: true }));
  await build({
    root,
    configFile: false,
    publicDir: false,
    logLevel: 'error',
    plugins: [sourceLocations],
    build: { ssr: true, target: 'node20', outDir, rolldownOptions: { input: { entry: resolve(file) } } },
  });
  return import(pathToFileURL(join(outDir, 'entry.js')));
}
