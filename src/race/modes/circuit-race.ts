import type { Random } from '../../base/random.ts';
import { clamp, dot, scale } from '../../base/vector.ts';
import type { Report } from '../../karts/report.ts';
import { DT } from '../../physics/settings.ts';
import type { Circuit } from '../../track/track.ts';
import { assistSteering } from '../assist.ts';
import type { RaceContext } from '../context.ts';
import type { Field } from '../field.ts';
import { isHuman } from '../participants.ts';
import { Progress } from '../progress.ts';
import type { Racer } from '../racer.ts';
import { CIRCUIT_RAM, settleRams } from '../rams.ts';
import { CircuitNavigator } from '../rivals/circuit-navigator.ts';
import { RoadLoot } from '../rivals/road-loot.ts';
import type { Skill } from '../rivals/skill.ts';
import { Traffic } from '../rivals/traffic.ts';
import type { LiveSetPieces } from '../set-pieces/live.ts';
import { Sweeper } from '../sweeper.ts';
import type { Mode, RescueSpot } from './mode.ts';

/** Seconds from the first human's finish to the end, and from the last one's. */
export const AFTER_FIRST_HUMAN = 25;
export const AFTER_LAST_HUMAN = 3;
/** The hard cap allows the race's length at this many metres a second, and this many seconds more. */
const SLOWEST = 9;
const CAP_GRACE = 30;
/** Seconds of facing back before the warning. */
const WRONG_WAY_AFTER = 1;
/** Metres that each setback of a rescue goes back. */
const SETBACK = 15;
/** The most pace that a rival gains when behind the humans or gives up when ahead, over a gap of these metres. */
const CATCH_UP = { gain: 0.04, loss: 0.06, from: 25, to: 220 };

export const hardCap = (track: Circuit, laps: number): number => (track.length * laps) / SLOWEST + CAP_GRACE;

/** Each human pulls alike, so one far ahead cannot drag the field away from one far behind. */
export function catchUpPace(rival: number, humans: readonly number[]): number {
  let pull = 0;
  for (const human of humans) {
    const share = clamp((Math.abs(human - rival) - CATCH_UP.from) / (CATCH_UP.to - CATCH_UP.from), 0, 1);
    pull += (human > rival ? share * CATCH_UP.gain : -share * CATCH_UP.loss) / humans.length;
  }
  return 1 + pull;
}

/** Laps of a circuit: a race or a time trial. */
export class CircuitRace implements Mode {
  endsAt: number;
  readonly road: NonNullable<Mode['road']>;
  readonly #race: RaceContext;
  readonly #track: Circuit;
  readonly #progress: Progress[];
  readonly #loot: RoadLoot;
  readonly #traffic: Traffic;
  readonly #facingBack: number[];
  #sweeper: Sweeper | null = null;
  #humansRacing: number[] = [];

  constructor(race: RaceContext, track: Circuit, field: Field, setPieces: LiveSetPieces) {
    this.#race = race;
    this.#track = track;
    this.#progress = race.racers.map((racer) => new Progress(track, racer.state.position));
    this.#loot = new RoadLoot(race.world, field, track);
    this.#traffic = new Traffic(race, track, this.#progress, this.#loot, setPieces);
    this.#facingBack = race.racers.map(() => 0);
    this.endsAt = hardCap(track, race.setup.laps);
    for (const racer of race.racers) racer.progress = this.#progress[racer.kart].metres;
    this.road = {
      progress: (kart) => race.racers[kart].progress,
      route: (kart) => this.#progress[kart].location.route,
      at(metres, route = 0) {
        const { position, forward, right, halfWidth, mouth } = track.routes[route].stationAt(metres);
        const parted = !mouth?.joined && track.forks.some((fork) => track.within(metres, fork));
        return { position, forward, left: scale(right, -1), halfWidth, parted };
      },
    };
  }

