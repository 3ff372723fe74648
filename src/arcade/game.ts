import { type Actions, type ControllerId, type InputFrame, idleActions } from '../input/actions.ts';
import type { Membership } from '../link/membership.ts';
import type { Said } from '../link/messages.ts';
import type { RaceOptions } from '../race/setup.ts';
import type { RaceView, Result } from '../race/view.ts';
import type { GameMode } from './scores.ts';

export interface Player {
  /** Null only in a game started by URL, until a pad turns up for the seat. */
  controller: ControllerId | null;
  /** An index into `ROSTER`. */
  model: number;
  /** Offered again after the player's next record. */
  initials: string;
  /** Left a cup that the others play on. A rival drives the kart, and it has no viewport. */
  out: boolean;
  /** The credits that their coming game cost. They get these back by leaving before it. */
  paid: number;
  /** Has started a race in this visit, and so is among the audits' plays. */
  played: boolean;
}

/** A player and their seat: their place at the cabinet, which gives their colour and number. */
export interface Seated {
  seat: number;
  player: Player;
}

/** What a URL fixes about a game. */
export type Overrides = Pick<RaceOptions, 'karts' | 'items' | 'laps' | 'seed' | 'give'>;

export const newPlayer = (controller: ControllerId | null): Player => ({
  controller,
  model: 0,
  initials: 'AAA',
  out: false,
  paid: 0,
  played: false,
});

/** A seat that waits for its pad is at rest rather than unplugged, so that no rival spends its item. */
export const actionsOf = ({ controller }: Player, frame: InputFrame): Actions =>
  controller === null ? idleActions(true) : frame.controllers[controller];

export const isPluggedIn = ({ controller }: Player, frame: InputFrame): boolean =>
  controller !== null && frame.controllers[controller].connected;

/** One visit to the cabinet, from joining to game over. */
export class Game {
  /** By seat. Seats follow the controllers' order at the cabinet, whoever joined first. */
  players: Player[] = [];
  mode: GameMode = 'race';
  /** The race in progress, or the last one. */
  race: RaceView | null = null;
  /** The results of a cup's races so far. */
  cup: (readonly Result[])[] = [];

  membership: Membership | null = null;
  /** The players of the last race, if it was linked, and this machine's number in it. */
  lineup: { players: Said<'plan'>['players']; machine: number } | null = null;

  /** A game with overrides was started by URL: it is free, never times out, and leaves no score or audit. */
  constructor(readonly overrides: Overrides | null = null) {}

  /** The cabinets that play this game together, while there are any. */
  get party(): Membership | null {
    return this.membership?.lost === false ? this.membership : null;
  }

  /** Those still playing, by seat. */
  get seated(): Seated[] {
    return this.players.map((player, seat) => ({ seat, player })).filter(({ player }) => !player.out);
  }

  has(controller: ControllerId): boolean {
    return this.players.some((player) => player.controller === controller);
  }

  add(controller: ControllerId, paid: number): void {
    const next = this.players.findIndex((player) => (player.controller ?? -1) > controller);
    this.players.splice(next < 0 ? this.players.length : next, 0, { ...newPlayer(controller), paid });
  }

  remove(leaver: Player): void {
    this.players = this.players.filter((player) => player !== leaver);
  }

  /** Hands the seats of a URL game to the first controllers, in order, until every seat has one. */
  claimSeats({ connected }: InputFrame): void {
    if (this.players.every(({ controller }) => controller !== null)) return;
    for (const [seat, player] of this.players.entries()) player.controller = connected[seat] ?? null;
  }
}
