import { COIN } from './settings.ts';

/** Turns the level of one coin or service switch into pulses. */
export class CoinSwitch {
  #closed = false;
  #stuck = false;
  /** It was closed when first seen, so only its opening in time tells a coin from a jam. */
  #onTrial = false;
  #closedAt = -Infinity;
  #openedAt = -Infinity;

  get stuck(): boolean {
    return this.#stuck;
  }

  /**
   * Whether this reading is a pulse to count. `found` marks a reading whose start was not seen, such as a pad's first:
   * counting that at once would give a jammed switch a credit at every restart.
   */
  read(closed: boolean, now: number, found = false): boolean {
    if (closed && this.#closed && now - this.#closedAt > COIN.stuck) this.#stuck = true;
    if (!this.#closed && now - this.#openedAt > COIN.recovery) this.#stuck = false;
    if (closed === this.#closed) return false;
    this.#closed = closed;
    if (!closed) {
      this.#openedAt = now;
      const passed = this.#onTrial && !this.#stuck;
      this.#onTrial = false;
      return passed;
    }
    const bounced = now - this.#openedAt < COIN.gap || now - this.#closedAt < COIN.period;
    if (bounced || this.#stuck) return false;
    this.#closedAt = now;
    this.#onTrial = found;
    return !found;
  }

  /** Its device has gone, which is no opening of the switch. */
  forget(now: number): void {
    this.#onTrial = false;
    this.read(false, now);
  }
}
