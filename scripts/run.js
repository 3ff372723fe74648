// Runs a TypeScript program from bench/ or tools/: node scripts/run.js FILE [ARGUMENT...]
import { load } from './load.js';

const [file] = process.argv.splice(2, 1);
if (!file) {
  console.error('Usage: node scripts/run.js FILE [ARGUMENT...]');
  process.exit(2);
}
await load(file);
