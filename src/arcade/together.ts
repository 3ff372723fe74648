// The steps of a linked game. Whenever the party is lost, each falls back on what this cabinet would do alone.
import { InputError } from '../base/errors.ts';
import { participantsOf, plannedRace } from '../link/race/lineup.ts';
import { DEFAULTS } from '../race/options.ts';
import type { RaceOptions } from '../race/setup.ts';
import type { Game } from './game.ts';
import { type Flow, show } from './screen.ts';
import type { ScreenContext } from './screen-context.ts';
import { WaitingScreen } from './screens/waiting.ts';

type Options = RaceOptions & { laps: number };

/** Invites the other cabinets, or accepts their invitation. */
export function invite({ link }: ScreenContext, game: Game): void {
  game.membership = link?.enter() ?? null;
  game.lineup = null;
}

/** Waits for the invitation to end. A cabinet that nobody has joined leaves the party, and so plays as it does alone. */
export function* gather(context: ScreenContext, game: Game): Flow<void> {
  const { party } = game;
  if (!party) return;
  party.send({ type: 'ready' });
  const outcome = yield* show(new WaitingScreen(context, game, party, () => party.party?.settled));
  if (outcome === 'alone' || (party.party?.machines.length ?? 0) < 2) party.leave();
}

/** The next race as the room settles it, given what this cabinet would run `alone`. */
export function* agree(context: ScreenContext, game: Game, alone: Options): Flow<Options> {
  const { party } = game;
  const { autoAccelerate, steeringAssist: assist } = context.cabinet.settings;
  const aids = { autoAccelerate, assist };
  const { track, mode = 'race', karts = 1, items = 0, laps, difficulty = 'normal', seed = 1, intro = 0 } = alone;
  if (party && mode !== 'trial') {
    const models = game.players.map(({ model, out }) => (out ? null : model));
    party.offer({
      track: track.name,
      mode,
      karts,
      items,
      laps,
      seconds: DEFAULTS.seconds,
      difficulty,
      seed,
      intro,
      models,
    });
    yield* show(new WaitingScreen(context, game, party, () => party.plan));
  }
  try {
    if (party?.plan && !party.lost && seatsAgree(game, party.plan.players, party.machine)) {
      const planned = plannedRace(party.plan, party.machine, context.cabinet.tracks, aids);
      game.lineup = { players: party.plan.players, machine: party.machine };
      return { ...planned, grid: alone.grid?.length === planned.karts ? alone.grid : undefined };
    }
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
  party?.leave();
  if (!game.lineup || game.cup.length === 0) return alone;
  // A cup's points go by kart, so everyone keeps theirs.
  const { players, machine } = game.lineup;
  const left = players.map((player) => ({
    ...player,
    out: player.machine !== machine || game.players[player.seat].out,
  }));
  return { ...alone, participants: participantsOf({ players: left }, machine, aids) };
}

/** Whether a plan seats exactly the players who are here. */
function seatsAgree(game: Game, players: NonNullable<Game['lineup']>['players'], here: number): boolean {
  const own = players.filter(({ machine }) => machine === here);
  return own.length === game.players.length && own.every(({ seat, out }) => game.players.at(seat)?.out === out);
}
