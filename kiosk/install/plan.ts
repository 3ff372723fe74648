import { chmodSync, copyFileSync, lstatSync, mkdirSync, readdirSync, readlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type Host, orElse } from '../host.ts';
import { BOOT_LINK, TARGET_FILE } from './layout.ts';

/** One change, which can be told before it is made. */
export interface Step {
  readonly says: string;
  run(): void;
}

export interface Machine {
  readonly host: Host;
  /** The folder that stands for `/`. With one, no program is run, since it would act on this machine. */
  readonly root: string | undefined;
}

export const under = ({ root }: Machine, path: string): string => join(root ?? '/', path);

/** True for a link that points nowhere, too. */
export const isThere = (path: string): boolean => orElse(() => Boolean(lstatSync(path)), false);

export const bootsIntoGame = (machine: Machine): boolean =>
  orElse(() => readlinkSync(under(machine, BOOT_LINK)), '') === TARGET_FILE;

/** A step that runs a program on the real machine, and no step at all under `--root`. */
export function commandStep({ host, root }: Machine, says: string, command: string[]): Step[] {
  const run = () => {
    if (!host.run(command)) throw new Error(`"${command.join(' ')}" failed`);
  };
  return root === undefined ? [{ says: `${says} (${command.join(' ')})`, run }] : [];
}

/** Copies a file or a folder so that everyone can read it, whatever its own modes. */
export function copyReadable(from: string, to: string, mode = 0o644): void {
  mkdirSync(dirname(to), { recursive: true });
  if (lstatSync(from).isDirectory()) {
    for (const name of readdirSync(from)) copyReadable(join(from, name), join(to, name));
  } else {
    copyFileSync(from, to);
    chmodSync(to, mode);
  }
}

/** Prints every change, asks, and only then makes them. Resolves to whether they were made. */
export async function carryOut(steps: Step[], host: Host, how: { dryRun: boolean; ask: boolean }): Promise<boolean> {
  console.log(`This ${how.dryRun ? 'would' : 'will'}:\n${steps.map(({ says }) => `  - ${says}`).join('\n')}`);
  if (how.dryRun) return false;
  if (how.ask && !(await host.confirm('Go ahead?'))) {
    throw new Error('nothing was changed. Answer y on a terminal, or pass --yes');
  }
  // Under root's strictest umask, the cabinet's user could read none of it.
  const umask = process.umask(0o022);
  try {
    for (const step of steps) step.run();
  } finally {
    process.umask(umask);
  }
  return true;
}
