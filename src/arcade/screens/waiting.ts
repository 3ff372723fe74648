import type { InputFrame } from '../../input/actions.ts';
import type { Membership } from '../../link/membership.ts';
import { actionsOf, type Game } from '../game.ts';
import type { ScreenContext } from '../screen-context.ts';

/** Waits for the other cabinets. The room sets the time limit. Until the party is settled, B goes on without them. */
export class WaitingScreen {
  readonly name = 'waiting';

  constructor(
    private readonly context: ScreenContext,
    readonly game: Game,
    readonly membership: Membership,
    private readonly answered: () => unknown,
  ) {}

  get gathering(): boolean {
    return !this.membership.party?.settled;
  }

  tick(frame: InputFrame): 'together' | 'alone' | undefined {
    if (this.membership.lost) return 'alone';
    if (this.answered()) return 'together';
    if (!this.gathering || !this.game.seated.some(({ player }) => actionsOf(player, frame).menu.back)) return;
    this.context.cue('back');
    return 'alone';
  }
}
