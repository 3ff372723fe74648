import { MAX_PADS } from './actions.ts';
import type { SavedSeat } from './bindings.ts';
import type { Pad } from './pad.ts';

const SEATS = Array.from({ length: MAX_PADS }, (_, seat) => seat);

/** How many pads identical to this one are in lower slots. */
export const twinOf = (pad: Pad, all: readonly Pad[]): number =>
  all.filter((other) => other.id === pad.id && other.slot < pad.slot).length;

/** Which pad is which controller. A seated pad never moves because another comes or goes. */
export class Seating {
  readonly pads: (Pad | null)[] = SEATS.map(() => null);
  /** The pad that last left each seat. */
  readonly #left: (Pad | null)[] = SEATS.map(() => null);

  seatOf(pad: Pad): number | null {
    const seat = this.pads.indexOf(pad);
    return seat < 0 ? null : seat;
  }

  leave(seat: number): void {
    this.#left[seat] = this.pads[seat];
    this.pads[seat] = null;
  }

  /** Seats the newcomers, those with the best claim first. `all` is every device that is plugged in. */
  admit(newcomers: readonly Pad[], all: readonly Pad[], saved: readonly SavedSeat[]): void {
    const savedAt = (seat: number) => saved.find((entry) => entry.seat === seat);
    const claims: ((pad: Pad, seat: number) => boolean)[] = [
      (pad, seat) => this.#left[seat]?.id === pad.id && this.#left[seat].slot === pad.slot,
      (pad, seat) => this.#left[seat]?.id === pad.id,
      (pad, seat) => savedAt(seat)?.id === pad.id && savedAt(seat)?.twin === twinOf(pad, all),
      (pad, seat) => savedAt(seat)?.id === pad.id,
      (_, seat) => !savedAt(seat),
      () => true,
    ];
    for (const claim of claims) {
      for (const pad of newcomers.filter((newcomer) => this.seatOf(newcomer) === null)) {
        const seat = SEATS.find((free) => !this.pads[free] && claim(pad, free));
        if (seat !== undefined) this.pads[seat] = pad;
      }
    }
  }
}
