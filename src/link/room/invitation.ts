import type { RoomMember } from './member.ts';

/** Seconds for which challengers are invited, and at most while a machine is still finishing the last linked game. */
export const INVITE_SECONDS = 15;
const REMATCH_SECONDS = 40;

/** The time in which machines can join a party. Times are in milliseconds. */
export class Invitation {
  open = true;
  /** When the first cabinet came. A machine with no window sets no limit, and waits for `#wanted` machines. */
  #since: number | null = null;
  #wanted = Infinity;
  #seconds = INVITE_SECONDS;

  add(wanted: number | null, now: number): void {
    if (wanted === null) this.#since ??= now;
    else this.#wanted = Math.min(this.#wanted, wanted);
  }

  secondsLeft(now: number): number | null {
    if (!this.open) return 0;
    return this.#since === null ? null : Math.max(this.#seconds - (now - this.#since) / 1000, 0);
  }

  /** It ends early once `ready` players would wait for nobody. */
  tick(now: number, size: number, ready: boolean, onlookers: readonly RoomMember[]): void {
    const finishing = onlookers.some(({ status }) => status === 'finishing');
    const nobody = this.#since !== null && ready && onlookers.every(({ status }) => status === 'busy');
    this.#seconds = finishing ? REMATCH_SECONDS : INVITE_SECONDS;
    if (nobody || size >= this.#wanted || this.secondsLeft(now) === 0) this.open = false;
  }
}
