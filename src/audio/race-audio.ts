import { ROULETTE_TICKS } from '../arcade/timing.ts';
import { clamp } from '../base/vector.ts';
import type { RaceView } from '../race/view.ts';
import { shotsOf } from './cue-sounds.ts';
import { Ears } from './ears.ts';
import { Impacts } from './impacts.ts';
import { KartVoices } from './kart-voices.ts';
import { RACE_SOUNDS } from './race-sounds.ts';
import { Shots } from './shots.ts';

const CHANNELS = 20;
const ROULETTE_RATES = [1, 1.26, 1.5, 1.26];

/** Everything that is heard of a race but its music. */
export class RaceAudio {
  readonly #shots: Shots;
  readonly #voices: KartVoices;
  readonly #impacts: Impacts;
  /** By kart: whether its roulette was turning, and the tick of its next warning beep. */
  readonly #spinning: boolean[] = [];
  readonly #nextWarning: number[] = [];

  constructor(context: BaseAudioContext, to: AudioNode) {
    this.#shots = new Shots(context, to, CHANNELS);
    this.#voices = new KartVoices(context, to);
    this.#impacts = new Impacts(context, to, this.#shots);
  }

  /** Once a frame. */
  update(race: RaceView | null, now: number): void {
    if (race?.racers.length) this.#voices.update(race, new Ears(race), now);
    else this.#voices.mute(now);
    this.#impacts.update(now);
  }

  /** Once a tick. */
  hear(race: RaceView, now: number): void {
    const ears = new Ears(race);
    if (ears.listeners.length === 0) return;
    const impacts = race.cues.filter((cue) => cue.type === 'impact');
    this.#impacts.hear(impacts, ears, now);
    for (const cue of race.cues) {
      if (cue.type !== 'impact') for (const shot of shotsOf(cue, race, ears)) this.#shots.play(shot.sound, shot);
    }
    for (const { kart, items } of ears.listeners) {
      const pan = ears.own(kart)?.pan;
      const step = race.tick / ROULETTE_TICKS;
      const spinning = items.roulette > 0;
      if (spinning && step % 1 === 0) this.#shots.play(RACE_SOUNDS.roulette, { pan, rate: ROULETTE_RATES[step % 4] });
      if (!spinning && this.#spinning[kart] && items.inventory) this.#shots.play(RACE_SOUNDS.drawn, { pan });
      this.#spinning[kart] = spinning;
      // The beeps quicken as the threat closes in.
      const { warning } = items.effects;
      if (!warning) this.#nextWarning[kart] = race.tick + 20;
      else if (race.tick >= this.#nextWarning[kart]) {
        this.#nextWarning[kart] = race.tick + clamp(warning.distance / 2, 9, 36);
        this.#shots.play(RACE_SOUNDS.warn, { pan, gain: 0.8 });
      }
    }
  }
}
