import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { onTestFinished, vi } from 'vitest';

export const PILEUP = fileURLToPath(new URL('../../bin/pileup.js', import.meta.url));

/** Polls until `check` returns something truthy without throwing. The limit only keeps a broken run from hanging. */
export const eventually = (check, timeout = 120_000) =>
  vi.waitFor(
    async () => {
      const result = await check();
      if (!result) throw new Error(`never came true: ${check}`);
      return result;
    },
    { timeout, interval: 25 },
  );

/** Starts a program that is ended with the test. `output` gathers all that it prints. */
export function background([program, ...args], options = {}) {
  const child = spawn(program, args, { stdio: ['ignore', 'pipe', 'pipe'], ...options });
  const running = { child, output: '', exited: once(child, 'exit') };
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (chunk) => {
      running.output += chunk;
    });
  }
  onTestFinished(async ({ task }) => {
    if (task.result?.state === 'fail') console.error(running.output);
    child.kill();
    await running.exited;
  });
  return running;
}

/** Starts the real `pileup play` on a free port, and resolves once it has printed its address. */
export async function startPlay(args, { bin = PILEUP, env = {} } = {}) {
  const running = background([process.execPath, bin, 'play', '--port', '0', ...args], {
    env: { ...process.env, ...env },
  });
  const address = () => running.output.match(/^http:\S+$/m)?.[0];
  await eventually(() => address() || running.child.exitCode !== null);
  if (!address()) throw new Error(running.output);
  return Object.assign(running, { url: address() });
}
