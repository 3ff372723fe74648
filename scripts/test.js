// `npm test`: the suites in Node and those in Chromium, side by side, since each often waits on one thread.
// With arguments, such as a filter, it is one ordinary vitest run.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { root } from './dependencies.js';

/** Resolves to its exit status and, unless it printed as it went, its output. */
async function vitest(args, stdio) {
  const child = spawn(process.execPath, [join(root, 'node_modules/vitest/vitest.mjs'), 'run', ...args], {
    cwd: root,
    stdio,
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr])
    stream?.on('data', (chunk) => {
      output += chunk;
    });
  const [status] = await once(child, 'close');
  return { status: status ?? 1, output };
}

const args = process.argv.slice(2);
const [inNode, inBrowser] = [
  ['--project', 'all'],
  ['--project', 'e2e'],
];
const runs = await Promise.all(
  args.length > 0
    ? [vitest([...inNode, ...inBrowser, ...args], 'inherit')]
    : [vitest(inNode, 'inherit'), vitest(inBrowser, 'pipe')],
);
for (const { output } of runs) process.stdout.write(output);
process.exitCode = Math.max(...runs.map(({ status }) => status));
