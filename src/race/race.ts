import { InputError } from '../base/errors.ts';
import { StateHash } from '../base/hash.ts';
import { Random } from '../base/random.ts';
import { clamp } from '../base/vector.ts';
import type { ItemHost } from '../items/host.ts';
import { ITEM_HEADROOM, Items } from '../items/items.ts';
import { itemKind } from '../items/registry.ts';
import type { Report } from '../karts/report.ts';
import type { Backend, World } from '../karts/world.ts';
import { DT, MAX_EVENTS, TICKS_PER_SECOND } from '../physics/settings.ts';
import type { DriverActions } from './actions.ts';
import { burnsFuel, FUEL } from './burner.ts';
import { Cockpit } from './cockpit.ts';
import type { RaceContext } from './context.ts';
import type { Cue } from './cues.ts';
import { Field } from './field.ts';
import type { GateVerdict } from './gate-rule.ts';
import type { Gate } from './gates.ts';
import { type Ghost, GhostRecorder, ghostPoseAt, type RecordedPose } from './ghost.ts';
import { GhostSplits } from './ghost-splits.ts';
import { CircuitRace } from './modes/circuit-race.ts';
import { Knockout } from './modes/knockout.ts';
import type { Mode } from './modes/mode.ts';
import { PileupRound } from './modes/pileup-round.ts';
import { resolveOptions } from './options.ts';
import { isHuman } from './participants.ts';
import { Racer } from './racer.ts';
import { ReportCues } from './report-cues.ts';
import { Rescues } from './rescue.ts';
import { resultOf } from './results.ts';
import { Rival } from './rivals/rival.ts';
import { LiveSetPieces, setPieceBodies } from './set-pieces/live.ts';
import type { RaceOptions, RaceSetup } from './setup.ts';
import { Slipstreams } from './slipstream.ts';
import { COUNTDOWN } from './start.ts';
import type { Phase, RaceView, Result } from './view.ts';
import { WRECK_PIECES } from './wreck.ts';

/** Metres a second: the least knock that is heard. */
const IMPACT_SPEED = 4;
const LEAST_EVENTS = 1024;
/** Seconds counted aloud before time runs out. */
const LAST_SECONDS = 5;

/** Throws an `InputError` on options that make no sense. */
export async function createRace(backend: Backend, options: RaceOptions): Promise<Race> {
  const setup = resolveOptions(options);
  const { track, lag, maxItems } = setup;
  if (setup.give !== null) itemKind(setup.give);
  const wreckage = setup.gates.length > 0 ? setup.karts * WRECK_PIECES : 0;
  const others = setup.karts + track.boxRows.flat().length + ITEM_HEADROOM + wreckage + setPieceBodies(setup);
  if (maxItems + others > backend.maxBodies) {
    throw new InputError(`items: ${maxItems} do not fit on ${backend.adapter}; ${backend.maxBodies - others} would`);
  }
  const settings = { track: track.mesh, killHeight: track.killHeight, impactSpeed: IMPACT_SPEED, lag };
  // In a crowded field the litter starts in layers, and a whole layer lands in one step.
  const maxEvents = clamp(maxItems, LEAST_EVENTS, MAX_EVENTS);
  return new Race(setup, await backend.createWorld({ ...settings, maxEvents, maxBodies: maxItems + others }));
}

/** One race, knockout, Pileup round or time trial, with the world in which it runs. */
export class Race implements RaceView, RaceContext {
  readonly racers: readonly Racer[];
  readonly standings: Racer[];
  readonly items: Items;
  readonly field: Field;
  readonly setPieces: LiveSetPieces;
  cues: Cue[] = [];
  /** The one that the latest step handed out. */
  report: Report | null = null;
  results: Result[] | null = null;
  /** The results as this machine saw them when the time ran out. Unless it is `refereed`, they stand. */
  tally: Result[] | null = null;
  refereed = false;
  recording: Ghost | null = null;
  ghostGap: number | null = null;
  /** Steps before the start signal. */
  readonly #startTick: number;
  readonly #mode: Mode;
  readonly #cockpits: Cockpit[];
  readonly #rescues: Rescues;
  readonly #slipstreams = new Slipstreams(this);
  readonly #reportCues: ReportCues;
  readonly #recorder: GhostRecorder | null;
  readonly #splits: GhostSplits | null;
  readonly #hash = new StateHash();
  readonly #finishers = new Set<Racer>();

