import type { AdapterReport } from '../server/routes.ts';
import type { BrowserWindow, Graphics } from './flags.ts';

export type Attempt = Pick<BrowserWindow, 'graphics' | 'size'>;

/** Finds the flags that give a full screen and the best adapter, from what each new browser reports. */
export class FlagSearch {
  readonly #graphics: readonly Graphics[];
  #choice = 0;
  #size: string | undefined;

  /** `graphics` holds the ways to get an adapter, best first. */
  constructor(graphics: readonly Graphics[]) {
    this.#graphics = graphics;
  }

  get attempt(): Attempt {
    return { graphics: this.#graphics[this.#choice], size: this.#size };
  }

  /** Why the next attempt would be better than the browser that reports, if it would. */
  objection({ kind, unfilled }: AdapterReport): string | undefined {
    const resize = unfilled !== undefined && this.#size === undefined;
    this.#size ??= unfilled;
    if (kind !== 'hardware' && this.moveOn()) return 'these flags give no hardware adapter';
    return resize ? 'no window manager made the window full screen' : undefined;
  }

  /** Goes on to the next way, and returns whether there was one. */
  moveOn(): boolean {
    if (this.#choice === this.#graphics.length - 1) return false;
    this.#choice++;
    return true;
  }

  startOver(): void {
    this.#choice = 0;
  }
}
