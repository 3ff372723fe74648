// The one step that must work before anything is installed, so it uses nothing but Node.
import { spawnSync } from 'node:child_process';
import { existsSync, lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

const readJson = (...path) => JSON.parse(readFileSync(join(root, ...path), 'utf8'));

function upToDate() {
  const { packages } = readJson('package-lock.json');
  return Object.keys({ ...packages[''].dependencies, ...packages[''].devDependencies }).every((name) => {
    const folder = `node_modules/${name}`;
    if (!existsSync(join(root, folder, 'package.json'))) return false;
    return readJson(folder, 'package.json').version === packages[folder].version;
  });
}

function requireNode() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  const [needMajor, needMinor] = readJson('package.json').engines.node.match(/\d+/g).map(Number);
  if (major > needMajor || (major === needMajor && minor >= needMinor)) return;
  console.error(`Pileup needs Node ${needMajor}.${needMinor} or later, and this is ${process.version}.`);
  process.exit(1);
}

/** Runs `npm ci` unless what the lock file names is installed. */
export function ensureDependencies() {
  requireNode();
  // A linked node_modules belongs to another checkout, and `npm ci` would empty it.
  const linked = lstatSync(join(root, 'node_modules'), { throwIfNoEntry: false })?.isSymbolicLink();
  if (linked || upToDate()) return;
  console.error('Installing dependencies...');
  // The flags undo what an outer `npm install --global`, `--omit=dev` or `npm pack --dry-run` leaves in the environment.
  const flags = '--include=dev --global=false --location=project --dry-run=false --prefix=. --no-audit --no-fund';
  const env = { ...process.env, PILEUP_INSTALLING: '1' };
  const { status } = spawnSync(`npm ci ${flags}`, { cwd: root, shell: true, stdio: ['ignore', 2, 2], env });
  if (status !== 0) process.exit(status ?? 1);
}
