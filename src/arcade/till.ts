import type { Store } from '../storage/store.ts';
import { type AuditName, type Audits, emptyAudits } from './audits.ts';
import { AUDITS_FORMAT, CREDITS_FORMAT } from './formats.ts';

/**
 * Credits and the audits that account for them. Each change is saved at once. Until the audits are reset,
 * credits = coins + serviceCredits + creditsRefunded - creditsSpent - creditsCleared.
 */
export class Till {
  readonly #store: Store;
  #credits = 0;
  #staked = 0;
  #audits = emptyAudits();

  private constructor(store: Store) {
    this.#store = store;
  }

  /** Refunds the game that was in progress when the cabinet last stopped. */
  static async open(store: Store): Promise<Till> {
    const till = new Till(store);
    const [saved, audits] = await Promise.all([
      store.load('credits', CREDITS_FORMAT),
      store.load('audits', AUDITS_FORMAT),
    ]);
    till.#credits = saved?.credits ?? 0;
    till.#staked = saved?.staked ?? 0;
    till.#audits = audits ?? till.#audits;
    till.refund();
    return till;
  }

  get credits(): number {
    return this.#credits;
  }

  get audits(): Readonly<Audits> {
    return this.#audits;
  }

  insert(kind: 'coins' | 'serviceCredits', count: number): void {
    this.#move(kind, count, 0);
  }

  /** Takes the price if there is enough, and holds it as a stake until `settle` or `refund`. */
  pay(price: number): boolean {
    if (price > this.#credits) return false;
    this.#move('creditsSpent', -price, price);
    return true;
  }

  /** Gives back part of the stake, or all of it. */
  refund(amount = this.#staked): void {
    const due = Math.min(amount, this.#staked);
    this.#move('creditsRefunded', due, -due);
  }

  /** The game that was paid for has been had. */
  settle(): void {
    if (this.#staked === 0) return;
    this.#staked = 0;
    this.#saveCredits();
  }

  clearCredits(): void {
    this.#move('creditsCleared', -this.#credits, 0);
  }

  count(name: AuditName, amount = 1): void {
    if (amount > 0) this.#saveAudits({ ...this.#audits, [name]: this.#audits[name] + amount });
  }

  resetAudits(): void {
    this.#saveAudits(emptyAudits());
  }

  #move(audit: AuditName, credits: number, staked: number): void {
    if (credits === 0) return;
    this.#credits += credits;
    this.#staked += staked;
    this.#saveCredits();
    this.count(audit, Math.abs(credits));
  }

  #saveCredits(): void {
    this.#store.save('credits', CREDITS_FORMAT, { credits: this.#credits, staked: this.#staked });
  }

  #saveAudits(audits: Audits): void {
    this.#audits = audits;
    this.#store.save('audits', AUDITS_FORMAT, audits);
  }
}
