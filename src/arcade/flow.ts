// The order of the screens, from attract to game over.
import type { ControllerId } from '../input/actions.ts';
import { cupStandings } from '../race/cup.ts';
import type { Participant } from '../race/participants.ts';
import type { Result } from '../race/view.ts';
import type { Track } from '../track/track.ts';
import { chooseGame } from './choosing.ts';
import { cupOf } from './cups.ts';
import type { Game, Overrides } from './game.ts';
import { raceOptions } from './race-options.ts';
import { cupScoreOf, enterRecords, type NewRecord, scoreOf, signRecords } from './records.ts';
import { contestOf, type ScoreTable } from './scores.ts';
import { type Flow, show } from './screen.ts';
import type { ScreenContext } from './screen-context.ts';
import { AttractScreen } from './screens/attract.ts';
import { ContinueScreen } from './screens/continue.ts';
import { JoinScreen } from './screens/join.ts';
import { LabScreen } from './screens/lab.ts';
import { LoadingScreen } from './screens/loading.ts';
import { PauseScreen, type WayOut } from './screens/pause.ts';
import { RaceScreen } from './screens/race.ts';
import { TableScreen } from './screens/results.ts';
import { agree, invite } from './together.ts';

/** Attract mode and games, for ever. */
export function* cabinetFlow(context: ScreenContext): Flow<never> {
  const { cabinet, backdrop } = context;
  // The scores are shown first whenever they have changed, and so at start-up.
  let tables: readonly ScoreTable[] = [];
  for (;;) {
    context.link?.leave();
    const news = cabinet.tables !== tables && cabinet.tables.length > 0;
    const game = yield* show(new AttractScreen(context, news ? 'scores' : 'title'));
    tables = cabinet.tables;
    backdrop.show(() => ({ kind: 'showroom' }));
    invite(context, game);
    if (!(yield* show(new JoinScreen(context, game)))) continue;
    yield* visit(context, game);
    cabinet.till.settle();
    context.cue('game-over');
  }
}

/** One race again and again, with no menus, until a player quits. */
export function* urlFlow(context: ScreenContext, game: Game, track: Track): Flow<never> {
  for (;;) {
    const results = yield* race(context, game, track);
    if (!results) return yield* cabinetFlow(context);
    yield* show(new TableScreen('results', context, game, results));
  }
}

export function* labFlow(context: ScreenContext, overrides: Overrides | null): Flow<never> {
  yield* show(new LabScreen(context, overrides));
  return yield* cabinetFlow(context);
}

function* visit(context: ScreenContext, game: Game): Flow<void> {
  for (;;) {
    const tracks = yield* chooseGame(context, game);
    if (!tracks) return;
    for (const player of game.players) {
      context.cabinet.till.count(player.played ? 'continues' : 'plays');
      player.played = true;
    }
    const played = game.mode === 'cup' ? yield* cup(context, game, tracks) : yield* single(context, game, tracks[0]);
    if (!played || !(yield* offerContinue(context, game))) return;
    invite(context, game);
    game.players = game.seated.map(({ player }) => player);
    context.backdrop.show(() => ({ kind: 'showroom' }));
  }
}

/** A race, a knockout, a Pileup round or a time trial. Ends with whether it was played out. */
function* single(context: ScreenContext, game: Game, track: Track): Flow<boolean> {
  const results = yield* race(context, game, track);
  game.party?.leave();
  if (!results) return false;
  const contest = contestOf(game.mode, track.name, game.race?.setup.laps ?? 0);
  const records = enterRecords(context, game, contest, (seat) => scoreOf(game, rowOf(results, seat)));
  yield* show(new TableScreen('results', context, game, results));
  yield* signRecords(context, game, contest, records);
  return true;
}

/** A cup's circuits in turn. In coin play, each race after the first costs a continue. */
function* cup(context: ScreenContext, game: Game, circuits: readonly Track[]): Flow<boolean> {
  const { cabinet } = context;
  const contest = contestOf('cup', cupOf(circuits[0]).name, 0);
  let records: NewRecord[] = [];
  for (const track of circuits) {
    const mustPay = game.cup.length > 0 && cabinet.priceOf('continue') > 0;
    if (mustPay && !(yield* offerContinue(context, game))) return false;
    if (mustPay) cabinet.till.count('continues', game.seated.length);
    const results = yield* race(context, game, track);
    if (!results) return false;
    game.cup.push(results);
    const standings = cupStandings(game.cup);
    if (game.cup.length === circuits.length) {
      game.party?.leave();
      records = enterRecords(context, game, contest, (seat) => cupScoreOf(rowOf(standings, seat)));
    }
    yield* show(new TableScreen('results', context, game, results));
    yield* show(new TableScreen('standings', context, game, standings));
  }
  game.cup = [];
  yield* signRecords(context, game, contest, records);
  return true;
}

/** Ends with the results, or with null if the players quit or walked away. */
function* race(context: ScreenContext, game: Game, track: Track): Flow<readonly Result[] | null> {
  const till = game.overrides ? null : context.cabinet.till;
  for (;;) {
    const options = yield* agree(context, game, raceOptions(context, game, track));
    const loading = new LoadingScreen(context, game, options);
    const loaded = yield* show(loading);
    const outcome = yield* drive(context, new RaceScreen(context, game, loaded, loading.linked));
    till?.count('playSeconds', Math.max(Math.round(loaded.clock), 0));
    if (outcome === 'restart') continue;
    if (outcome === 'abandoned') till?.count('abandoned');
    if (typeof outcome === 'string') return null;
    till?.count('races');
    till?.settle();
    return outcome;
  }
}

function* drive(
  context: ScreenContext,
  screen: RaceScreen,
): Flow<readonly Result[] | 'abandoned' | 'restart' | 'quit'> {
  for (;;) {
    const outcome = yield* show(screen);
    if (typeof outcome === 'string' || !('pausedBy' in outcome)) return outcome;
    const choice = yield* pause(context, screen, outcome.pausedBy);
    if (choice === 'end') screen.race.endNow();
    else if (choice !== 'resume') return choice;
  }
}

/** Every way out of the race is asked about first. */
function* pause(context: ScreenContext, paused: RaceScreen, by: ControllerId): Flow<'resume' | WayOut> {
  for (;;) {
    const choice = yield* show(new PauseScreen(context, paused, by));
    if (choice === 'resume' || choice === 'back') return 'resume';
    const answer = yield* show(new PauseScreen(context, paused, by, choice));
    if (answer !== 'back') return answer;
  }
}

/** Ends with whether anyone stays. */
function* offerContinue(context: ScreenContext, game: Game): Flow<boolean> {
  const staying = yield* show(new ContinueScreen(context, game));
  for (const player of game.players) player.out = !staying.has(player);
  return staying.size > 0;
}

const rowOf = <Row extends Participant>(rows: readonly Row[], seat: number): Row =>
  rows[rows.findIndex((row) => row.seat === seat)];
