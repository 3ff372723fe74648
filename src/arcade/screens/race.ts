import { type ControllerId, type InputFrame, KEYBOARD } from '../../input/actions.ts';
import type { LinkedRace } from '../../link/race/linked-race.ts';
import { DT } from '../../physics/settings.ts';
import type { DriverActions } from '../../race/actions.ts';
import { localPlayers } from '../../race/participants.ts';
import type { Race } from '../../race/race.ts';
import type { RacerView, Result } from '../../race/view.ts';
import { Attendance } from '../attendance.ts';
import { actionsOf, type Game } from '../game.ts';
import { fullField } from '../race-options.ts';
import type { ScreenContext } from '../screen-context.ts';
import { StoryFeed } from '../stories.ts';
import { SECONDS, Timer } from '../timing.ts';
import { isWatching } from '../viewports.ts';

export type RaceOutcome = readonly Result[] | { pausedBy: ControllerId } | 'abandoned';

/** Hands each seat's controls to its kart until the race is over, paused or abandoned. */
export class RaceScreen {
  readonly name = 'race';
  readonly stories: StoryFeed;
  readonly #context: ScreenContext;
  readonly #attendance: Attendance;
  readonly #outro = new Timer(SECONDS.outro);
  #items: number;

  constructor(
    context: ScreenContext,
    readonly game: Game,
    readonly race: Race,
    readonly linked: LinkedRace | null = null,
  ) {
    this.stories = new StoryFeed(race);
    this.#context = context;
    this.#attendance = new Attendance(context);
    this.#items = race.setup.items;
    game.race = race;
  }

  /** Seconds until the race is given up, once that is near. */
  get abandonedIn(): number | null {
    return this.hasFinisher ? null : this.#attendance.warning;
  }

  /** Someone here has a result, which nothing may throw away. */
  get hasFinisher(): boolean {
    return localPlayers(this.race.racers).some((racer) => this.#isHome(racer));
  }

  /** Every player here is out of a knockout and only watches, so A goes on to the results, unless others race on. */
  get onlyWatched(): boolean {
    return !this.game.party && localPlayers(this.race.racers).every((racer) => isWatching(this.race, racer));
  }

  tick(frame: InputFrame): RaceOutcome | undefined {
    const { game, race } = this;
    this.#context.stepRace(
      race,
      race.racers.map((racer) => this.#actionsFor(racer, frame)),
      this.linked,
    );
    this.stories.gather();
    if (race.results) return this.#outro.tick() ? race.results : undefined;
    this.#thinField();
    if (this.onlyWatched && game.seated.some(({ player }) => actionsOf(player, frame).menu.confirm)) race.endNow();
    if (!game.overrides && !this.hasFinisher) {
      if (this.#attendance.tick(game.seated.map(({ player }) => actionsOf(player, frame)))) return 'abandoned';
    }
    const pausedBy = this.#pauser(frame);
    if (pausedBy !== undefined) return { pausedBy };
  }

  #actionsFor({ kart, seat, items }: RacerView, frame: InputFrame): DriverActions | null {
    if (seat === null) return null;
    const actions = actionsOf(this.game.players[seat], frame);
    const { item } = actions;
    // Only a release in the race throws. After one behind a menu, the item trails on until A is next let go.
    const down = item.down || (items.trailing !== null && !item.released);
    const aim = this.race.setup.participants[kart].autoAccelerate ? actions.aim : actions.manualAim;
    return { ...actions, aim, item: { ...item, down } };
  }

  /** Knocked out, or finished as the player sees it, which is a report's lag before the race knows. */
  #isHome({ finishSeconds, knockedOut, progress, state }: RacerView): boolean {
    const { track, laps, lag } = this.race.setup;
    const crossed = track.kind === 'circuit' && progress + state.speed * lag * DT >= laps * track.length;
    return finishSeconds !== null || knockedOut !== null || crossed || this.race.timeLeft === 0;
  }

  /** Only those still racing may pause, and not while linked or in coin play, where a restart would be free. */
  #pauser({ controllers }: InputFrame): ControllerId | undefined {
    const { game, race } = this;
    if (game.party || (!game.overrides && !this.#context.cabinet.settings.freePlay)) return;
    const racing = localPlayers(race.racers).filter((racer) => !this.#isHome(racer));
    const pads = racing.flatMap(({ seat }) => game.players[seat].controller ?? []);
    const escaped = racing.length > 0 && controllers[KEYBOARD].menu.pause;
    return escaped ? KEYBOARD : pads.find((id) => controllers[id].menu.start);
  }

  /** Loose objects can go in mid-race. Karts have to wait for the next one. */
  #thinField(): void {
    if (this.game.overrides?.items !== undefined || this.game.party) return;
    const { field, cabinet } = this.#context;
    const { items } = field.fit(fullField(cabinet.settings, this.race.setup.track));
    if (items >= this.#items) return;
    this.#items = items;
    this.race.setLooseCount(items);
  }
}