  observe(report: Report, clock: number): void {
    const racers = this.#race.racers.filter(({ knockedOut }) => !knockedOut);
    for (const racer of racers) if (report.tick >= racer.placedAt) this.#follow(racer, clock);
    this.#loot.update(report);
    if (clock > 0) this.#sweeper ??= new Sweeper(this.#race, this.#loot.map);
    this.#sweeper?.tick();
    this.#traffic.refresh();
    settleRams(this.#race, CIRCUIT_RAM);
    const humans = racers.filter(isHuman);
    const racing = humans.filter(({ finishSeconds }) => finishSeconds === null);
    this.#humansRacing = racing.map(({ progress }) => progress);
    if (racing.length < humans.length) {
      // Linked machines hear of a finish at different times, and must agree on the end.
      const times = humans.flatMap(({ finishSeconds }) => (this.#race.refereed ? (finishSeconds ?? []) : clock));
      const last = racing.length > 0 ? Infinity : Math.max(...times) + AFTER_LAST_HUMAN;
      this.endsAt = Math.min(this.endsAt, Math.min(...times) + AFTER_FIRST_HUMAN, last);
    } else if (racers.every(({ finishSeconds }) => finishSeconds !== null)) {
      this.endsAt = Math.min(this.endsAt, clock);
    }
  }

  compare(a: Racer, b: Racer): number {
    if (a.finishSeconds === null && b.finishSeconds === null) return b.progress - a.progress;
    return (a.finishSeconds ?? Number.MAX_VALUE) - (b.finishSeconds ?? Number.MAX_VALUE);
  }

  end(): void {}

  timeLeft(clock: number): number | null {
    const left = this.endsAt - clock;
    return this.#humansRacing.length > 0 && left <= AFTER_FIRST_HUMAN ? Math.max(left, 0) : null;
  }

  behind(kart: number): number {
    return Math.max(0, this.#race.standings[0].progress - this.#race.racers[kart].progress);
  }

  catchUp(racer: Racer): number {
    return catchUpPace(racer.progress, this.#humansRacing);
  }

  navigator(racer: Racer, skill: Skill, random: Random): CircuitNavigator {
    return new CircuitNavigator(racer, skill, random, this.#track, this.#traffic);
  }

  assist(racer: Racer): number {
    return assistSteering(racer, this.#track, this.#progress[racer.kart].location);
  }

  offTrack(racer: Racer): boolean {
    return this.#progress[racer.kart].offTrack;
  }

  plunging(racer: Racer): boolean {
    return this.#progress[racer.kart].plunging;
  }

  rescueSpots(racer: Racer, setback: number): RescueSpot[] {
    const { safeMetres, safeRoute } = this.#progress[racer.kart];
    return this.#track.rescueSpots(safeMetres - setback * SETBACK, safeRoute);
  }

  restart(racer: Racer, { position, distance = 0 }: RescueSpot): void {
    this.#progress[racer.kart].restart(position, distance);
    racer.progress = this.#progress[racer.kart].metres;
  }

  #follow(racer: Racer, clock: number): void {
    const { kart, state, lapTimes, progress: before } = racer;
    const progress = this.#progress[kart];
    const known = racer.remote?.progress ?? null;
    if (known !== null) progress.metres = progress.safeMetres = known;
    progress.follow(state);
    // A remote kart may have jumped to another route.
    if (known !== null && progress.offTrack) progress.location = this.#track.locate(state.position);
    racer.progress = progress.metres;

    const { forward } = this.#track.routes[progress.location.route].stationAt(progress.metres);
    const facingBack = !progress.offTrack && dot(state.forward, forward) < -0.3;
    this.#facingBack[kart] = facingBack ? this.#facingBack[kart] + DT : 0;
    racer.wrongWay = this.#facingBack[kart] > WRONG_WAY_AFTER;

    const line = (lapTimes.length + 1) * this.#track.length;
    if (racer.finishSeconds !== null || progress.metres < line || clock > this.endsAt) return;
    if (racer.remote && racer.lap === this.#race.setup.laps) return;
    // It crossed somewhere within the step, which settles a photo finish.
    const crossed = clock - DT * clamp((progress.metres - line) / (progress.metres - before), 0, 1);
    this.#completeLap(racer, crossed);
  }

  #completeLap(racer: Racer, clock: number): void {
    const { setup, cues } = this.#race;
    const seconds = racer.lapTimes.reduce((rest, lap) => rest - lap, clock);
    racer.lapTimes.push(seconds);
    if (racer.lap === setup.laps) {
      racer.finishSeconds = clock;
      return;
    }
    racer.lap++;
    cues.push({ type: 'lap', kart: racer.kart, lap: racer.lap, last: racer.lap === setup.laps, seconds });
  }
}
