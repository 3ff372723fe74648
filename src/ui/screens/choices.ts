import { html, nothing } from 'lit-html';
import type { Ballot } from '../../arcade/ballot.ts';
import type { Timer } from '../../arcade/timing.ts';
import { clamp } from '../../base/vector.ts';
import { GLYPHS } from '../art/glyphs.ts';
import { fitted, footer, header, hint, key, remoteTag, type Surroundings, seatStyle, stick, tag } from '../parts.ts';

interface Voting {
  ballot: Ballot;
  timer: Timer;
  remoteVotes?: readonly { machine: number; index: number }[];
}

/** The width of the row, and of the gap between two choices, in rem. */
const ROW = 81;
const GAP = 1.4;

/** `widest` is in rem. More choices than `most` scroll. */
interface RowLayout {
  widest: number;
  most: number;
}

/** A row of choices, each under the tags of the players whose cursors are on it. */
export function choiceRow(
  { ballot, remoteVotes = [] }: Voting,
  choices: readonly unknown[],
  { widest, most }: RowLayout,
) {
  const shown = Math.min(choices.length, most);
  const first = clamp(ballot.focus - Math.floor(shown / 2), 0, choices.length - shown);
  const cursors = ballot.voters.map(({ seat, player }) => ({ seat, ...ballot.cursorOf(player) }));
  const between = (from: number, to: number) => cursors.filter(({ index }) => index >= from && index < to);
  const tags = (from: number, to: number) => [
    between(from, to).map(({ seat, confirmed }) => tag(seat, confirmed)),
    [...new Set(remoteVotes.filter(({ index }) => index >= from && index < to).map(({ machine }) => machine))].map(
      remoteTag,
    ),
  ];
  const items = choices.slice(first, first + shown).map((choice, i) => {
    const at = first + i;
    const [picker] = between(at, at + 1);
    return html`<div class="choice ${picker ? 'picked' : ''}" style="--i: ${i}; ${seatStyle(picker?.seat)}">
      ${choice}
      <div class="cursors">${tags(at, at + 1)}</div>
    </div>`;
  });
  const beyond = (side: 'left' | 'right', from: number, to: number) =>
    to > from
      ? html`<p class="more ${side} pill display">${GLYPHS[side]}${to - from} more${tags(from, to)}</p>`
      : nothing;
  return html`<div class="row cards" style="--width: ${Math.min((ROW + GAP) / shown - GAP, widest)}rem">
    ${beyond('left', 0, first)}${items}${beyond('right', first + shown, choices.length)}
  </div>`;
}

export function choiceScreen(
  title: string,
  screen: Voting,
  around: Surroundings,
  cards: readonly unknown[],
  most = cards.length,
) {
  return html`<div class="shade"></div>
    <section class="screen">
      ${header(title, screen.timer)} ${choiceRow(screen, cards, { widest: 20, most })}
      ${footer(around, hint(stick, 'Choose'), hint(key('A'), 'Confirm'), screen.ballot.mayGoBack ? hint(key('B'), 'Back') : nothing)}
    </section>`;
}

export const card = (style: string, art: unknown, title: string, body: unknown) =>
  html`<div class="card panel" style=${style}>
    <div class="art">${art}</div>
    <h2 class="display">${fitted(title)}</h2>
    ${body}
  </div>`;

export const blurb = (text: string) => html`<p class="blurb">${text}</p>`;
