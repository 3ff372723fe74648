import type { Sound } from '../../items/art.ts';
import { Filter, hertz, RATE, samples, TUNE_EVERY, WAVES, type Wave } from '../dsp.ts';
import { glide } from '../phrases.ts';

interface Instrument {
  /** Each oscillator's wave, its pitch as a multiple of the note's, its level, and the seconds in which it fades. */
  waves: [wave: Wave, ratio: number, level: number, fade?: number][];
  /** The low-pass filter, as multiples of the note's pitch: at the attack, and once it has decayed. */
  bright: [number, number];
  q?: number;
  /** Seconds, but for `sustain`, which is the share of the level that stays. */
  attack: number;
  decay: number;
  sustain: number;
  release: number;
  /** Semitones, on notes that are held. */
  vibrato?: number;
}

// biome-ignore format: a table
export const INSTRUMENTS = {
  brass: { waves: [['sawtooth', 1.003, 0.55], ['sawtooth', 0.997, 0.4], ['square', 0.5, 0.25]], bright: [9, 4.5], attack: 0.012, decay: 0.15, sustain: 0.75, release: 0.06, vibrato: 0.2 },
  chip: { waves: [['pulse', 1, 0.55], ['triangle', 1, 0.3]], bright: [10, 5], attack: 0.004, decay: 0.12, sustain: 0.65, release: 0.05, vibrato: 0.25 },
  whistle: { waves: [['triangle', 1, 0.7], ['square', 1, 0.15], ['sine', 2, 0.12]], bright: [8, 6], attack: 0.015, decay: 0.2, sustain: 0.8, release: 0.06, vibrato: 0.3 },
  steelDrum: { waves: [['sine', 1, 0.8], ['sine', 2.005, 0.5, 0.3], ['sine', 3.01, 0.3, 0.12], ['sine', 4.9, 0.15, 0.04]], bright: [12, 8], attack: 0.004, decay: 0.25, sustain: 0.15, release: 0.15 },
  bell: { waves: [['triangle', 1, 0.8], ['pulse', 0.5, 0.25], ['sine', 4, 0.3, 0.09]], bright: [10, 5], attack: 0.002, decay: 0.25, sustain: 0.3, release: 0.18 },
  twang: { waves: [['sawtooth', 1, 0.6], ['pulse', 0.501, 0.45]], bright: [11, 3], q: 2, attack: 0.002, decay: 0.16, sustain: 0.45, release: 0.08, vibrato: 0.35 },
  calliope: { waves: [['sine', 1, 0.5], ['square', 1.004, 0.22], ['sine', 2, 0.25], ['sine', 3, 0.12]], bright: [8, 7], attack: 0.012, decay: 0.1, sustain: 0.85, release: 0.04, vibrato: 0.4 },
  organ: { waves: [['square', 1, 0.5], ['sine', 2, 0.4], ['sine', 3, 0.25]], bright: [8, 5], attack: 0.005, decay: 0.1, sustain: 0.7, release: 0.04 },
  keys: { waves: [['triangle', 1, 0.9], ['sine', 2, 0.35, 0.2], ['sine', 7, 0.1, 0.04]], bright: [12, 6], attack: 0.003, decay: 0.3, sustain: 0.4, release: 0.08 },
  strings: { waves: [['sawtooth', 1.004, 0.6], ['sawtooth', 0.996, 0.6]], bright: [7, 4], attack: 0.02, decay: 0.2, sustain: 0.7, release: 0.1 },
  pluck: { waves: [['pulse', 1, 0.9]], bright: [12, 2], q: 1.5, attack: 0.002, decay: 0.07, sustain: 0.2, release: 0.06 },
  roundBass: { waves: [['sine', 1, 0.65], ['square', 1, 0.35]], bright: [10, 4], attack: 0.004, decay: 0.12, sustain: 0.65, release: 0.03 },
  growlBass: { waves: [['sine', 1, 0.6], ['sawtooth', 1, 0.6]], bright: [22, 5], q: 2.2, attack: 0.003, decay: 0.07, sustain: 0.65, release: 0.03 },
} satisfies Record<string, Instrument>;

export const DRUMS = {
  kick: [glide('sine', 120, 42, 0.2, 1), glide('sine', 300, 80, 0.03, 0.5), glide('noise', 2500, 1200, 0.012, 0.25)],
  snare: [
    glide('triangle', 240, 165, 0.1, 0.55),
    glide('noise', 2200, 1700, 0.16, 0.5),
    glide('noise', 6500, 5500, 0.13, 0.3),
  ],
  hat: [glide('noise', 10_000, 9000, 0.05, 0.5)],
  openHat: [glide('noise', 9500, 8500, 0.2, 0.4)],
  crash: [glide('noise', 8000, 6000, 1.3, 0.35), glide('noise', 4200, 3500, 0.6, 0.2)],
} satisfies Record<string, Sound>;

export type InstrumentName = keyof typeof INSTRUMENTS;
export type DrumName = keyof typeof DRUMS;

const VIBRATO = { hertz: 5.8, onset: 0.25 };

function addNote(out: Float32Array, instrument: Instrument, note: number, held: number): void {
  const { waves, bright, q = 0.8, attack, decay, sustain, release, vibrato = 0 } = instrument;
  const pitch = hertz(note);
  const filter = new Filter(q);
  const voices = waves.map(([wave, ratio, level, fade = Infinity], index) => {
    return { shape: WAVES[wave], ratio, level, fade: Math.exp(-1 / (fade * RATE)), phase: (index * 0.17) % 1 };
  });
  const decayStep = Math.exp(-1 / (decay * RATE));
  let fresh = 1;
  let step = 0;
  for (let i = 0; i < out.length; i++, fresh *= decayStep) {
    const time = i / RATE;
    if (i % TUNE_EVERY === 0) {
      filter.tune(pitch * (bright[1] + (bright[0] - bright[1]) * fresh));
      const bend = vibrato * Math.min(1, (time / VIBRATO.onset) ** 2) * Math.sin(2 * Math.PI * VIBRATO.hertz * time);
      step = (pitch * 2 ** (bend / 12)) / RATE;
    }
    let sum = 0;
    for (const voice of voices) {
      sum += voice.level * voice.shape(voice.phase, step * voice.ratio);
      voice.phase = (voice.phase + step * voice.ratio) % 1;
      voice.level *= voice.fade;
    }
    filter.feed(sum);
    const gate = Math.max(0, Math.min(1, time / attack, 1 - (time - held) / release));
    out[i] += filter.low * gate * (sustain + (1 - sustain) * fresh);
  }
}

/** The samples of some notes, held together for so many seconds. */
export function renderNotes(name: InstrumentName, notes: readonly number[], held: number): Float32Array {
  const out = new Float32Array(samples(held + INSTRUMENTS[name].release));
  for (const note of notes) addNote(out, INSTRUMENTS[name], note, held);
  return out;
}
