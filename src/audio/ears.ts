import { clamp, distanceSq, sub, type Vec3 } from '../base/vector.ts';
import type { RacerView, RaceView } from '../race/view.ts';

/** Metres at which a sound is at half its level. */
const REACH = 14;
/** How far to its own side of the screen each view's sound sits, in split screen. */
const SEAT_PAN = 0.35;

export interface Heard {
  gain: number;
  pan: number;
  by: RacerView;
}

/** Who listens: the humans, or with none the leader. All share one pair of speakers. */
export class Ears {
  readonly listeners: readonly RacerView[];

  constructor(race: RaceView) {
    const humans = race.racers.filter(({ seat }) => seat !== null);
    this.listeners = humans.length > 0 ? humans : race.standings.slice(0, 1);
  }

  /** Null for a kart that is no listener. */
  own(kart: number): Heard | null {
    const index = this.listeners.findIndex((listener) => listener.kart === kart);
    if (index < 0) return null;
    const pan = this.listeners.length === 1 ? 0 : index % 2 === 0 ? -SEAT_PAN : SEAT_PAN;
    return { gain: 1, pan, by: this.listeners[index] };
  }

  /** As the nearest listener hears it. `carry` multiplies the reach. */
  at(point: Vec3, carry = 1): Heard {
    const away = (listener: RacerView) => distanceSq(listener.state.position, point);
    const by = this.listeners.reduce((a, b) => (away(b) < away(a) ? b : a));
    const [x, , z] = sub(point, by.state.position);
    const { forward } = by.state;
    const right = (z * forward[0] - x * forward[2]) / (Math.hypot(x, z) + 3);
    const pan = this.listeners.length === 1 ? clamp(right * 0.9, -1, 1) : (this.own(by.kart)?.pan ?? 0);
    return { gain: 1 / (1 + away(by) / (REACH * carry) ** 2), pan: pan || 0, by };
  }
}
