import { clamp, dot, lengthSq } from '../base/vector.ts';
import type { RacerView } from '../race/view.ts';
import { Bus, Knob } from './mixer.ts';
import { Outlet } from './outlet.ts';

/** For each surface: the pitch and level of rolling on it, and how much the tyres can squeal. */
const SURFACES: Record<string, { hertz: number; roll: number; squeal: number }> = {
  asphalt: { hertz: 1100, roll: 0.05, squeal: 1 },
  dirt: { hertz: 700, roll: 0.25, squeal: 0.25 },
  verge: { hertz: 450, roll: 0.5, squeal: 0 },
  sand: { hertz: 2200, roll: 0.25, squeal: 0 },
  ice: { hertz: 5500, roll: 0.1, squeal: 0.2 },
};
/** Hertz of the drift charge at each tier, above the squeal's 1,300 to 1,700. */
const CHARGE = [2093, 2637, 3136, 4186];
const TOP_SPEED = 26;

/** What a driver hears of their own kart besides its engine: the road, tyres, the drift charge, and a boost's roar. */
export class Tyres {
  readonly #outlet: Outlet;
  readonly #roll: { level: Bus; pitch: Knob };
  readonly #squeal: { level: Bus; pitch: Knob };
  readonly #roar: { level: Bus; pitch: Knob };
  readonly #charge: { level: Bus; pitch: Knob };

  constructor(context: BaseAudioContext, to: AudioNode, noise: AudioNode) {
    this.#outlet = new Outlet(context, to);
    const through = (node: BiquadFilterNode | OscillatorNode) => {
      const level = new Bus(context, this.#outlet.node, 0.05);
      node.connect(level.node);
      return { level, pitch: new Knob(node.frequency, 1000, 0.05) };
    };
    const band = (q: number) => {
      const filter = context.createBiquadFilter();
      filter.type = 'bandpass';
      filter.Q.value = q;
      noise.connect(filter);
      return through(filter);
    };
    this.#roll = band(0.9);
    this.#squeal = band(28);
    this.#roar = band(0.7);
    const whine = context.createOscillator();
    whine.start();
    this.#charge = through(whine);
  }

  set({ state, surface: tag, controls, slipstream }: RacerView, gain: number, pan: number, now: number): void {
    const surface = SURFACES[tag] ?? SURFACES.asphalt;
    const pace = clamp(Math.abs(state.speed) / TOP_SPEED, 0, 1.3);
    const touch = state.grounded ? 1 : 0;
    const sideways = Math.sqrt(Math.max(0, lengthSq(state.velocity) - dot(state.velocity, state.forward) ** 2));
    const braking = state.speed > 8 ? controls.brake * 0.7 : 0;
    const skid = touch * Math.max(state.drift === 0 ? 0 : 1, clamp((sideways - 4) / 6, 0, 1), braking);
    const flutter = Math.sin(now * 47);
    this.#roll.pitch.set(surface.hertz * (0.6 + 0.5 * pace), now);
    this.#roll.level.set(touch * pace * (surface.roll + 0.25 * skid * (1 - surface.squeal)), now);
    this.#squeal.pitch.set(1300 + 300 * pace + 60 * flutter * skid, now);
    this.#squeal.level.set(1.3 * skid * surface.squeal, now);
    this.#roar.pitch.set(state.boost > 0 ? 700 : 3000, now);
    this.#roar.level.set(state.boost > 0 ? 0.4 : 0.14 * slipstream, now);
    this.#charge.pitch.set(CHARGE[state.driftTier] ?? CHARGE[0], now);
    this.#charge.level.set(state.drift === 0 ? 0 : (0.012 + 0.008 * state.driftTier) * (1 + 0.6 * flutter), now);
    this.#outlet.set(gain, pan, now);
  }

  mute(now: number): void {
    this.#outlet.set(0, 0, now);
  }
}
