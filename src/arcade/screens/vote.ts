import type { InputFrame } from '../../input/actions.ts';
import { Ballot } from '../ballot.ts';
import type { Game } from '../game.ts';
import type { ScreenContext } from '../screen-context.ts';
import { SECONDS, Timer } from '../timing.ts';

const keyOf = (choice: string | { name: string }) => (typeof choice === 'string' ? choice : choice.name);

/** All players vote for a mode or a track. In a linked game the room counts, and there is no going back. */
export class VoteScreen<Name extends 'mode' | 'track', Choice extends string | { name: string }> {
  readonly timer: Timer;
  readonly ballot: Ballot;
  readonly #context: ScreenContext;
  #final = false;

  constructor(
    readonly name: Name,
    context: ScreenContext,
    readonly game: Game,
    readonly choices: readonly Choice[],
    highlighted = 0,
  ) {
    this.#context = context;
    this.timer = new Timer(SECONDS[name]);
    this.ballot = new Ballot(context, game, {
      choices: choices.length,
      mayGoBack: !game.party,
      start: () => highlighted,
    });
  }

  /** Where the other cabinets' cursors are. */
  get remoteVotes(): { machine: number; index: number }[] {
    const { party } = this.game;
    const votes = party?.polls.get(this.name)?.votes.filter(({ machine }) => machine !== party.machine) ?? [];
    return votes.map(({ machine, choice }) => ({ machine, index: this.choices.map(keyOf).indexOf(choice) }));
  }

  /** Ends with the winner, or with null to go back. */
  tick(frame: InputFrame): Choice | null | undefined {
    const { ballot, choices, name } = this;
    const { party } = this.game;
    const outcome = this.#final ? 'confirmed' : ballot.tick(frame);
    if (outcome === 'back') return null;
    this.#final = this.timer.tick(this.#context) || outcome === 'confirmed';
    party?.vote(
      name,
      ballot.voters.map(({ player }) => keyOf(choices[ballot.cursorOf(player).index])),
      this.#final,
    );
    const chosen = party?.polls.get(name)?.chosen;
    if (!this.#final || (party && !chosen)) return;
    this.#context.cue('chosen');
    const winner = choices.find((choice) => keyOf(choice) === chosen);
    if (!winner) party?.leave();
    return winner ?? choices[ballot.winner()];
  }
}
