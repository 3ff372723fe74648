import { Random } from '../base/random.ts';
import { cpuBackend } from '../index.ts';
import type { InputFrame } from '../input/actions.ts';
import type { Backend } from '../karts/world.ts';
import { Lab } from '../lab/lab.ts';
import type { Run } from '../lab/scene.ts';
import type { Link } from '../link/link.ts';
import type { MachineStatus } from '../link/messages.ts';
import { createRace, type Race } from '../race/race.ts';
import type { RaceView } from '../race/view.ts';
import type { Track } from '../track/track.ts';
import { Backdrop, type BackdropScene } from './backdrop.ts';
import type { Cabinet } from './cabinet.ts';
import type { UiCue } from './cues.ts';
import type { FieldGovernor } from './field-governor.ts';
import { cabinetFlow, labFlow, urlFlow } from './flow.ts';
import { Game, newPlayer, type Overrides } from './game.ts';
import { Handover } from './handover.ts';
import type { GameMode } from './scores.ts';
import type { Flow, Screen } from './screen.ts';
import type { ScreenContext } from './screen-context.ts';
import { OperatorScreen, type OperatorServices } from './screens/operator.ts';

/** What the arcade needs of whatever runs it: the page, or a test. */
export interface ArcadeHost {
  readonly backend: Backend;
  readonly field: FieldGovernor;
  readonly seed: number;
  readonly services: OperatorServices;
  readonly link?: Link;
  /** Milliseconds, for the lab's measurements. */
  now(): number;
  /** The report lag for the next race. */
  lag(): number;
  /** Readies a scene for drawing. */
  present(scene: BackdropScene): Promise<void>;
  presentRun(run: Run): Promise<void>;
  cue(cue: UiCue): void;
  /** Called after each of a race's ticks, while its cues are fresh. */
  stepped(race: RaceView): void;
}

/** Where the arcade begins. */
export type Start =
  | { kind: 'attract' }
  | { kind: 'lab'; overrides: Overrides | null }
  /** Without a `mode`, the track's kind decides it. */
  | { kind: 'race'; mode?: GameMode; track: Track; players: number; overrides: Overrides };

/** The whole cabinet as a state machine, driven one tick of input at a time. */
export class Arcade {
  readonly context: ScreenContext;
  readonly #services: OperatorServices;
  readonly #handover = new Handover();
  #flow: Flow<never>;
  #screen: Screen;
  #operator: OperatorScreen | null = null;
  #ticks = 0;

  constructor(cabinet: Cabinet, host: ArcadeHost, start: Start = { kind: 'attract' }) {
    this.context = {
      cabinet,
      backdrop: new Backdrop((scene) => host.present(scene)),
      field: host.field,
      random: new Random(host.seed),
      link: host.link,
      cue: (cue) => host.cue(cue),
      createRace: (options) => createRace(host.backend, { ...options, lag: host.lag() }),
      openLab: ({ items, karts, seed }) =>
        Lab.open({
          backends: { gpu: host.backend, cpu: cpuBackend() },
          lag: host.lag(),
          items,
          karts,
          seed,
          now: () => host.now(),
          save: (name, text) => cabinet.store.saveExport(name, text),
          // A world that is finished after the lab was left must not take the picture back.
          show: async (run) => (this.#screen.name === 'stress' ? host.presentRun(run) : undefined),
        }),
      stepRace(race, actions, linked) {
        (linked ?? race).step(actions);
        host.stepped(race);
      },
    };
    this.#services = host.services;
    this.#flow = this.#flowFrom(start);
    this.#screen = this.#flow.next().value;
  }

  get screen(): Screen {
    return this.#operator ?? this.#screen;
  }

  /** The game that is being played, if any. */
  get game(): Game | null {
    const screen = this.#screen;
    return 'game' in screen ? screen.game : null;
  }

  /** Ticks taken, not counting those spent waiting for a race to load. */
  get ticks(): number {
    return this.#ticks;
  }

  /** Whether ticks move a world on, as opposed to leaving it still behind a menu. */
  get stepping(): boolean {
    return !this.context.backdrop.loading && ['attract', 'race', 'stress'].includes(this.screen.name);
  }

  /**
   * Start and A open the operator menu from attract, and so from the join screen, to which those presses lead. Out of
   * service they do not, since the PIN may have been lost with the settings.
   */
  get hearsOperatorHold(): boolean {
    return !this.context.cabinet.outOfService && (this.screen.name === 'attract' || this.screen.name === 'join');
  }

  /** The share of real time at which to tick: 1, except to stay level with linked cabinets. */
  get rate(): number {
    const { screen } = this;
    return (screen.name === 'race' ? screen.linked?.rate : undefined) ?? 1;
  }

  /** Whether `tick` may be called: no world is waiting for a report. */
  get ready(): boolean {
    return this.#simulation?.ready ?? true;
  }

  async whenReady(): Promise<void> {
    await this.#simulation?.whenReady();
  }

  tick(frame: InputFrame): void {
    const { backdrop, cabinet, cue } = this.context;
    if (cabinet.takeCoins(frame, this.#operator?.menu.testsCoins)) cue('coin');
    backdrop.check();
    if (this.#screen.name !== 'loading') this.#ticks++;
    this.#operator ??= this.#summonOperator(frame);
    this.context.link?.tick(this.#status);
    if (this.#operator) {
      // The other cabinets cannot wait for the menu.
      this.context.link?.leave();
      const outcome = this.#operator.tick(this.#handover.frameFor(this.#operator, frame));
      if (outcome) this.#operator = null;
      if (outcome === 'lab') this.#restart({ kind: 'lab', overrides: null });
      return;
    }
    this.game?.claimSeats(frame);
    this.#screen = this.#flow.next(this.#handover.frameFor(this.#screen, frame)).value;
  }

  /** Whether an invitation is worth waiting on this cabinet for. */
  get #status(): MachineStatus {
    const { name } = this.screen;
    if (name === 'attract' && !this.context.cabinet.outOfService) return 'idle';
    const over = this.game?.lineup && !this.game.party;
    return over && ['results', 'standings', 'initials', 'continue'].includes(name) ? 'finishing' : 'busy';
  }

  get #simulation(): Race | Lab | undefined {
    const scene = this.context.backdrop.current;
    if (scene?.kind === 'race') return scene.race;
    return scene?.kind === 'lab' ? scene.lab : undefined;
  }

  #summonOperator({ operator, operatorHold, unrecognised }: InputFrame): OperatorScreen | null {
    const between = this.hearsOperatorHold;
    const asked = operator || (between && operatorHold === 1);
    if (asked && this.#screen.name === 'join') {
      this.context.cabinet.till.cancel();
      this.#restart({ kind: 'attract' });
    }
    if (!asked && !(between && unrecognised !== null)) return null;
    return new OperatorScreen(this.context.cabinet, this.#services, asked ? null : unrecognised);
  }

  /** Drops the game in progress, with a refund. */
  #restart(start: Start): void {
    this.context.cabinet.till.refund();
    this.#flow = this.#flowFrom(start);
    this.#screen = this.#flow.next().value;
  }

  #flowFrom(start: Start): Flow<never> {
    this.context.link?.leave();
    if (start.kind === 'attract') return cabinetFlow(this.context);
    if (start.kind === 'lab') return labFlow(this.context, start.overrides);
    const game = new Game(start.overrides);
    game.mode = start.mode ?? (start.track.kind === 'arena' ? 'pileup' : 'race');
    game.players = Array.from({ length: start.players }, (_, model) => ({ ...newPlayer(null), model }));
    return urlFlow(this.context, game, start.track);
  }
}
