import { html, nothing } from 'lit-html';
import type { GameMode } from '../../arcade/scores.ts';
import type { ResultsScreen, StandingsScreen } from '../../arcade/screen.ts';
import { CUP_RACES, type CupStanding } from '../../race/cup.ts';
import type { Ghost } from '../../race/ghost.ts';
import { isLocal } from '../../race/participants.ts';
import { ROSTER } from '../../race/roster.ts';
import type { Result } from '../../race/view.ts';
import {
  digits,
  footer,
  header,
  hint,
  humanClass,
  key,
  portrait,
  type Surroundings,
  seatStyle,
  tag,
} from '../parts.ts';
import { ordinal, scoreText, shortList, timeText } from '../text.ts';

const LINES = 8;
const UNRANKED = html`<small class="aside">Unplugged: no record</small>`;

function tableView<Row extends Result | CupStanding>(
  { game, ballot, timer }: ResultsScreen | StandingsScreen,
  around: Surroundings,
  title: string,
  rows: readonly Row[],
  figures: (row: Row) => unknown,
) {
  const lines = shortList(rows, LINES).map((row, i, shown) => {
    const apart = i > 0 && row.place > shown[i - 1].place + 1;
    const style = `--i: ${i}; ${seatStyle(row.seat)}`;
    return html`<p class="line outlined ${humanClass(row)} ${apart ? 'apart' : ''}" style=${style}>
      <span class="rank" data-place=${row.place}>${row.place}</span>${portrait(around, row.model)}
      <span>${row.name}${row.stoodIn && isLocal(row) && !game.overrides ? UNRANKED : nothing}</span>${figures(row)}
    </p>`;
  });
  const waiting = ballot.voters.map(({ seat, player }) => tag(seat, ballot.cursorOf(player).confirmed));
  return html`<div class="shade left"></div>
    <section class="screen">
      ${header(title, timer)}
      <div class="table">${lines}</div>
      ${footer(around, hint(key('A'), game.overrides ? 'Race again' : 'Next'), waiting.length > 1 ? waiting : nothing)}
    </section>`;
}

function resultsTitle({ game, rows }: ResultsScreen): string {
  const best = rows.find(isLocal);
  const ghost = game.race?.setup.ghost;
  if (best && ghost) return best.finished && best.seconds < ghost.seconds ? 'You beat the ghost!' : 'The ghost wins';
  if (!best || game.mode === 'trial') return 'Results';
  const solo = game.players.length === 1;
  if (best.place === 1) return solo ? 'You win!' : `${best.name} wins!`;
  return solo ? `${ordinal(best.place)} place` : 'Results';
}

function outcome(mode: GameMode, { finished, seconds, metresLeft, outAtGate, pileMass }: Result) {
  if (mode === 'pileup') return digits(scoreText(mode, pileMass));
  if (finished) return digits(timeText(seconds));
  if (outAtGate !== null) return html`<small>Out at gate ${outAtGate}</small>`;
  return html`<small>${mode === 'knockout' ? 'Still in' : `${Math.ceil(metresLeft)} m to go`}</small>`;
}

/** The record's ghost, as one more kart in the results of a time trial. */
function withGhost([driver]: readonly Result[], { model, seconds }: Ghost): Result[] {
  const index = ROSTER.find(({ id }) => id === model)?.index ?? 0;
  const ghost = { ...driver, seat: null, name: 'Ghost', model: index, finished: true, stoodIn: false, seconds };
  const order = driver.finished && driver.seconds < seconds ? [driver, ghost] : [ghost, driver];
  return order.map((row, ahead) => ({ ...row, place: ahead + 1 }));
}

export function resultsView(screen: ResultsScreen, around: Surroundings) {
  const { game } = screen;
  const ghost = game.race?.setup.ghost;
  const rows = ghost ? withGhost(screen.rows, ghost) : screen.rows;
  const figures = (row: Result) => html`<span></span><span>${outcome(game.mode, row)}</span>`;
  return tableView(screen, around, resultsTitle(screen), rows, figures);
}

export function standingsView(screen: StandingsScreen, around: Surroundings) {
  const races = screen.game.cup.length;
  const title = races === CUP_RACES ? `${screen.rows[0].name} takes the cup!` : `Cup: ${races} of ${CUP_RACES}`;
  return tableView(screen, around, title, screen.rows, ({ gained, points }) => {
    return html`<span class="gain">+${gained}</span><span>${digits(scoreText('cup', points))}</span>`;
  });
}
