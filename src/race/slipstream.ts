import { clamp } from '../base/vector.ts';
import { DT } from '../physics/settings.ts';
import type { RaceContext } from './context.ts';
import type { Racer } from './racer.ts';

/** A kart's wake, in metres. Only a kart at `speed` m/s or more has one, or can use one. */
const WAKE = { from: 2, to: 20, halfWidth: 2, speed: 15 };
/** Seconds to gather a full slipstream, and to lose it: long enough to pull out and pass. */
const GATHER = 1.3;
const FADE = 1.6;
/** Added to the pace by a full one. */
const SLIPSTREAM_PACE = 0.08;

function inWake({ state }: Racer, { state: leader }: Racer): boolean {
  const x = leader.position[0] - state.position[0];
  const z = leader.position[2] - state.position[2];
  const ahead = x * state.forward[0] + z * state.forward[2];
  if (ahead < WAKE.from || ahead > WAKE.to || leader.speed < WAKE.speed) return false;
  const aside = x * leader.forward[2] - z * leader.forward[0];
  const sameWay = state.forward[0] * leader.forward[0] + state.forward[2] * leader.forward[2] > 0.8;
  return sameWay && Math.abs(aside) < WAKE.halfWidth && Math.abs(leader.position[1] - state.position[1]) < 4;
}

/** Karts that follow another closely gather pace. */
export class Slipstreams {
  /** Those whose slipstream has filled, and not yet run out. */
  readonly #announced = new Set<Racer>();

  constructor(private readonly race: RaceContext) {}

  tick(): void {
    const { racers, cues } = this.race;
    for (const racer of racers) {
      const towed = racer.state.speed >= WAKE.speed && racers.some((other) => inWake(racer, other));
      racer.slipstream = clamp(racer.slipstream + (towed ? DT / GATHER : -DT / FADE), 0, 1);
      if (racer.slipstream === 0) this.#announced.delete(racer);
      if (racer.slipstream < 1 || this.#announced.has(racer)) continue;
      this.#announced.add(racer);
      cues.push({ type: 'boost', kart: racer.kart, source: 'slipstream' });
    }
  }
}

/** It builds slowly at first, so that crossing a wake gives next to nothing. */
export const slipstreamPace = ({ slipstream }: Racer): number => 1 + SLIPSTREAM_PACE * slipstream * slipstream;