  /** `createRace` makes the world that suits a set-up. */
  constructor(
    readonly setup: RaceSetup,
    readonly world: World,
  ) {
    const { track, mode } = setup;
    const random = new Random(setup.seed);
    this.#startTick = Math.round((setup.intro + COUNTDOWN) * TICKS_PER_SECOND);
    this.racers = Array.from({ length: setup.karts }, (_, kart) => new Racer(kart, setup, world));
    this.standings = setup.grid.map((kart) => this.racers[kart]);
    const host: ItemHost = {
      kartState: (kart) => this.racers[kart].state,
      place: (kart) => this.racers[kart].place,
      behind: (kart) => this.#mode.behind(kart),
      isRemote: (kart) => Boolean(this.racers[kart]?.remote),
      arenaRadius: track.kind === 'arena' ? track.radius : undefined,
    };
    const seats = this.racers.map(({ seat }) => seat ?? -1);
    const pileLimit = burnsFuel(mode) ? FUEL.full : 0;
    this.items = new Items(world, host, { seed: random.below(2 ** 32), seats, sticky: mode === 'pileup', pileLimit });
    this.field = new Field(this, random.fork());
    this.setPieces = new LiveSetPieces(this);
    if (track.kind === 'arena') this.#mode = new PileupRound(this, track, this.field, this.setPieces);
    else this.#mode = new (mode === 'knockout' ? Knockout : CircuitRace)(this, track, this.field, this.setPieces);
    host.road = this.#mode.road;
    this.#rescues = new Rescues(this, this.#mode);
    this.#reportCues = new ReportCues(this);
    this.#recorder = mode === 'trial' ? new GhostRecorder() : null;
    this.#splits = setup.ghost && track.kind === 'circuit' ? new GhostSplits(setup.ghost, track) : null;
    this.#cockpits = this.racers.map((racer) => {
      racer.items = this.items.karts[racer.kart];
      if (isHuman(racer) && setup.give !== null) this.items.give(racer.kart, itemKind(setup.give));
      return new Cockpit(this, this.#mode, racer, new Rival(this, this.#mode, racer, random.fork()));
    });
  }

  get tick(): number {
    return this.world.tick;
  }

  get phase(): Phase {
    if (this.results) return 'over';
    if (this.#now >= 0) return 'racing';
    return this.#now >= -COUNTDOWN ? 'countdown' : 'intro';
  }

  get clock(): number {
    return Math.min(this.#now, this.#mode.endsAt);
  }

  get timeLeft(): number | null {
    return this.#mode.timeLeft(this.clock);
  }

  get gate(): Gate | null {
    return this.setup.gates.at(this.#mode.gatesClosed ?? 0) ?? null;
  }

  get liveItems(): number {
    return this.items.liveItems;
  }

  get itemsUsed(): number {
    return this.items.used;
  }

  get hash(): string {
    return this.#hash.toString();
  }

  /** Whether `step` may be called. */
  get ready(): boolean {
    return this.world.ready;
  }

  whenReady(): Promise<void> {
    return this.world.whenReady();
  }

  ghostPose(alpha = 1): RecordedPose | null {
    const { ghost } = this.setup;
    return ghost && ghostPoseAt(ghost, this.tick - 1 + alpha - this.#startTick);
  }

  /**
   * Takes one tick, with the humans' actions by kart. A rival drives a kart that has none. What `first` does belongs
   * to this tick, cues included.
   */
  step(actions: readonly (DriverActions | null | undefined)[] = [], first?: () => void): void {
    this.cues = [];
    first?.();
    this.#count();
    this.#cockpits.forEach((cockpit, kart) => {
      cockpit.drive(actions[kart], this.#now, this.tally !== null);
    });
    this.cues.push(...this.items.cues.splice(0));
    const report = this.world.step();
    this.report = report;
    if (report) this.#observe(report);
    this.items.update(report);
    this.cues.push(...this.items.cues.splice(0));
    this.field.tick(report);
    this.setPieces.tick(report);
  }

  /** Lets the time run out now. The results come with the report of this tick. */
  endNow(): void {
    this.#mode.endsAt = Math.min(this.#mode.endsAt, this.#now);
  }

  closeGate(verdict: GateVerdict): void {
    this.#mode.closeGate?.(verdict);
  }

  /** Ends the race with these results, best first. */
  declare(results: Result[]): void {
    this.tally ??= results;
    this.results = results;
    results.forEach(({ kart, place, pileMass }, index) => {
      this.standings[index] = Object.assign(this.racers[kart], { place, pileMass });
    });
    this.cues.push({ type: 'over' });
  }

  /** Adds or removes loose objects, over the next ticks, up to `setup.maxItems`. */
  setLooseCount(count: number): void {
    this.field.setCount(count);
  }

  destroy(): void {
    this.world.destroy();
  }

  get #now(): number {
    return this.#clockAt(this.tick);
  }

  #clockAt(tick: number): number {
    return (tick - this.#startTick) / TICKS_PER_SECOND;
  }

  #count(): void {
    const now = this.#now;
    if (now === 0) this.cues.push({ type: 'go' });
    const left = now < 0 ? -now : (this.timeLeft ?? 0);
    const ticks = Math.round(left * TICKS_PER_SECOND);
    const counted = ticks > 0 && ticks % TICKS_PER_SECOND === 0 && left < (now < 0 ? COUNTDOWN : LAST_SECONDS) + 0.5;
    if (counted) this.cues.push({ type: 'count', count: ticks / TICKS_PER_SECOND });
  }

  #observe(report: Report): void {
    const clock = this.#clockAt(report.tick);
    const { materials } = this.setup.track.mesh;
    for (const racer of this.racers) {
      const state = racer.remote?.observe(report.karts[racer.kart]) ?? report.karts[racer.kart];
      const { tag, grip = 1 } = materials[state.material];
      racer.previous = racer.state;
      racer.state = state;
      racer.surface = tag;
      if (!this.tally) racer.pileMass = state.pileMass;
      racer.forecast.update(state, this.setup.lag, grip * racer.controls.grip);
      const contesting = clock > 0 && racer.finishSeconds === null && !racer.knockedOut && !this.tally;
      if (contesting && state.stun > 0) racer.stunnedSeconds += DT;
      if (contesting && state.pileCount >= FUEL.laden) racer.pileSeconds += DT;
      this.#hash.add(state.position);
    }
    this.#reportCues.read(report, report.tick === this.#startTick + 1);
    if (!this.results) this.#recorder?.add(report.tick - this.#startTick, report.karts[0]);
    this.#mode.observe(report, clock);
    if (clock <= 0) return;
    const split = this.#splits?.secondsAt(this.racers[0].progress) ?? null;
    if (split !== null) this.ghostGap = clock - split;
    this.#rescues.tick(report.tick);
    this.#slipstreams.tick();
    if (!this.tally) this.#judge(clock);
  }

  #judge(clock: number): void {
    const { standings, setup } = this;
    const over = clock >= this.#mode.endsAt;
    if (over) this.#mode.end();
    standings.sort(this.#mode.compare);
    standings.forEach((racer, index) => {
      racer.place = index + 1;
    });
    for (const racer of standings) {
      if (racer.finishSeconds === null || this.#finishers.has(racer)) continue;
      this.#finishers.add(racer);
      this.cues.push({ type: 'finish', kart: racer.kart, place: racer.place });
    }
    if (!over) return;
    this.tally = standings.map((racer) => resultOf(racer, setup, this.#mode.endsAt));
    if (!this.refereed) this.declare(this.tally);
    const { model, finishSeconds: seconds, stoodIn } = this.racers[0];
    if (this.#recorder && seconds !== null && !stoodIn) {
      this.recording = this.#recorder.finish({ track: setup.track.name, laps: setup.laps, model: model.id, seconds });
    }
  }
}
