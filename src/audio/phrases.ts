// Small builders for sounds. Pitches are note names, such as `C5` or `F#4`.
import { notes, type Tone } from '../items/art.ts';
import { hertz } from './dsp.ts';
import { noteNumber } from './music/notation.ts';

const pitches = (names: string) => names.split(' ').map((name) => hertz(noteNumber(name)));

export const glide = (wave: Tone['wave'], from: number, to: number, seconds: number, gain: number, at = 0): Tone => ({
  wave,
  from,
  to,
  seconds,
  gain,
  at,
});

export const delayed = (at: number, tones: Tone[]): Tone[] =>
  tones.map((tone) => ({ ...tone, at: at + (tone.at ?? 0) }));

/** Notes in turn, `step` seconds apart. */
export const run = (wave: Tone['wave'], names: string, step: number, gain: number): Tone[] =>
  notes(wave, pitches(names), step, gain);

/** Notes together. */
export const chord = (wave: Tone['wave'], names: string, seconds: number, gain: number, at = 0): Tone[] =>
  pitches(names).map((from) => ({ wave, from, seconds, gain, at }));

/** Struck metal: each note with a brief partial that is no harmonic of it. */
export const chime = (names: string, step: number, seconds: number, gain: number): Tone[] =>
  pitches(names).flatMap((from, index) => [
    { wave: 'sine', from, seconds, gain, at: index * step },
    { wave: 'sine', from: from * 2.76, seconds: seconds / 3, gain: gain / 3, at: index * step },
  ]);
