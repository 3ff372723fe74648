import { clamp } from '../../base/vector.ts';
import { TICKS_PER_SECOND } from '../../physics/settings.ts';

/** A machine's clock is read from the least delayed of so many of its frames. */
const FRAMES_KEPT = 4;
/** For each tick that a machine is ahead of the others' mean it runs this much slower, or faster, up to `most`. */
const TRIM = { gain: 0.008, most: 0.03 };
/** From this lead over the hindmost it slows down in earnest, and at that one it waits. */
const LEAD = { from: 6, to: 20 };

/**
 * Keeps a race's ticks level with the other machines'. One that is silent is taken to run on, so that it holds
 * nobody up. One that cannot keep up sets the pace for all.
 */
export class Pace {
  /** By machine: its tick, less this machine's time in ticks. */
  readonly #offsets = new Map<number, number[]>();

  /** A machine took `tick` at the time `at`, in milliseconds on this one's clock. */
  hear(machine: number, tick: number, at: number): void {
    const earlier = this.#offsets.get(machine) ?? [];
    this.#offsets.set(machine, [...earlier.slice(1 - FRAMES_KEPT), tick - (at * TICKS_PER_SECOND) / 1000]);
  }

  keep(machines: readonly number[]): void {
    for (const machine of this.#offsets.keys()) if (!machines.includes(machine)) this.#offsets.delete(machine);
  }

  /** The share of real time at which to go on from `tick`. */
  rate(tick: number, now: number): number {
    // On average, half of the time until the next tick has passed.
    const own = tick + 0.5 - (now * TICKS_PER_SECOND) / 1000;
    const leads = [...this.#offsets.values()].map((offsets) => own - Math.max(...offsets));
    if (leads.length === 0) return 1;
    const mean = leads.reduce((sum, lead) => sum + lead, 0) / leads.length;
    const braking = clamp((Math.max(...leads) - LEAD.from) / (LEAD.to - LEAD.from), 0, 1);
    return (1 - clamp(mean * TRIM.gain, -TRIM.most, TRIM.most)) * (1 - braking);
  }
}
