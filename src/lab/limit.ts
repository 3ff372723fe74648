/** The fewest items that the lab runs. */
export const MIN_ITEMS = 100;
/** The count grows by this factor until the budget is missed. Then the gap is halved until it is this narrow. */
const RAMP = 4;
const PRECISION = 1.15;
/** A display's clock is not exact: 60 a second may measure 16.9 ms. */
const TOLERANCE = 1.05;
/** A trial lasts at least this many frames and milliseconds, unless it is plainly too slow. */
const TRIAL = { frames: 8, ms: 1000, hopelessFrames: 3, hopeless: 2 };
const UPLOAD_FRAMES = 4;

export interface Trial {
  items: number;
  /** The mean time of a frame with one step in it. */
  frameMs: number;
  met: boolean;
}

/** Finds the most items at which a step and a frame together keep within a budget. */
export class LimitSearch {
  readonly trials: Trial[] = [];
  /** The count to try; null when the search is over. */
  items: number | null;
  #taken = 0;
  #frames = 0;
  #began = 0;

  /** `warmUp` frames of each trial count only against one that is plainly too slow. */
  constructor(
    readonly budgetMs: number,
    readonly most: number,
    private readonly warmUp: number,
  ) {
    this.items = Math.min(MIN_ITEMS, most);
  }

  /** The most items that met the budget; 0 if none did. */
  get limit(): number {
    return Math.max(0, ...this.trials.filter(({ met }) => met).map(({ items }) => items));
  }

  /** Call at each step with the current count. True when that count's trial has ended. */
  stepped(now: number): boolean {
    if (this.items === null) return false;
    const taken = this.#taken++;
    // The clock starts once the scene is uploaded, and again once it has warmed up.
    if (taken <= Math.min(UPLOAD_FRAMES, this.warmUp) || taken === this.warmUp) {
      this.#began = now;
      this.#frames = 0;
      return false;
    }
    const elapsed = now - this.#began;
    const frameMs = elapsed / ++this.#frames;
    const hopeless = this.#frames >= TRIAL.hopelessFrames && frameMs > TRIAL.hopeless * this.budgetMs;
    const measured = taken > this.warmUp && this.#frames >= TRIAL.frames;
    if (elapsed < TRIAL.ms || !(hopeless || measured)) return false;
    this.trials.push({ items: this.items, frameMs, met: frameMs <= this.budgetMs * TOLERANCE });
    this.items = this.#next();
    this.#taken = 0;
    return true;
  }

  /** The result as JSON, with what it was found on. */
  toFile(setting: { adapter: string; backend: string; scene: string; karts: number }): string {
    const { budgetMs, limit, most, trials } = this;
    const result = { version: 1, ...setting, budgetMs, limit, filledAdapter: limit === most, trials };
    return `${JSON.stringify(result, null, 2)}\n`;
  }

  #next(): number | null {
    const { limit, most } = this;
    const missed = Math.min(...this.trials.filter(({ met }) => !met).map(({ items }) => items));
    if (limit === 0 || limit === most || missed / limit <= PRECISION) return null;
    if (!Number.isFinite(missed)) return Math.min(limit * RAMP, most);
    return Number(Math.sqrt(limit * missed).toPrecision(2));
  }
}
