import { html } from 'lit-html';
import { INITIALS_LENGTH } from '../../arcade/scores.ts';
import { type Entry, type InitialsScreen, letterAfter, RUB_OUT } from '../../arcade/screens/initials.ts';
import { GLYPHS } from '../art/glyphs.ts';
import { digits, footer, header, hint, key, type Surroundings, seatStyle, stick, tag } from '../parts.ts';
import { ordinal, scoreText } from '../text.ts';

const glyph = (letter: string) => (letter === RUB_OUT ? GLYPHS.rubOut : letter);

function wheel(letter: string, turning: boolean) {
  const neighbour = (step: number) => html`<span>${turning ? glyph(letterAfter(letter, step)) : ''}</span>`;
  return html`<div class="wheel ${turning ? 'turning' : ''}">${neighbour(-1)}<b>${glyph(letter)}</b>${neighbour(1)}</div>`;
}

function entryCard({ contest }: InitialsScreen, { seat, rank, value, letters, slot }: Entry) {
  return html`<div class="entry panel display" style=${seatStyle(seat)}>
    <p class="row">${tag(seat, slot === INITIALS_LENGTH)} ${rank === 1 ? 'New record' : `${ordinal(rank)} best`}</p>
    <p class="value outlined">${digits(scoreText(contest.mode, value))}</p>
    <div class="row">${letters.map((letter, index) => wheel(letter, index === slot))}</div>
  </div>`;
}

export function initialsView(screen: InitialsScreen, around: Surroundings) {
  const zoom = screen.entries.length > 2 ? 1 : 1.4;
  return html`<div class="shade deep"></div>
    <section class="screen">
      ${header('Sign your name', screen.timer)}
      <div class="row" style="zoom: ${zoom}">${screen.entries.map((entry) => entryCard(screen, entry))}</div>
      ${footer(around, hint(stick, 'Letter'), hint(key('A'), 'Take it'), hint(key('B'), 'Back'))}
    </section>`;
}
