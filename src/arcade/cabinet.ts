import type { DoorReport } from '../input/actions.ts';
import { GHOST_FORMAT, type Ghost } from '../race/ghost.ts';
import type { Store } from '../storage/store.ts';
import { loadTracks, withReverses } from '../track/catalog.ts';
import type { Track } from '../track/track.ts';
import type { WallClock } from './books.ts';
import { FaultLog } from './fault-log.ts';
import { SCORES_FORMAT, SETTINGS_FORMAT } from './formats.ts';
import { type Contest, type Score, type ScoreTable, withScores } from './scores.ts';
import { defaultSettings, type OperatorSettings } from './settings.ts';
import { salvageSettings, standInSettings } from './settings-salvage.ts';
import { Till } from './till.ts';

const ghostName = (track: string, laps: number) => `ghosts/${track}-${laps}`;

/** The files whose loss may cost money: bindings hold the coin door's wiring. */
const COSTLY_FILES = ['credits', 'audits', 'settings', 'bindings'];

/** All that outlives a game, a lost GPU and a power cut: settings, money, faults, scores, ghosts and tracks. */
export class Cabinet {
  #settings = defaultSettings();
  #tables: readonly ScoreTable[] = [];
  #outOfService = false;
  #doorFaults: readonly string[] = [];

  private constructor(
    readonly store: Store,
    readonly clock: WallClock,
    readonly log: FaultLog,
    readonly till: Till,
    /** The built-in ones, then the data folder's, then their reverses. */
    readonly tracks: readonly Track[],
    readonly refusedTracks: readonly string[],
  ) {}

  static async open(store: Store, clock: WallClock): Promise<Cabinet> {
    const log = await FaultLog.open(store, clock);
    store.watch(({ name, text, lost = false }) => log.record(text, lost && COSTLY_FILES.includes(name)));
    const [till, settings, scores, files] = await Promise.all([
      Till.open({ store, clock, pricing: () => cabinet.settings, warn: (text) => log.record(text) }),
      store.load('settings', SETTINGS_FORMAT, salvageSettings),
      store.load('scores', SCORES_FORMAT),
      store.tracks(),
    ]);
    const { tracks, refused } = loadTracks(files);
    const cabinet: Cabinet = new Cabinet(store, clock, log, till, withReverses(tracks), refused);
    cabinet.#outOfService = store.whyUnreadable('settings') !== undefined;
    cabinet.#settings = settings ?? (cabinet.#outOfService ? standInSettings() : defaultSettings());
    cabinet.#tables = scores?.tables ?? [];
    // A disk that takes no more is better found before the first coin than by it.
    if (!cabinet.settings.freePlay && !store.whyUnreadable('credits')) till.save();
    return cabinet;
  }

  /** The settings could not be read. Nobody plays until an operator has saved some. */
  get outOfService(): boolean {
    return this.#outOfService;
  }

  /** Why a coin may not count now. */
  get doorFaults(): readonly string[] {
    return this.#doorFaults;
  }

  get settings(): Readonly<OperatorSettings> {
    return this.#settings;
  }

  get tables(): readonly ScoreTable[] {
    return this.#tables;
  }

  /** In credits, for each player. */
  priceOf(what: 'game' | 'continue'): number {
    return this.#settings.freePlay ? 0 : this.#settings[`${what}Price`];
  }

  /** Returns whether any gave credit. While an operator is `testing` the switches, none does. */
  takeCoins(report: DoorReport, testing = false): boolean {
    const { coins, serviceCredits, doorFaults } = report;
    for (const fault of doorFaults) if (!this.#doorFaults.includes(fault)) this.log.record(fault);
    this.#doorFaults = doorFaults;
    if (testing) this.till.count('testPulses', coins + serviceCredits);
    else this.till.insert(report);
    return !testing && coins + serviceCredits > 0;
  }

  noteCrash(cause: string, times = 1): void {
    if (times === 0) return;
    this.till.count('crashes', times);
    this.log.record(cause);
  }

  changeSettings(change: Partial<OperatorSettings>): void {
    this.#settings = { ...this.#settings, ...change };
    this.#outOfService = false;
    this.store.save('settings', SETTINGS_FORMAT, this.#settings);
  }

  /** A PIN takes effect only once it is saved. Resolves to why it was not, if it was not. */
  async changePin(pin: string): Promise<string | undefined> {
    const cause = await this.store.trySave('settings', SETTINGS_FORMAT, { ...this.#settings, pin });
    if (cause === undefined) this.changeSettings({ pin });
    return cause;
  }

  /** The PIN stays, so that a reset does not unlock the cabinet. */
  resetSettings(): void {
    this.changeSettings({ ...defaultSettings(), pin: this.#settings.pin });
  }

  enterScores(contest: Contest, scores: readonly Score[]): void {
    this.#saveTables(withScores(this.#tables, contest, scores));
  }

  /** Puts new initials on scores that were entered. */
  signScores(initials: ReadonlyMap<Score, string>): void {
    const signed = (score: Score) => ({ ...score, initials: initials.get(score) ?? score.initials });
    this.#saveTables(this.#tables.map((table) => ({ ...table, scores: table.scores.map(signed) })));
  }

  /** A record's ghost goes with its record. */
  resetScores(): void {
    for (const { mode, track, laps } of this.#tables) if (mode === 'trial') this.store.remove(ghostName(track, laps));
    this.#saveTables([]);
  }

  ghost(track: string, laps: number): Promise<Ghost | undefined> {
    return this.store.load(ghostName(track, laps), GHOST_FORMAT);
  }

  saveGhost(ghost: Ghost): void {
    this.store.save(ghostName(ghost.track, ghost.laps), GHOST_FORMAT, ghost);
  }

  #saveTables(tables: ScoreTable[]): void {
    this.#tables = tables;
    this.store.save('scores', SCORES_FORMAT, { tables });
  }
}
