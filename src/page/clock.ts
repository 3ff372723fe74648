import { TICKS_PER_SECOND } from '../physics/settings.ts';

/** Ticks that may be owed. Beyond this the game slows down instead of racing to catch up. */
const MAX_DEBT = 15;
/** While more ticks than this are owed, frames give way to them, down to one frame in `MAX_FRAME_GAP` milliseconds. */
const BEHIND = 6;
const MAX_FRAME_GAP = 100;

/** Says how many ticks are due and when to draw: by the wall clock, or `turbo` ticks to each drawn frame. */
export class TickClock {
  readonly #turbo: number | undefined;
  #debt = 0;
  #rate = 1;
  #now: number | null = null;
  #drawnAt = -Infinity;

  constructor(turbo?: number) {
    this.#turbo = turbo;
  }

  get due(): boolean {
    return this.#debt >= 1;
  }

  /** How far the wall clock is into the next tick, for interpolation. */
  get alpha(): number {
    return this.#turbo ? 1 : Math.min(this.#debt, 1);
  }

  /** Whether to draw, now that every tick that could be taken has been. */
  get wantsFrame(): boolean {
    if (this.#turbo) return !this.due;
    return this.#debt <= BEHIND || (this.#now ?? 0) - this.#drawnAt >= MAX_FRAME_GAP;
  }

  /** `now` is in milliseconds, and `rate` is the share of their usual speed at which ticks come. */
  advance(now: number, rate = 1): void {
    const ticks = ((now - (this.#now ?? now)) * rate * TICKS_PER_SECOND) / 1000;
    this.#rate = rate;
    this.#now = now;
    if (!this.#turbo) this.#debt = Math.min(this.#debt + ticks, MAX_DEBT);
  }

  ticked(): void {
    this.#debt--;
  }

  drew(): void {
    this.#drawnAt = this.#now ?? 0;
    if (this.#turbo) this.#debt = Math.round(this.#turbo * this.#rate);
  }
}
