import type { Sound } from '../items/art.ts';
import { toBuffer } from './dsp.ts';
import { renderSound } from './tones.ts';

export interface Placing {
  gain?: number;
  /** -1 is left, 1 right. */
  pan?: number;
  /** Multiplies the pitch. */
  rate?: number;
}

interface Channel {
  gain: GainNode;
  pan: StereoPannerNode;
  source: AudioBufferSourceNode | null;
  level: number;
  start: number;
  end: number;
}

/** Seconds within which a sound is not played again, unless it is much louder. Copies would only add up and clip. */
const REPEAT = 0.04;
const INAUDIBLE = 0.03;

/** Plays sounds on a fixed number of channels. When all are busy, a new sound replaces the faintest, or is dropped. */
export class Shots {
  readonly #context: BaseAudioContext;
  readonly #channels: Channel[];
  readonly #made = new WeakMap<Sound, { buffer: AudioBuffer; at: number; gain: number }>();

  constructor(context: BaseAudioContext, to: AudioNode, channels: number) {
    this.#context = context;
    this.#channels = Array.from({ length: channels }, () => {
      const gain = context.createGain();
      const pan = context.createStereoPanner();
      gain.connect(pan).connect(to);
      return { gain, pan, source: null, level: 0, start: 0, end: 0 };
    });
  }

  /** Each sound is synthesised once, at its first use. */
  #prepare(sound: Sound) {
    const made = this.#made.get(sound) ?? { buffer: toBuffer(this.#context, renderSound(sound)), at: -1, gain: 0 };
    this.#made.set(sound, made);
    return made;
  }

  play(sound: Sound, { gain = 1, pan = 0, rate = 1 }: Placing = {}): void {
    if (!(gain >= INAUDIBLE)) return;
    const now = this.#context.currentTime;
    const made = this.#prepare(sound);
    if (now - made.at < REPEAT && gain < made.gain * 2) return;
    const loudness = ({ level, start, end }: Channel) => (now < end ? (level * (end - now)) / (end - start) : 0);
    const channel = this.#channels.reduce((a, b) => (loudness(b) < loudness(a) ? b : a));
    if (loudness(channel) >= gain) return;
    channel.source?.stop();
    channel.source?.disconnect();
    const source = this.#context.createBufferSource();
    source.buffer = made.buffer;
    source.playbackRate.value = rate;
    source.connect(channel.gain);
    source.start(now);
    channel.gain.gain.value = gain;
    channel.pan.pan.value = pan;
    Object.assign(channel, { source, level: gain, start: now, end: now + made.buffer.duration / rate });
    Object.assign(made, { at: now, gain });
  }
}
