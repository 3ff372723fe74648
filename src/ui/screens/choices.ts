import { html } from 'lit-html';
import type { Ballot } from '../../arcade/ballot.ts';
import type { Game } from '../../arcade/game.ts';
import type { Timer } from '../../arcade/timing.ts';
import { clamp } from '../../base/vector.ts';
import { footer, header, hint, key, type Surroundings, seatStyle, stick, tag } from '../parts.ts';

interface Voting {
  game: Game;
  ballot: Ballot;
  timer: Timer;
}

/** The width of the row, and of the gap between two choices, in rem. */
const ROW = 81;
const GAP = 1.4;
/** More choices than this scroll. */
const MOST_SHOWN = 6;

/** A row of choices, each under the tags of the players whose cursors are on it. */
export function choiceRow({ game, ballot }: Voting, choices: readonly unknown[], widest: number) {
  const shown = Math.min(choices.length, MOST_SHOWN);
  const first = clamp(ballot.focus - Math.floor(shown / 2), 0, choices.length - shown);
  const cursors = game.seated.map(({ seat, player }) => ({ seat, ...ballot.cursorOf(player) }));
  const items = choices.slice(first, first + shown).map((choice, i) => {
    const here = cursors.filter(({ index }) => index === first + i);
    return html`<div class="choice ${here.length > 0 ? 'picked' : ''}" style="--i: ${i}; ${seatStyle(here[0]?.seat)}">
      ${choice}
      <div class="cursors">${here.map(({ seat, confirmed }) => tag(seat, confirmed))}</div>
    </div>`;
  });
  return html`<div class="row cards" style="--width: ${Math.min((ROW + GAP) / shown - GAP, widest)}rem">${items}</div>`;
}

export function choiceScreen(title: string, screen: Voting, around: Surroundings, cards: readonly unknown[]) {
  const count = cards.length > MOST_SHOWN ? ` ${screen.ballot.focus + 1} of ${cards.length}` : '';
  return html`<div class="shade"></div>
    <section class="screen">
      ${header(title, screen.timer)} ${choiceRow(screen, cards, 20)}
      ${footer(around, hint(stick, `Choose${count}`), hint(key('A'), 'Confirm'), hint(key('B'), 'Undo'))}
    </section>`;
}

export const card = (style: string, art: unknown, title: string, body: unknown) =>
  html`<div class="card panel" style=${style}>
    <div class="art">${art}</div>
    <h2 class="display clip">${title}</h2>
    ${body}
  </div>`;

export const blurb = (text: string) => html`<p class="blurb">${text}</p>`;
