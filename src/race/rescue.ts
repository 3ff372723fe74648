import { addScaled, distance, length, type Vec3 } from '../base/vector.ts';
import { DT, TICKS_PER_SECOND } from '../physics/settings.ts';
import type { RaceContext } from './context.ts';
import type { Mode, RescueSpot } from './modes/mode.ts';
import { type Racer, standingAt } from './racer.ts';

/** A rescue takes this long whatever the driver does. The kart moves half-way through, and is protected after. */
export const RESCUE_TICKS = 72;
const RESCUE_SECONDS = RESCUE_TICKS * DT;
const PROTECTION = 2;
/** Metres a second at which it is sent on its way. */
const RESTART_SPEED = 8;
/** Seconds off the track before a rescue. */
const OFF_TRACK = 1.5;
/** A kart is wedged when it has tried for these seconds without getting this many metres away. */
const WEDGED = { seconds: 2.2, metres: 1.5 };
/** A rival is lost when it has gained no ground for these seconds. */
const LOST = 7;
/** Metres of room that a spot needs, beyond the karts' piles. */
const ROOM = 3;
/** Needing another rescue within these seconds marks the spot as a bad one, and all within these metres of it. */
const FAILED = { seconds: 5, metres: 6 };
const MAX_SETBACKS = 8;

interface Watch {
  offTrack: number;
  anchor: Vec3;
  wedged: number;
  farthest: number;
  lost: number;
  /** Ticks into its rescue. */
  ticks: number;
  spot: RescueSpot | null;
  failed: Vec3[];
}

/** Notices karts that cannot go on, and puts them back. */
export class Rescues {
  readonly #race: RaceContext;
  readonly #mode: Mode;
  readonly #watches: Watch[];

  constructor(race: RaceContext, mode: Mode) {
    this.#race = race;
    this.#mode = mode;
    this.#watches = race.racers.map(({ state, progress }) => {
      const timers = { offTrack: 0, wedged: 0, lost: 0, ticks: 0 };
      return { ...timers, anchor: state.position, farthest: progress, spot: null, failed: [] };
    });
  }

  tick(reportTick: number): void {
    for (const racer of this.#race.racers) {
      if (racer.knockedOut || racer.remote) continue;
      const watch = this.#watches[racer.kart];
      if (racer.rescue !== null) this.#carry(racer, watch);
      else if (reportTick >= racer.placedAt && this.#inTrouble(racer, watch)) this.#lift(racer, watch);
    }
  }

  #inTrouble(racer: Racer, watch: Watch): boolean {
    const { state, controls } = racer;
    watch.offTrack = this.#mode.offTrack(racer) ? watch.offTrack + DT : 0;
    // A driver who has parked is not wedged.
    const trying = controls.throttle > 0.2 || controls.brake > 0.2 || !state.grounded;
    if (!trying || distance(state.position, watch.anchor) > WEDGED.metres) {
      watch.anchor = state.position;
      watch.wedged = 0;
    } else if (state.stun === 0) {
      watch.wedged += DT;
    }
    const gaining = racer.progress > watch.farthest || !racer.computer || !this.#mode.road;
    if (gaining) watch.farthest = racer.progress;
    watch.lost = gaining ? 0 : watch.lost + DT;
    const offWorld = !(state.position[1] >= this.#race.setup.track.killHeight) || this.#mode.plunging?.(racer);
    return offWorld || watch.offTrack > OFF_TRACK || watch.wedged > WEDGED.seconds || watch.lost > LOST;
  }

  #lift(racer: Racer, watch: Watch): void {
    const { world, items, cues } = this.#race;
    const again = watch.spot && (world.tick - racer.placedAt) / TICKS_PER_SECOND < FAILED.seconds;
    watch.failed = watch.spot && again ? [...watch.failed, watch.spot.position] : [];
    if (watch.wedged > WEDGED.seconds) watch.failed.push(racer.state.position);
    watch.spot = null;
    watch.ticks = 0;
    racer.rescue = 0;
    racer.rescues++;
    items.drop(racer.kart);
    items.protect(racer.kart, RESCUE_SECONDS + PROTECTION);
    cues.push({ type: 'rescue', kart: racer.kart });
  }

  #carry(racer: Racer, watch: Watch): void {
    racer.rescue = ++watch.ticks / RESCUE_TICKS;
    if (watch.ticks === RESCUE_TICKS / 2) this.#place(racer, watch, this.#choose(racer, watch), 0);
    if (watch.ticks < RESCUE_TICKS) return;
    // Something may have come to the spot while the kart hung over it.
    const spot = watch.spot && this.#isClear(racer, watch.spot, 0) ? watch.spot : this.#choose(racer, watch);
    this.#place(racer, watch, spot, RESTART_SPEED);
    Object.assign(watch, { offTrack: 0, wedged: 0, lost: 0, farthest: racer.progress });
    racer.rescue = null;
    this.#race.cues.push({ type: 'rescued', kart: racer.kart });
  }

  #place(racer: Racer, watch: Watch, spot: RescueSpot, speed: number): void {
    const { world } = this.#race;
    const { position } = standingAt(spot, racer.state.scale);
    world.command({ type: 'placeKart', kart: racer.kart, position, heading: spot.heading, speed });
    racer.placedAt = world.tick + 1;
    watch.spot = spot;
    this.#mode.restart(racer, spot);
  }

  #choose(racer: Racer, watch: Watch): RescueSpot {
    const wait = (RESCUE_TICKS - watch.ticks) * DT;
    const untried = ({ position }: RescueSpot) => watch.failed.every((bad) => distance(bad, position) > FAILED.metres);
    for (let setback = 0; setback < MAX_SETBACKS; setback++) {
      const spot = this.#mode.rescueSpots(racer, setback).find((at) => untried(at) && this.#isClear(racer, at, wait));
      if (spot) return spot;
    }
    return this.#mode.rescueSpots(racer, MAX_SETBACKS)[0];
  }

  /** Whether no hazard and no other kart will be at the spot in `wait` seconds. */
  #isClear(racer: Racer, { position }: RescueSpot, wait: number): boolean {
    const { racers, items, setup } = this.#race;
    const seconds = wait + setup.lag * DT;
    // The faster a thing goes and the longer the wait, the less surely its place is known.
    const reaches = (thing: { position: Vec3; velocity: Vec3 }, size: number) =>
      distance(addScaled(thing.position, thing.velocity, seconds), position) <
      ROOM + racer.state.pileRadius + size + 0.15 * length(thing.velocity) * seconds;
    for (const hazard of items.hazards.values()) if (reaches(hazard, 0)) return false;
    return racers.every((other) => {
      if (other === racer || other.knockedOut) return true;
      const { spot } = this.#watches[other.kart];
      const placed = spot && (other.rescue !== null || other.placedAt > this.#race.world.tick - setup.lag);
      return !reaches(placed ? standingAt(spot) : other.state, other.state.pileRadius + other.state.scale - 1);
    });
  }
}
