export type Remedy = 'new-device' | 'reload' | 'restart-browser';

/** Failures count against each other for this long. */
const MEMORY_MS = 120_000;
/** New devices that may be tried within that time. */
const NEW_DEVICES = 3;

/** When the page last reloaded itself. It must outlive a reload, and not the browser. */
export interface ReloadNote {
  read(): number | undefined;
  write(time: number): void;
}

/** The history entry does that, even where the browser denies storage. */
const HISTORY_NOTE: ReloadNote = {
  read: () => history.state?.reloadedAt,
  write: (reloadedAt) => history.replaceState({ reloadedAt }, ''),
};

/** Picks the mildest remedy that has not just failed: a new device, then a reload, then a new browser. */
export class Recovery {
  readonly #note: ReloadNote;
  #failures: number[] = [];

  constructor(note = HISTORY_NOTE) {
    this.#note = note;
  }

  /** Whether a remedy is being tried. If none is, a missing adapter is just a machine without one. */
  recovering(now: number): boolean {
    return this.#failures.length > 0 || this.#reloadedRecently(now);
  }

  /** `wasPlaying` is false if the failure came while a device was being opened. */
  remedy(wasPlaying: boolean, now: number): Remedy {
    this.#failures = [...this.#failures.filter((time) => now - time < MEMORY_MS), now];
    if (wasPlaying && this.#failures.length <= NEW_DEVICES) return 'new-device';
    if (this.#reloadedRecently(now)) return 'restart-browser';
    this.#note.write(now);
    return 'reload';
  }

  #reloadedRecently(now: number): boolean {
    return now - (this.#note.read() ?? -Infinity) < MEMORY_MS;
  }
}
