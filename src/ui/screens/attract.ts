import { html, nothing } from 'lit-html';
import { attendantCall } from '../../arcade/attendant.ts';
import type { Cabinet } from '../../arcade/cabinet.ts';
import { CUPS } from '../../arcade/cups.ts';
import { bonusOffer } from '../../arcade/pricing.ts';
import { ranked, type ScoreTable, TABLE_LENGTH } from '../../arcade/scores.ts';
import type { AttractScreen } from '../../arcade/screens/attract.ts';
import { machineLetter } from '../../link/limits.ts';
import { LOGO } from '../art/logo.ts';
import { PICTURES } from '../art/pictures.ts';
import { attendantSign } from '../operator/attendant.ts';
import { creditsPill, digits, fitted, invitation, key, type Surroundings, sign } from '../parts.ts';
import { counted, MODE_TITLES, scoreText } from '../text.ts';

type Lesson = readonly [art: unknown, title: string, text: string, small: string];

const LESSONS: readonly Lesson[] = [
  [PICTURES.stick, 'Steer', 'Left and right. Pull back to throw behind.', 'Stick · Arrow keys'],
  [key('A'), 'Items', 'Hold to trail one. Let go to throw it.', 'A button · Space'],
  [PICTURES.drift, 'Drift', 'Hold through a bend. Let go for a boost.', 'Shoulder button · Shift'],
  [PICTURES.pileup, 'Pile up', 'What sticks to your kart is part of it.', 'Just drive through it'],
];

const PILE_LESSONS: readonly Lesson[] = [
  [PICTURES.pileup, 'Collect', 'Drive through things. They stick to you.', 'A hit spills them'],
  [PICTURES.burn, 'Burn', 'Let go of a drift. The pile becomes speed.', 'A full pile fires by itself'],
  [PICTURES.ram, 'Ram', 'The heavier pile wins a shunt.', 'And knocks theirs off'],
];

const lessons = (list: readonly Lesson[]) => html`<div class="row lessons">${list.map(lesson)}</div>`;

const lesson = ([art, title, text, controls]: Lesson, i: number) => html`<div class="lesson panel" style="--i: ${i}">
    <div class="art">${art}</div>
    <h2 class="outlined">${title}</h2>
    <p>${text}</p>
    <small>${controls}</small>
  </div>`;

function board({ tracks }: Cabinet, { mode, track, laps, scores }: ScoreTable, i: number) {
  const title = [...(mode === 'cup' ? CUPS : tracks)].find(({ name }) => name === track)?.title ?? track;
  const best = ranked(mode, scores);
  const lines = Array.from({ length: TABLE_LENGTH }, (_, rank) => {
    const score = best.at(rank);
    return html`<p class="display">
      <span>${rank + 1}</span><span>${score?.initials ?? '· · ·'}</span>
      <span>${digits(score ? scoreText(mode, score.value) : '')}</span>
    </p>`;
  });
  return html`<div class="board panel" style="--i: ${i}">
    <h2 class="display">${fitted(title)}</h2>
    <small>${MODE_TITLES[mode]}${laps > 0 ? ` · ${counted(laps, 'lap')}` : ''}</small>
    ${lines}
  </div>`;
}

const titled = (title: string) => html`<header class="top">${sign(title)}${LOGO}</header>`;

function challenge({ from, secondsLeft }: NonNullable<AttractScreen['challenge']>) {
  return html`<div class="challenge panel">
    <h1 class="outlined">Challengers wanted!</h1>
    <p class="display">Race against cabinet ${machineLetter(from)}</p>
    ${secondsLeft === null ? nothing : html`<b class="outlined">${digits(Math.ceil(secondsLeft))}</b>`}
  </div>`;
}

function card(screen: AttractScreen, cabinet: Cabinet) {
  if (screen.challenge && !cabinet.outOfService) return challenge(screen.challenge);
  if (screen.card === 'title') return LOGO;
  if (screen.card === 'controls') return [titled('How to play'), lessons(LESSONS)];
  if (screen.card === 'pile') return [titled('Your pile is fuel'), lessons(PILE_LESSONS)];
  const boards = screen.tables.map((table, i) => board(cabinet, table, i));
  return html`${titled('Best scores')}<div class="row boards">${boards}</div>`;
}

export function attractView(screen: AttractScreen, { cabinet, desktop, connected }: Surroundings) {
  const price = cabinet.priceOf('game');
  // A browser hides pads until they are pressed, so until then there is no telling what the player holds.
  const either = desktop && connected.length === 0 && price <= cabinet.till.credits;
  const note = price > 0 ? `${counted(price, 'credit')} a player` : '1 to 4 players';
  const offer = price > 0 && bonusOffer(cabinet.settings);
  const call = attendantCall(cabinet);
  const invites = !cabinet.outOfService && (call?.takesCoins !== false || price <= cabinet.till.credits);
  const invite = html`<p class="invite outlined">${invitation(cabinet)}${either ? html` or ${key('Space')}` : nothing}</p>`;
  return html`<section class="screen attract">
    ${card(screen, cabinet)}
    <footer class="bottom">
      <div class="prices">
        ${offer ? html`<span class="pill display">${offer}</span>` : nothing}
        <span class="pill display">${note}</span>
      </div>
      <div class="call">${call ? attendantSign(call) : nothing}${invites ? invite : nothing}</div>
      ${creditsPill(cabinet)}
    </footer>
  </section>`;
}
