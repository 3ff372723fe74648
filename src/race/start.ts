import { TICKS_PER_SECOND } from '../physics/settings.ts';
import type { DriverActions } from './actions.ts';

export const COUNTDOWN = 3;

/** Seconds of boost for holding on from a press at most `within` seconds before the start. Earlier earns nothing. */
const START_BOOSTS = [
  { within: 0.45, seconds: 1.6 },
  { within: 1.1, seconds: 1 },
];

/** One driver's try for a start boost, with the throttle or the drift button. */
export class Revving {
  #throttle = 0;
  #drift = 0;

  tick({ throttle, drift }: DriverActions): void {
    this.#throttle = throttle > 0.5 ? this.#throttle + 1 : 0;
    this.#drift = drift ? this.#drift + 1 : 0;
  }

  get held(): boolean {
    return this.#throttle + this.#drift > 0;
  }

  /** The seconds of boost that a start at this moment would earn. */
  get boost(): number {
    const inTime = (within: number) =>
      [this.#throttle, this.#drift].some((ticks) => ticks > 0 && ticks <= within * TICKS_PER_SECOND);
    return START_BOOSTS.find(({ within }) => inTime(within))?.seconds ?? 0;
  }
}
