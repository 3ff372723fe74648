import { Random } from '../base/random.ts';
import { clamp } from '../base/vector.ts';
import type { Cue } from '../race/cues.ts';
import type { Ears } from './ears.ts';
import { rattleLoop } from './loops.ts';
import { Outlet } from './outlet.ts';
import { KNOCKS } from './race-sounds.ts';
import type { Shots } from './shots.ts';

type Impact = Extract<Cue, { type: 'impact' }>;

/** Metres a second at which a knock is at its loudest. */
const HARDEST = 14;
/** Seconds between knocks that are heard one by one. */
const SPACING = 0.06;
/** Seconds in which the rattle dies to a third, and the sum of knocks at which it is at half its level. */
const RATTLE = { decay: 0.25, half: 8, level: 0.75 };

/** Plays a listener's own knocks and the loudest of the others, and merges the rest into a rattle. */
export class Impacts {
  readonly #shots: Shots;
  readonly #rattle: Outlet;
  readonly #random = new Random(3);
  #energy = 0;
  #energyAt = 0;
  #pan = 0;
  #knockedAt = -1;

  constructor(context: BaseAudioContext, to: AudioNode, shots: Shots) {
    this.#shots = shots;
    this.#rattle = new Outlet(context, to);
    rattleLoop(context).connect(this.#rattle.node);
  }

  /** One tick's impacts. */
  hear(impacts: readonly Impact[], ears: Ears, now: number): void {
    this.#decay(now);
    let loudest = { gain: 0, pan: 0, tag: '' };
    for (const { kart, tag, speed, point } of impacts) {
      const force = clamp(speed / HARDEST, 0, 1) || 0;
      const own = ears.own(kart);
      if (own) {
        const shunt = tag === 'body' && own.by.state.touching.length > 0;
        this.#knock(shunt ? 'shunt' : tag, force * (tag === 'body' && !shunt ? 0.5 : 0.9), own.pan);
        continue;
      }
      const heard = ears.at(point);
      const gain = force * heard.gain || 0;
      this.#energy += gain;
      if (gain > 0) this.#pan += ((heard.pan - this.#pan) * gain) / this.#energy;
      if (gain > loudest.gain) loudest = { gain, pan: heard.pan, tag };
    }
    if (loudest.gain === 0 || now - this.#knockedAt < SPACING) return;
    this.#knockedAt = now;
    this.#energy = Math.max(0, this.#energy - loudest.gain);
    this.#knock(loudest.tag, loudest.gain * 0.55, loudest.pan);
  }

  update(now: number): void {
    this.#decay(now);
    const level = (RATTLE.level * this.#energy) / (this.#energy + RATTLE.half);
    this.#rattle.set(level < 0.005 ? 0 : level, this.#pan, now);
  }

  #decay(now: number): void {
    this.#energy *= Math.exp((this.#energyAt - now) / RATTLE.decay);
    this.#energyAt = now;
  }

  #knock(tag: string, gain: number, pan: number): void {
    this.#shots.play(KNOCKS[tag] ?? KNOCKS.asphalt, { gain, pan, rate: this.#random.between(0.85, 1.2) });
  }
}
