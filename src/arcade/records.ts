import { ROSTER } from '../race/roster.ts';
import type { Result } from '../race/view.ts';
import type { Game } from './game.ts';
import { type Contest, ranked, scoresIn } from './scores.ts';
import { type Flow, show } from './screen.ts';
import { type Feat, InitialsScreen } from './screens/initials.ts';
import type { Venue } from './venue.ts';

/** What a result is worth in its table, if anything. */
export function scoreOf({ mode }: Game, { finished, seconds, pileMass }: Result): number | null {
  if (mode === 'pileup') return Math.round(pileMass) || null;
  return finished ? Math.round(seconds * 1000) / 1000 : null;
}

/** Those of the players' scores that get into the table, against each other too. */
function featsIn(venue: Venue, game: Game, contest: Contest, scoreAt: (seat: number) => number | null): Feat[] {
  const candidates = game.seated.flatMap((seated) => {
    const value = scoreAt(seated.seat);
    return value === null ? [] : [{ ...seated, value }];
  });
  const table = ranked<{ value: number }>(contest.mode, [...scoresIn(venue.cabinet.tables, contest), ...candidates]);
  return candidates.map((feat) => ({ ...feat, rank: table.indexOf(feat) + 1 })).filter(({ rank }) => rank > 0);
}

/** Asks for the initials of those who made the table and enters them, with the ghost of a new time-trial record. */
export function* enterRecords(
  venue: Venue,
  game: Game,
  contest: Contest,
  scoreAt: (seat: number) => number | null,
): Flow<void> {
  const feats = featsIn(venue, game, contest, scoreAt);
  if (feats.length === 0) return;
  yield* show(new InitialsScreen(venue, game, contest, feats));
  const scores = feats.map(({ player, value }) => ({
    initials: player.initials,
    value,
    kart: ROSTER[player.model].id,
  }));
  venue.cabinet.enterScores(contest, scores);
  const ghost = game.race?.recording;
  if (ghost && feats[0].rank === 1) venue.cabinet.saveGhost(ghost);
}
