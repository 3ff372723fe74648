import type { InputFrame } from '../input/actions.ts';
import { wrap } from '../track/loop.ts';
import { actionsOf, type Game, isPluggedIn, type Player, type Seated } from './game.ts';
import type { ScreenContext } from './screen-context.ts';

export interface Cursor {
  index: number;
  confirmed: boolean;
}

interface BallotRules {
  choices: number;
  /** Whether there is a screen before to go back to. */
  mayGoBack?: boolean;
  /** Where a player's cursor starts. Default: on the first choice. */
  start?(player: Player): number;
  /** May refuse a choice. A choice that it grants is final. */
  grant?(player: Player, index: number): boolean;
}

/**
 * A row of choices, on which every player moves a cursor at once: sideways to choose, A to confirm. B takes back a
 * confirmation, and otherwise asks for the screen before.
 */
export class Ballot {
  /** The choice that a cursor last moved to. */
  focus: number;
  readonly #context: ScreenContext;
  readonly #game: Game;
  readonly #rules: BallotRules;
  readonly #cursors = new Map<Player, Cursor>();
  #unplugged: readonly Player[] = [];

  constructor(context: ScreenContext, game: Game, rules: BallotRules) {
    this.#context = context;
    this.#game = game;
    this.#rules = rules;
    this.focus = game.seated.map(({ player }) => this.cursorOf(player).index).at(0) ?? 0;
  }

  get mayGoBack(): boolean {
    return this.#rules.mayGoBack ?? false;
  }

  cursorOf(player: Player): Cursor {
    const cursor = this.#cursors.get(player) ?? { index: this.#rules.start?.(player) ?? 0, confirmed: false };
    this.#cursors.set(player, cursor);
    return cursor;
  }

  /** Those whose cursors count: a player with no pad has no say, unless nobody has one. */
  get voters(): Seated[] {
    const present = this.#present;
    return present.length > 0 ? present : this.#game.seated;
  }

  /** Ends once all who have a pad have confirmed, or one of them goes back. */
  tick(frame: InputFrame): 'confirmed' | 'back' | undefined {
    this.#unplugged = this.#game.players.filter((player) => !isPluggedIn(player, frame));
    const present = this.#present.map(({ player }) => player);
    const leaving = (player: Player) => actionsOf(player, frame).menu.back && !this.cursorOf(player).confirmed;
    if (this.#rules.mayGoBack && present.some(leaving)) {
      this.#context.cue('back');
      return 'back';
    }
    for (const player of present) this.#move(player, frame);
    if (present.length > 0 && present.every((player) => this.cursorOf(player).confirmed)) return 'confirmed';
  }

  /** The choice with the most cursors on it. Chance settles a tie. */
  winner(): number {
    const votes = this.voters.map(({ player }) => this.cursorOf(player).index);
    const support = (index: number) => votes.filter((vote) => vote === index).length;
    const most = Math.max(...votes.map(support));
    return this.#context.random.pick(votes.filter((vote) => support(vote) === most));
  }

  get #present(): Seated[] {
    return this.#game.seated.filter(({ player }) => !this.#unplugged.includes(player));
  }

  #move(player: Player, frame: InputFrame): void {
    const { menu } = actionsOf(player, frame);
    const cursor = this.cursorOf(player);
    const { choices, grant } = this.#rules;
    if (cursor.confirmed) {
      if (!menu.back || grant) return;
      cursor.confirmed = false;
      this.#context.cue('back');
    } else if (menu.confirm || menu.start) {
      cursor.confirmed = grant?.(player, cursor.index) ?? true;
      this.#context.cue(cursor.confirmed ? 'confirm' : 'deny');
    } else if (menu.x !== 0 && choices > 1) {
      cursor.index = wrap(cursor.index + menu.x, choices);
      this.focus = cursor.index;
      this.#context.cue('move');
    }
  }
}
