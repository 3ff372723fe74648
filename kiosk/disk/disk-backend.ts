import { createReadStream, existsSync } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { asideName, backupOf, MAX_FILE_BYTES } from '../../src/storage/backend.ts';
import { userTrackPaths } from '../data-folder.ts';
import { codeOf, keepAs, sweepScratch, syncFolder, unusedName, writeDurably } from './durable.ts';

/** The data folder's side of the page's `StorageBackend`. Its callers have checked every name. */
export class DiskBackend {
  readonly folder: string;
  /** Changes happen one at a time, also when two pages are open. */
  #latest: Promise<unknown>;

  constructor(folder: string) {
    this.folder = folder;
    // An empty `tracks` shows where tracks go. On a read-only disk the first save reports the problem.
    this.#latest = Promise.allSettled([
      mkdir(join(folder, 'tracks'), { recursive: true }),
      ...['', 'ghosts', 'exports'].map((inner) => sweepScratch(join(folder, inner))),
    ]);
  }

  /** At most one byte over the limit, which is enough for the page to refuse the file. */
  read(file: string): Promise<Uint8Array | undefined> {
    return buffer(createReadStream(resolve(this.folder, file), { end: MAX_FILE_BYTES })).catch((error: unknown) => {
      if (codeOf(error) === 'ENOENT') return undefined;
      throw error;
    });
  }

  write(file: string, bytes: Uint8Array): Promise<void> {
    const path = join(this.folder, file);
    return this.#inTurn(() => writeDurably(path, bytes, backupOf(path)));
  }

  backUp(file: string): Promise<void> {
    return this.#inTurn(async () => {
      const bytes = await this.read(file);
      if (bytes) await writeDurably(backupOf(join(this.folder, file)), bytes);
    });
  }

  keepAside(file: string): Promise<void> {
    const path = join(this.folder, file);
    return this.#inTurn(async () => {
      let attempt = 1;
      while (existsSync(asideName(path, attempt))) attempt++;
      if (existsSync(path)) await keepAs(path, asideName(path, attempt));
    });
  }

  remove(file: string): Promise<void> {
    const path = join(this.folder, file);
    return this.#inTurn(async () => {
      // The copy goes first: left on its own, it would be loaded in the file's place.
      await rm(backupOf(path), { force: true });
      await rm(path, { force: true });
      if (existsSync(dirname(path))) await syncFolder(dirname(path));
    });
  }

  trackNames(): string[] {
    return userTrackPaths(this.folder).map((path) => basename(path));
  }

  /** Never replaces an earlier export. Resolves to the new file's path. */
  saveExport(file: string, bytes: Uint8Array): Promise<string> {
    return this.#inTurn(async () => {
      const path = unusedName(join(this.folder, 'exports', file));
      await writeDurably(path, bytes);
      return path;
    });
  }

  /** Resolves once every change asked for so far is on disk. */
  async settled(): Promise<void> {
    await this.#latest;
  }

  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const done = this.#latest.then(work);
    this.#latest = done.catch(() => {});
    return done;
  }
}
