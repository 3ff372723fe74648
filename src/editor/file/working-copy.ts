import { TextHistory } from './history.ts';
import type { FileState } from './protocol.ts';

/** Edits that were never saved, and the revision of the file that they were made to. */
export interface UnsavedEdits {
  readonly text: string;
  readonly revision: string;
}

/** The text being edited, beside the file on disk. Whichever of the two gives way stays in the history. */
export class WorkingCopy {
  readonly history: TextHistory;
  /** The file that the edits were made to. */
  base: FileState;
  /** The file as it is now, if it has changed under unsaved edits. */
  conflict: FileState | null = null;
  readonly #starter: string;

  constructor(file: FileState, starter: string, left?: UnsavedEdits) {
    this.base = file;
    this.#starter = starter;
    this.history = new TextHistory(file.text ?? starter);
    if (!left) return;
    this.history.record(left.text);
    if (left.revision !== file.revision) this.base = { path: file.path, revision: left.revision, text: null };
    this.notice(file);
  }

  get text(): string {
    return this.history.text;
  }

  get saved(): boolean {
    return this.text === this.base.text;
  }

  /** What closing the page would lose. */
  get unsavedEdits(): UnsavedEdits | undefined {
    const { text, base } = this;
    return text === (base.text ?? this.#starter) ? undefined : { text, revision: base.revision };
  }

  /** Takes in the file as it is now. With nothing unsaved, the text follows it. */
  notice(file: FileState): void {
    this.conflict = null;
    if (file.revision === this.base.revision) return;
    const deleted = file.text === null && !file.problem;
    // A text editor may save in several steps, which are one step back.
    if (file.text !== null && !this.unsavedEdits) this.history.record(file.text, 'disk');
    if (deleted || file.text === this.text) this.base = file;
    else this.conflict = file;
  }

  /** Ends a conflict. Undo then leads to the text that was not chosen. */
  resolve(winner: 'file' | 'editor'): void {
    const { conflict, text } = this;
    if (!conflict) return;
    this.history.record(conflict.text ?? text);
    if (winner === 'editor') this.history.record(text);
    [this.base, this.conflict] = [conflict, null];
  }
}
