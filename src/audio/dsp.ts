// The sample-by-sample parts from which every sound and note is made.

/** Sounds are made at one rate, whatever the device's. Nothing in them needs more than half of it. */
export const RATE = 32_000;

export type Wave = 'sine' | 'triangle' | 'square' | 'pulse' | 'sawtooth';

/** Rounds off a jump in a wave over two samples (polyBLEP), so that high notes do not alias. */
function jump(phase: number, step: number): number {
  if (phase < step) return -((1 - phase / step) ** 2);
  return phase > 1 - step ? (1 + (phase - 1) / step) ** 2 : 0;
}

const rectangle = (width: number) => (phase: number, step: number) =>
  (phase < width ? 1 : -1) + 1 - 2 * width + jump(phase, step) - jump((phase + 1 - width) % 1, step);

/** Each wave at a phase from 0 to 1 that advances by `step` a sample. */
export const WAVES: Record<Wave, (phase: number, step: number) => number> = {
  sine: (phase) => Math.sin(2 * Math.PI * phase),
  triangle: (phase) => 1 - 4 * Math.abs(((phase + 0.25) % 1) - 0.5),
  square: rectangle(0.5),
  pulse: rectangle(0.25),
  sawtooth: (phase, step) => 2 * phase - 1 - jump(phase, step),
};

/** A trapezoidal state-variable filter, which stays stable however fast it is swept. */
export class Filter {
  low = 0;
  /** With a gain of 1 at the tuned frequency. */
  band = 0;
  #first = 0;
  #second = 0;
  #slope = 0;

  constructor(readonly q: number) {}

  tune(hertz: number): void {
    this.#slope = Math.tan((Math.PI * Math.min(hertz, RATE * 0.45)) / RATE);
  }

  feed(sample: number): void {
    const slope = this.#slope;
    const band = (this.#first + slope * (sample - this.#second)) / (1 + slope * (slope + 1 / this.q));
    this.low = this.#second + slope * band;
    this.band = band / this.q;
    this.#first = 2 * band - this.#first;
    this.#second = 2 * this.low - this.#second;
  }
}

/** Filters are retuned once in this many samples. */
export const TUNE_EVERY = 16;

export const samples = (seconds: number): number => Math.max(1, Math.ceil(seconds * RATE));

/** The pitch of a MIDI note number. */
export const hertz = (note: number): number => 440 * 2 ** ((note - 69) / 12);

export function toBuffer(context: BaseAudioContext, data: Float32Array): AudioBuffer {
  const buffer = context.createBuffer(1, data.length, RATE);
  buffer.getChannelData(0).set(data);
  return buffer;
}
