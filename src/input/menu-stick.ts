import { DIRECTIONS, type Direction } from './bindings.ts';
import { INPUT, TICKS_A_SECOND } from './settings.ts';

/** Turns four directions into menu steps: one for a push, more while it is held, and never two ways at once. */
export class MenuStick {
  #held: Direction | null = null;
  #pushed: Direction | null = null;
  /** A repeat waits for both the ticks and the clock, so neither a stalled game nor a sped-up one runs away. */
  #ticksLeft = 0;
  #notBefore = 0;

  /** `down` are the controls held now, and `fresh` those among them that were not at the last reading. */
  read(down: ReadonlySet<string>, fresh: ReadonlySet<string>, levels: Record<Direction, number>): void {
    if (this.#held && down.has(this.#held)) return;
    const [strongest] = DIRECTIONS.filter((way) => down.has(way)).sort((a, b) => levels[b] - levels[a]);
    this.#held = strongest ?? null;
    if (fresh.has(strongest)) this.#pushed = strongest;
    // What is left of a sloppy diagonal is no new push, unless it stays.
    else this.#ticksLeft = INPUT.repeatDelay * TICKS_A_SECOND;
  }

  /** Call once a tick. */
  take(now: number): Direction | null {
    const pushed = this.#pushed;
    this.#pushed = null;
    if (!pushed && (!this.#held || --this.#ticksLeft > 0 || now < this.#notBefore)) return null;
    const wait = pushed ? INPUT.repeatDelay : INPUT.repeatEvery;
    this.#ticksLeft = wait * TICKS_A_SECOND;
    this.#notBefore = now + wait * 1000;
    return pushed ?? this.#held;
  }
}
