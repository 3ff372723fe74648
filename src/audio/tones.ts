import { Random } from '../base/random.ts';
import type { Sound, Tone } from '../items/art.ts';
import { Filter, RATE, samples, TUNE_EVERY, WAVES } from './dsp.ts';

/** Seconds to full level. Any less clicks. */
const ATTACK = 0.003;
const NOISE_Q = 1.2;

function addTone(out: Float32Array, { wave, from, to = from, at = 0, seconds, gain }: Tone, random: Random): void {
  const start = Math.floor(at * RATE);
  const length = Math.min(samples(seconds), out.length - start);
  const glide = (to / from) ** (1 / length);
  const filter = new Filter(NOISE_Q);
  const shape = wave === 'noise' ? null : WAVES[wave];
  let pitch = from;
  let phase = 0;
  for (let i = 0; i < length; i++, pitch *= glide) {
    const level = gain * Math.min(1, i / (ATTACK * RATE)) * (1 - i / length) ** 2;
    if (shape) {
      out[start + i] += level * shape(phase, pitch / RATE);
      phase = (phase + pitch / RATE) % 1;
      continue;
    }
    if (i % TUNE_EVERY === 0) filter.tune(pitch);
    filter.feed(random.between(-1, 1));
    // A band passes power in proportion to its width. This makes noise as loud at any pitch.
    out[start + i] += level * filter.band * Math.sqrt((0.17 * RATE) / pitch);
  }
}

/** The samples of a sound, at `RATE`. The same sound always gives the same samples, and they stay within ±1. */
export function renderSound(sound: Sound): Float32Array {
  const out = new Float32Array(samples(Math.max(0, ...sound.map(({ at = 0, seconds }) => at + seconds))));
  const random = new Random(sound.length);
  for (const tone of sound) addTone(out, tone, random);
  return out.map(Math.tanh);
}
