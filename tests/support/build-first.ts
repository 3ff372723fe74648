import { execFileSync } from 'node:child_process';

/** Browser tests and soaks run the built game, so bring it up to date, also when vitest is started directly. */
export default function buildFirst() {
  const script =
    "const { buildFor } = await import('./scripts/build.js'); await buildFor(['play']); await buildFor(['edit']);";
  execFileSync(process.execPath, ['--input-type=module', '--eval', script], { stdio: 'inherit' });
}
