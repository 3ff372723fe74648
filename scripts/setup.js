// Gets a fresh clone ready: node scripts/setup.js [build] [browser] [soak]. It always installs the dependencies.
import { join } from 'node:path';
import { buildAll } from './build.js';
import { ensureDependencies, root } from './dependencies.js';
import { load } from './load.js';

const wanted = process.argv.slice(2);

// `npm ci` runs this as `prepare`. When this script started that `npm ci`, it does the rest itself.
if (!process.env.PILEUP_INSTALLING) {
  ensureDependencies();
  if (wanted.includes('browser')) {
    const { ensurePrerequisites } = await load(join(root, 'kiosk/prerequisites.ts'));
    if (!(await ensurePrerequisites(wanted.includes('soak') ? 'soak' : 'test'))) process.exit(1);
  }
  if (wanted.includes('build')) await buildAll();
}
