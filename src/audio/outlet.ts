import { Knob } from './mixer.ts';

/** Connects a part of the graph only while it is heard, so that a silent one costs nothing. */
export class Outlet {
  readonly node: GainNode;
  readonly #pan: StereoPannerNode;
  readonly #knobs: { gain: Knob; pan: Knob };
  /** When it will have faded away; null while it is disconnected. */
  #silentAt: number | null = null;

  constructor(
    context: BaseAudioContext,
    readonly to: AudioNode,
  ) {
    this.node = context.createGain();
    this.#pan = context.createStereoPanner();
    this.node.connect(this.#pan);
    this.#knobs = { gain: new Knob(this.node.gain, 0, 0.04), pan: new Knob(this.#pan.pan, 0, 0.08) };
  }

  set(gain: number, pan: number, now: number): void {
    if (gain > 0) {
      if (this.#silentAt === null) this.#pan.connect(this.to);
      this.#silentAt = now + 0.5;
    } else if (this.#silentAt !== null && now > this.#silentAt) {
      this.#pan.disconnect();
      this.#silentAt = null;
    }
    this.#knobs.gain.set(gain, now);
    // Changes to a disconnected node would queue up for ever.
    if (gain > 0) this.#knobs.pan.set(pan, now);
  }
}
