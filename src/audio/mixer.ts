/** No sample leaves the mixer above this. */
export const CEILING = 0.95;
/** The limiter's last stage is transparent up to here, and bends toward the ceiling above. */
const KNEE = 0.75;
/** How far above full scale that stage still bends, where a plain shaper would cut. */
const HEADROOM = 4;
/** The compressor makes up gain of its own. Taking some off again keeps a loud passage under the knee. */
const TRIM = 0.85;

/** Eases a parameter toward a value, so that it does not click. It is left alone while the value stays the same. */
export class Knob {
  #value: number;

  constructor(
    readonly param: AudioParam,
    value: number,
    readonly seconds = 0.03,
  ) {
    this.#value = param.value = value;
  }

  set(value: number, now: number): void {
    if (!Number.isFinite(value) || Math.abs(value - this.#value) <= 1e-3 * Math.abs(value)) return;
    this.#value = value;
    this.param.setTargetAtTime(value, now, this.seconds);
  }
}

export class Bus extends Knob {
  readonly node: GainNode;

  constructor(context: BaseAudioContext, to: AudioNode, seconds?: number) {
    const node = context.createGain();
    super(node.gain, 0, seconds);
    this.node = node;
    node.connect(to);
  }
}

function ceilingCurve(): Float32Array<ArrayBuffer> {
  return Float32Array.from({ length: 2049 }, (_, i) => {
    const sample = (i / 1024 - 1) * HEADROOM;
    const over = Math.abs(sample) - KNEE;
    return over <= 0 ? sample : Math.sign(sample) * (KNEE + (CEILING - KNEE) * Math.tanh(over / (CEILING - KNEE)));
  });
}

/** Three buses into a limiter, then the master volume. */
export class Mixer {
  readonly music: Bus;
  readonly race: Bus;
  readonly ui: Bus;
  readonly master: Bus;

  constructor(context: BaseAudioContext) {
    this.master = new Bus(context, context.destination);
    const compressor = context.createDynamicsCompressor();
    compressor.threshold.value = -11;
    compressor.knee.value = 4;
    compressor.ratio.value = 16;
    compressor.attack.value = 0.002;
    compressor.release.value = 0.15;
    const trim = context.createGain();
    trim.gain.value = TRIM / HEADROOM;
    const ceiling = context.createWaveShaper();
    ceiling.curve = ceilingCurve();
    compressor.connect(trim).connect(ceiling).connect(this.master.node);
    this.music = new Bus(context, compressor, 0.08);
    this.race = new Bus(context, compressor);
    this.ui = new Bus(context, compressor, 0.005);
  }
}
