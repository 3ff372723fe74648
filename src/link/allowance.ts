/** A token bucket. Times are in milliseconds. */
export class Allowance {
  #left: number;
  #at: number;

  constructor(
    private readonly perSecond: number,
    private readonly most: number,
    now: number,
  ) {
    this.#left = most;
    this.#at = now;
  }

  left(now: number): number {
    return Math.min(this.#left + ((now - this.#at) / 1000) * this.perSecond, this.most);
  }

  /** Returns false, and takes nothing, if there is not that much. */
  spend(amount: number, now: number): boolean {
    const left = this.left(now);
    if (amount > left) return false;
    [this.#left, this.#at] = [left - amount, now];
    return true;
  }
}
