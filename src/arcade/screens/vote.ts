import type { InputFrame } from '../../input/actions.ts';
import { Ballot } from '../ballot.ts';
import type { Game } from '../game.ts';
import { SECONDS, Timer } from '../timing.ts';
import type { Venue } from '../venue.ts';

/** All players vote for a mode or a track. */
export class VoteScreen<Name extends 'mode' | 'track', Choice> {
  readonly timer: Timer;
  readonly ballot: Ballot;
  readonly #venue: Venue;

  constructor(
    readonly name: Name,
    venue: Venue,
    readonly game: Game,
    readonly choices: readonly Choice[],
    highlighted = 0,
  ) {
    this.#venue = venue;
    this.timer = new Timer(SECONDS[name]);
    this.ballot = new Ballot(venue, game, { choices: choices.length, start: () => highlighted });
  }

  tick(frame: InputFrame): Choice | undefined {
    if (!this.ballot.tick(frame) && !this.timer.tick(this.#venue)) return;
    this.#venue.cue('chosen');
    return this.choices[this.ballot.winner()];
  }
}
