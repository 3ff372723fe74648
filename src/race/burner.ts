import { addScaled, unrotate } from '../base/vector.ts';
import { driftBoost } from '../karts/steering.ts';
import { DT } from '../physics/settings.ts';
import type { RaceContext } from './context.ts';
import type { Racer } from './racer.ts';
import type { RaceMode } from './setup.ts';

export const FUEL = {
  /** Members at which a pile stops growing, and fires by itself. */
  full: 40,
  /** The share of the pile that letting go of a drift throws, by tier, and that a full pile does. */
  driftShares: [0, 0.6, 0.75, 0.9],
  fullShare: 0.6,
  /** Seconds of boost that each member adds after a drift, and from a full pile: less, so that drifting pays. */
  seconds: 0.09,
  fullSeconds: 0.04,
  /** On top of that boost, for as long. */
  pace: 1.15,
  /** Members from which a kart counts as carrying a pile. */
  laden: 5,
} as const;

/** Ticks between members, so that they leave a trail and no heap. */
const THROW_EVERY = 2;
/** The share of the kart's velocity that a member loses. With less, it rolls on into the wall of the next bend. */
const THROW_BACK = 0.92;
/** Metres a second, upward and outward. */
const TOSS = [0, 2.5, 0];
const SCATTER = 0.5;

/** In an arena the pile is the score, and a time trial has none. */
export const burnsFuel = (mode: RaceMode): boolean => mode === 'race' || mode === 'knockout';

/** Turns one kart's pile into boosts, by throwing it back on the road. */
export class Burner {
  #toThrow = 0;
  /** The step in which the last member leaves. Reports from before that count members that have gone. */
  #thrownAt = 0;

  constructor(
    private readonly race: RaceContext,
    private readonly racer: Racer,
  ) {}

  /** Call once the tick's controls are set. `letGo` marks the tick in which the drift button came up. */
  tick(letGo: boolean): void {
    const { racer } = this;
    const { state, controls } = racer;
    const { world, setup } = this.race;
    racer.burning = Math.max(racer.burning - DT, 0);
    if (state.stun > 0 || controls.held) {
      racer.burning = 0;
      this.#toThrow = 0;
      return;
    }
    if (this.#toThrow === 0 && world.tick >= this.#thrownAt + setup.lag) {
      const driving = state.grounded && !controls.drift && controls.throttle > 0 && controls.brake === 0;
      if (letGo && state.driftTier > 0) this.#light(state.driftTier);
      else if (state.pileCount >= FUEL.full && driving) this.#light(0);
    }
    if (this.#toThrow > 0 && world.tick % THROW_EVERY === 0) this.#throwOne();
    if (racer.burning > 0) controls.pace *= FUEL.pace;
    controls.power = racer.model.mass / (racer.model.mass + state.pileMass);
  }

  /** A `tier` of 0 is a full pile that fires by itself. */
  #light(tier: number): void {
    const { kart, state, model } = this.racer;
    const count = Math.round(Math.min(state.pileCount, FUEL.full) * (FUEL.driftShares[tier] || FUEL.fullShare));
    if (count === 0) return;
    this.#toThrow = count;
    const burning = count * (tier === 0 ? FUEL.fullSeconds : FUEL.seconds);
    this.racer.burning += burning;
    const seconds = Math.max(state.boost, driftBoost(tier, model.acceleration)) + burning;
    this.race.world.command({ type: 'boost', kart, seconds });
    this.race.cues.push({ type: 'burn', kart, count, full: tier === 0 });
  }

  #throwOne(): void {
    const { racer } = this;
    const { world } = this.race;
    const velocity = addScaled(TOSS, unrotate(racer.state.orientation, racer.state.velocity), -THROW_BACK);
    world.command({ type: 'shed', body: world.kartBody(racer.kart), count: 1, scatter: SCATTER, velocity });
    this.#toThrow--;
    this.#thrownAt = world.tick + 1;
    if (racer.finishSeconds === null) racer.burned++;
  }
}
