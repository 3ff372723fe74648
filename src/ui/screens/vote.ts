import { html } from 'lit-html';
import { circuitsOf, cupOf } from '../../arcade/cups.ts';
import { lapsOf } from '../../arcade/race-options.ts';
import { contestOf, type GameMode, scoresIn } from '../../arcade/scores.ts';
import type { ModeScreen, TrackScreen } from '../../arcade/screen.ts';
import type { Track } from '../../track/track.ts';
import { trackMap } from '../art/map.ts';
import { PICTURES } from '../art/pictures.ts';
import type { Surroundings } from '../parts.ts';
import { cssColor, MODE_TITLES, scoreText } from '../text.ts';
import { blurb, card, choiceScreen } from './choices.ts';

const MODES: Record<GameMode, { tone: string; text: string }> = {
  race: { tone: 'var(--hot)', text: 'One track, a full grid and a road full of things.' },
  cup: { tone: 'var(--sky)', text: 'Four races, with points for every place.' },
  pileup: { tone: '#9a6bff', text: 'Everything sticks. The heaviest pile wins.' },
  trial: { tone: 'var(--mint)', text: 'An empty road, and the record’s ghost.' },
  knockout: { tone: '#ff9d3c', text: '64 start. The last few at each gate are out.' },
};

/** Any more, and the cards would be too narrow for a track's title and blurb. */
const TRACKS_SHOWN = 5;

/** Narrower cards need more lines for their text. */
const artHeight = ({ choices }: ModeScreen | TrackScreen) => `--art: ${choices.length < TRACKS_SHOWN ? 14 : 11}rem`;

const title = ({ game }: ModeScreen | TrackScreen, noun: string) =>
  `${game.players.length > 1 || game.party ? 'Vote for' : 'Pick'} a ${noun}`;

export function modeView(screen: ModeScreen, around: Surroundings) {
  const cards = screen.choices.map((mode) => {
    const { tone, text } = MODES[mode];
    const paid = mode === 'cup' && around.cabinet.priceOf('continue') > 0;
    const body = blurb(paid ? 'Four races for points. Each after the first is a continue.' : text);
    return card(`--tone: ${tone}; ${artHeight(screen)}`, PICTURES[mode], MODE_TITLES[mode], body);
  });
  return choiceScreen(title(screen, 'game'), screen, around, cards);
}

/** Its sky over its ground. */
function landscape({ theme: { sky, palette } }: Track): string {
  return `linear-gradient(${cssColor(sky.zenith)}, ${cssColor(sky.horizon)} 58%, ${cssColor(palette.ground)} 0)`;
}

/** What a choice stands for: a track, or the cup that it opens. */
function offerOf(mode: GameMode, track: Track) {
  if (mode !== 'cup') return { ...track, art: trackMap(track) };
  const cup = cupOf(track);
  const circuits = circuitsOf(cup);
  const art = html`<div class="cup-maps">${circuits.map((circuit) => trackMap(circuit))}</div>`;
  return { ...cup, blurb: circuits.map((circuit) => circuit.title).join(', '), art };
}

export function trackView(screen: TrackScreen, around: Surroundings) {
  const { tables, settings } = around.cabinet;
  const { mode } = screen.game;
  const cards = screen.choices.map((track) => {
    const offer = offerOf(mode, track);
    const best = scoresIn(tables, contestOf(mode, offer.name, lapsOf(settings, mode, track))).at(0);
    const record = best ? `${best.initials} ${scoreText(mode, best.value)}` : 'No record yet';
    const body = html`${blurb(offer.blurb)}<p class="record display">${record}</p>`;
    return card(`--tone: ${landscape(track)}; ${artHeight(screen)}`, offer.art, offer.title, body);
  });
  return choiceScreen(title(screen, mode === 'cup' ? 'cup' : 'track'), screen, around, cards, TRACKS_SHOWN);
}
