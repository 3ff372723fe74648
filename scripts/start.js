// `npm start`: gets a fresh clone ready, then runs `pileup play`.
import { join } from 'node:path';
import { root } from './dependencies.js';
import { load } from './load.js';

if (!process.argv.some((option) => /^(--no-browser|--browser|--help|-h$)/.test(option))) {
  // Without a browser the game is still served, so a refusal is not the end.
  await (await load(join(root, 'kiosk/prerequisites.ts'))).ensurePrerequisites('play');
}
process.argv.splice(2, 0, 'play');
await import('../bin/pileup.js');
