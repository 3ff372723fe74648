// Writes that survive a power cut at any moment: a file holds either all of its old bytes or all of its new ones.
import { existsSync } from 'node:fs';
import { copyFile, link, mkdir, open, readdir, rename, rm } from 'node:fs/promises';
import { dirname, join, parse } from 'node:path';
import { messageOf } from '../../src/base/errors.ts';

export const codeOf = (error: unknown): string => (error as NodeJS.ErrnoException | undefined)?.code ?? '';

const CAUSES: Record<string, string> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk is full',
  EROFS: 'the disk is read-only',
  EACCES: 'the data folder is read-only',
  EPERM: 'the data folder is read-only',
  ENOTDIR: 'a file is where a folder should be',
  EEXIST: 'a file is where a folder should be',
  EISDIR: 'a folder is where a file should be',
  EIO: 'the disk is failing',
};

/** A disk error in an operator's words, if it is a known one. */
export const diskCause = (error: unknown): string | undefined => CAUSES[codeOf(error)];

/** Why a file of the user's own, which may be anywhere, could not be written. */
export const writeCause = (error: unknown): string =>
  ['EACCES', 'EPERM'].includes(codeOf(error)) ? 'no permission' : (diskCause(error) ?? messageOf(error));

/** Makes a rename, a new name or a deletion in `folder` last. */
export async function syncFolder(folder: string): Promise<void> {
  // Windows cannot open a folder.
  if (process.platform === 'win32') return;
  const handle = await open(folder, 'r');
  try {
    await handle.sync();
  } catch (error) {
    // Some network and virtual file systems cannot sync one.
    if (!['EINVAL', 'ENOTSUP'].includes(codeOf(error))) throw error;
  } finally {
    await handle.close();
  }
}

async function writeSynced(path: string, bytes: Uint8Array): Promise<void> {
  const handle = await open(path, 'w');
  try {
    await handle.writeFile(bytes);
    await handle.sync();
  } finally {
    await handle.close();
  }
}

/** Gives what `path` holds a second name. A hard link needs no room on a full disk, but FAT has none. */
export async function keepAs(path: string, name: string): Promise<void> {
  await link(path, name).catch(() => copyFile(path, name));
  await syncFolder(dirname(name));
}

/** `path`, or if that is taken the first free one of `name-2.ext`, `name-3.ext` and so on. */
export function unusedName(path: string): string {
  const { dir, name, ext } = parse(path);
  let unused = path;
  for (let number = 2; existsSync(unused); number++) unused = join(dir, `${name}-${number}${ext}`);
  return unused;
}

/**
 * Replaces `path`, and `copy` beside it, with these bytes. Both are written in full before either is renamed into
 * place, so a full disk changes neither. Two calls on one path must not overlap.
 */
export async function writeDurably(path: string, bytes: Uint8Array, copy?: string): Promise<void> {
  const folder = dirname(path);
  const created = await mkdir(folder, { recursive: true });
  if (created) await syncFolder(dirname(created));
  const targets = copy ? [path, copy] : [path];
  const scratchOf = (target: string) => `${target}.new-${process.pid}.tmp`;
  try {
    for (const target of targets) await writeSynced(scratchOf(target), bytes);
    for (const target of targets) await rename(scratchOf(target), target);
    await syncFolder(folder);
  } finally {
    await Promise.allSettled(targets.map((target) => rm(scratchOf(target), { force: true })));
  }
}

export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

/** Deletes the scratch files of writes that a power cut or a kill interrupted. Call it before writing. */
export async function sweepScratch(folder: string): Promise<void> {
  for (const name of await readdir(folder).catch(() => [])) {
    const pid = Number(name.match(/\.new-(\d+)\.tmp$/)?.[1]);
    if (pid && (pid === process.pid || !isRunning(pid))) await rm(join(folder, name)).catch(() => {});
  }
}
