import { existsSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const SOURCES = ['src', 'kiosk', 'index.html', 'vite.config.ts', 'package.json'];

function newest(path) {
  if (!existsSync(path)) return 0;
  const stats = statSync(path);
  const inside = stats.isDirectory() ? readdirSync(path).map((name) => newest(join(path, name))) : [];
  return Math.max(stats.mtimeMs, ...inside);
}

/** Builds `dist/node` or `dist/site` unless it is newer than every source. */
export async function buildIfStale(target) {
  const stamp = join(root, 'dist', `.${target}-built`);
  if (newest(stamp) > Math.max(...SOURCES.map((source) => newest(join(root, source))))) return;
  const { build } = await import('vite');
  await build({ root, mode: target === 'node' ? 'node' : 'production', logLevel: 'error' });
  writeFileSync(stamp, '');
}
