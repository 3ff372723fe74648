// The menus before a game. B steps back through them.
import type { Track } from '../track/track.ts';
import { circuitsOf, cupOf, opensCup } from './cups.ts';
import type { Game } from './game.ts';
import { GAME_MODES } from './scores.ts';
import { type Flow, show } from './screen.ts';
import type { ScreenContext } from './screen-context.ts';
import { JoinScreen } from './screens/join.ts';
import { KartScreen } from './screens/kart.ts';
import { VoteScreen } from './screens/vote.ts';
import { gather } from './together.ts';

/** Sets the players' karts and the game's mode. Ends with the tracks to play, or with null if everyone left. */
export function* chooseGame(context: ScreenContext, game: Game): Flow<readonly Track[] | null> {
  do {
    while (yield* show(new KartScreen(context, game))) {
      yield* gather(context, game);
      const tracks = yield* chooseMode(context, game);
      if (tracks) return tracks;
    }
  } while (yield* show(new JoinScreen(context, game)));
  return null;
}

/** Ends with the tracks to play, or with null to go back. */
function* chooseMode(context: ScreenContext, game: Game): Flow<readonly Track[] | null> {
  const modes = GAME_MODES.filter((mode) => mode !== 'trial' || (game.players.length === 1 && !game.party));
  for (;;) {
    const mode = yield* show(new VoteScreen('mode', context, game, modes, Math.max(modes.indexOf(game.mode), 0)));
    if (mode === null) return null;
    game.mode = mode;
    const fitting = context.cabinet.tracks.filter(({ kind }) => (kind === 'arena') === (mode === 'pileup'));
    const tracks = mode === 'cup' ? fitting.filter(opensCup) : fitting;
    const last = fitting.findIndex(({ name }) => name === game.race?.setup.track.name);
    const next = Math.max(
      tracks.findIndex((track) => fitting.indexOf(track) > last),
      0,
    );
    const track = yield* show(new VoteScreen('track', context, game, tracks, next));
    if (track) return mode === 'cup' ? circuitsOf(cupOf(track)) : [track];
  }
}
