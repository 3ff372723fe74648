import { spawn } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { orElse } from '../host.ts';

/** How long a browser gets to close by itself. */
const GRACE_MS = 2000;
const KEPT_OUTPUT_LENGTH = 4000;

export interface Exit {
  /** It ended by itself, with status 0. */
  readonly clean: boolean;
  readonly cause: string;
}

export interface Browser {
  readonly exited: Promise<Exit>;
  /** Ends the browser and everything that it started, hung or not. */
  stop(): Promise<void>;
}

/** Signals a browser's whole family of processes. */
export function signalFamily(pid: number, signal: 'SIGTERM' | 'SIGKILL'): void {
  if (process.platform !== 'win32') orElse(() => process.kill(-pid, signal), false);
  else spawn('taskkill', ['/pid', `${pid}`, '/t', '/f'], { stdio: 'ignore' }).on('error', () => {});
}

/** Chromium chatters. Only a fatal line, or the last words of one that gave up, explain an exit. */
function lastWords(output: string): string {
  const lines = output.trim().split('\n');
  const line = lines.findLast((candidate) => candidate.includes('FATAL')) ?? lines.at(-1);
  return line ? `: ${line.replace(/^\[.*?\] /, '')}` : '';
}

export function startBrowser(path: string, flags: readonly string[]): Browser {
  // Its own process group, so that its renderers and GPU process can be ended with it.
  const child = spawn(path, flags, { detached: process.platform !== 'win32', stdio: ['ignore', 'ignore', 'pipe'] });
  let output = '';
  child.stderr?.on('data', (chunk: Buffer) => {
    output = (output + chunk).slice(-KEPT_OUTPUT_LENGTH);
  });
  const exited = new Promise<Exit>((resolve) => {
    child.on('error', ({ message }) => resolve({ clean: false, cause: `the browser did not start: ${message}` }));
    child.on('exit', (status, signal) => {
      const how = signal ? `was ended by ${signal}` : `exited with status ${status}`;
      const explained = status !== 0 && signal !== 'SIGKILL';
      resolve({ clean: status === 0, cause: `the browser ${how}${explained ? lastWords(output) : ''}` });
    });
  });
  return {
    exited,
    async stop() {
      for (const signal of ['SIGTERM', 'SIGKILL'] as const) {
        // Windows has no groups, so once the browser has gone its id may be another program's.
        if (child.pid && (process.platform !== 'win32' || child.exitCode === null)) signalFamily(child.pid, signal);
        await Promise.race([exited, sleep(GRACE_MS, undefined, { ref: false })]);
      }
      child.stderr?.destroy();
    },
  };
}
