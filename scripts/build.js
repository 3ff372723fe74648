import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ensureDependencies, root } from './dependencies.js';

const SOURCES = ['src', 'kiosk', 'public', 'index.html', 'vite.config.ts', 'package.json', 'package-lock.json'];
const dist = join(root, 'dist');
/** A lock this old was left by a build that was killed. */
const ABANDONED_MS = 60_000;

async function viteBuild(mode) {
  // Under the caller's own setting, such as vitest's, Vite would bundle the libraries' development builds.
  process.env.NODE_ENV = 'production';
  await (await import('vite')).build({ configFile: join(root, 'vite.config.ts'), mode, logLevel: 'error' });
}

function buildTypes() {
  rmSync(join(dist, 'types'), { recursive: true, force: true });
  const tsc = join(root, 'node_modules/typescript/bin/tsc');
  execFileSync(process.execPath, [tsc, '-p', join(root, 'tsconfig.types.json')], { stdio: ['ignore', 2, 2] });
}

const BUILDERS = {
  node: () => viteBuild('node'),
  site: () => viteBuild('production'),
  editor: () => viteBuild('editor'),
  types: buildTypes,
};

function newest(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  const inside = stats?.isDirectory() ? readdirSync(path).map((name) => newest(join(path, name))) : [];
  return Math.max(stats?.mtimeMs ?? 0, ...inside);
}

/** Commands that start together would otherwise empty each other's output. */
async function locked(work) {
  const lock = join(dist, '.building');
  while (!mkdirSync(lock, { recursive: true })) {
    if (Date.now() - newest(lock) > ABANDONED_MS) rmSync(lock, { recursive: true, force: true });
    await sleep(100);
  }
  try {
    await work();
  } finally {
    rmSync(lock, { recursive: true, force: true });
  }
}

/** Builds one folder of `dist` unless it is newer than every source. */
async function buildIfStale(target) {
  const stamp = join(dist, `.${target}-built`);
  const changed = Math.max(...SOURCES.map((source) => newest(join(root, source))));
  const fresh = () => existsSync(join(dist, target)) && newest(stamp) > changed;
  if (fresh()) return;
  ensureDependencies();
  await locked(async () => {
    if (fresh()) return;
    const started = new Date();
    await BUILDERS[target]();
    writeFileSync(stamp, '');
    utimesSync(stamp, started, started);
  });
}

export async function buildAll() {
  for (const target of Object.keys(BUILDERS)) await buildIfStale(target);
}

/** Builds what a command line needs. Only the commands that serve or copy the page wait for it. */
export async function buildFor([command = 'play']) {
  await buildIfStale('node');
  if (/^(play|doctor|install|--(?!help).*)$/.test(command)) await buildIfStale('site');
  if (command === 'edit') await buildIfStale('editor');
}
