// Writes that survive a power cut at any moment: a file holds either all of its old bytes or all of its new ones.
import { copyFile, link, mkdir, open, readdir, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';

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

/** Gives what `path` holds a second name, so that `path` itself is never missing. */
async function keepAs(path: string, backup: string, scratch: string): Promise<void> {
  try {
    // FAT has no hard links.
    await link(path, scratch).catch(() => copyFile(path, scratch));
    await rename(scratch, backup);
  } catch (error) {
    if (codeOf(error) !== 'ENOENT') throw error;
  }
}

/** Replaces `path`, keeping its old bytes as `backup`. Two calls on one path must not overlap. */
export async function writeDurably(path: string, bytes: Uint8Array, backup?: string): Promise<void> {
  const folder = dirname(path);
  const created = await mkdir(folder, { recursive: true });
  if (created) await syncFolder(dirname(created));
  const [fresh, old] = ['new', 'old'].map((role) => `${path}.${role}-${process.pid}.tmp`);
  try {
    await writeSynced(fresh, bytes);
    if (backup) await keepAs(path, backup, old);
    await rename(fresh, path);
    await syncFolder(folder);
  } finally {
    await Promise.allSettled([fresh, old].map((scratch) => rm(scratch, { force: true })));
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
    const pid = Number(name.match(/\.(?:new|old)-(\d+)\.tmp$/)?.[1]);
    if (pid && (pid === process.pid || !isRunning(pid))) await rm(join(folder, name)).catch(() => {});
  }
}
