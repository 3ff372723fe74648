import { messageOf } from '../../base/errors.ts';
import type { StorageBackend } from '../../storage/backend.ts';
import type { Call } from '../../storage/server-backend.ts';
import type { Assignment, FileState, SaveRequest } from './protocol.ts';
import { type UnsavedEdits, WorkingCopy } from './working-copy.ts';

const STOPPED = 'pileup edit does not answer. Start it again on this file, and go on here';

const stashOf = (path: string) => `unsaved/${path}`;

/** Keeps a working copy in step with its file, and its unsaved edits in the browser's storage. */
export class Keeper {
  /** Why the file cannot be reached, or else why the last save failed. */
  problem: string | undefined;
  /** Looks and saves take turns, so that an old look never follows a newer save. */
  #latest = Promise.resolve();
  #stashed: string;

  private constructor(
    readonly assignment: Assignment,
    readonly copy: WorkingCopy,
    private readonly call: Call,
    private readonly storage: StorageBackend,
  ) {
    this.#stashed = JSON.stringify(copy.unsavedEdits ?? null);
  }

  static async open(call: Call, storage: StorageBackend): Promise<Keeper> {
    const assignment: Assignment = await (await call('GET', 'assignment'))?.json();
    // A browser may withhold its storage. It still asks before unsaved edits are closed.
    const stash = await storage.read(stashOf(assignment.file.path)).catch(() => undefined);
    const left: UnsavedEdits | undefined = stash && JSON.parse(new TextDecoder().decode(stash));
    return new Keeper(assignment, new WorkingCopy(assignment.file, assignment.starter, left), call, storage);
  }

  /** Looks at the file, for a change made elsewhere. */
  look(): Promise<void> {
    return this.#inTurn(() => this.#look());
  }

  /** It writes nothing over a change made elsewhere, but leaves a conflict. */
  save(): Promise<void> {
    return this.#inTurn(async () => {
      const { copy } = this;
      const request: SaveRequest = { path: copy.base.path, revision: copy.base.revision, text: copy.text };
      try {
        copy.base = await (await this.call('PUT', 'file', JSON.stringify(request)))?.json();
        [copy.conflict, this.problem] = [null, undefined];
      } catch (error) {
        this.problem = `Not saved: ${messageOf(error)}`;
        await this.#look();
        if (copy.conflict || copy.saved) this.problem = undefined;
      }
    });
  }

  /** Call after a change. It touches the storage only if the unsaved edits differ, since another tab may share it. */
  async stash(): Promise<void> {
    const edits = this.copy.unsavedEdits;
    const json = JSON.stringify(edits ?? null);
    if (json === this.#stashed) return;
    this.#stashed = json;
    const name = stashOf(this.copy.base.path);
    await (edits ? this.storage.write(name, new TextEncoder().encode(json)) : this.storage.remove(name)).catch(
      () => {},
    );
  }

  async #look(): Promise<void> {
    const file: FileState | undefined = await this.call('GET', 'file')
      .then((answer) => answer?.json())
      .catch(() => undefined);
    // By now the port may be another file's.
    if (file?.path !== this.copy.base.path) this.problem = STOPPED;
    else {
      if (this.problem === STOPPED) this.problem = undefined;
      this.copy.notice(file);
    }
  }

  #inTurn(work: () => Promise<void>): Promise<void> {
    this.#latest = this.#latest.then(work);
    return this.#latest;
  }
}
