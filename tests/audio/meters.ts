import { RATE } from '../../src/audio/dsp.ts';

export const between = (data, from, to) => data.subarray(Math.round(from * RATE), Math.round(to * RATE));

export const peak = (data) => data.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);

/** The RMS level in decibels below full scale. */
export const level = (data) =>
  10 * Math.log10(data.reduce((sum, sample) => sum + sample * sample, 1e-12) / data.length);

/** The level of the loudest 50 ms. */
export function loudest(data) {
  const count = Math.max(1, Math.floor((data.length / RATE - 0.04) / 0.01));
  return Math.max(...Array.from({ length: count }, (_, i) => level(between(data, i * 0.01, i * 0.01 + 0.05))));
}

/** The amplitude at one frequency, through a Hann window. */
export function amplitudeAt(data, hertz) {
  let [real, imaginary] = [0, 0];
  for (let i = 0; i < data.length; i++) {
    const sample = data[i] * (1 - Math.cos((2 * Math.PI * i) / data.length));
    real += sample * Math.cos((2 * Math.PI * hertz * i) / RATE);
    imaginary += sample * Math.sin((2 * Math.PI * hertz * i) / RATE);
  }
  return (2 * Math.hypot(real, imaginary)) / data.length;
}

/** The strongest frequency in a range, to 1%. */
export function strongest(data, low, high) {
  const tried = Array.from({ length: Math.log(high / low) / 0.01 }, (_, i) => low * Math.exp(i * 0.01));
  const sizes = tried.map((hertz) => amplitudeAt(data, hertz));
  return tried[sizes.indexOf(Math.max(...sizes))];
}
