// The pieces that screens are made of. Every value is bound as text, so nothing from a user's file becomes markup.
import { html, nothing, type TemplateResult } from 'lit-html';
import type { Cabinet } from '../arcade/cabinet.ts';
import { SECONDS, type Timer } from '../arcade/timing.ts';
import { type ControllerId, MAX_PADS } from '../input/actions.ts';
import { machineLetter } from '../link/limits.ts';
import type { Participant } from '../race/participants.ts';
import { GLYPHS } from './art/glyphs.ts';
import { counted } from './text.ts';

/** What a screen's view may look at besides the screen. */
export interface Surroundings {
  readonly cabinet: Cabinet;
  /** Image addresses of the six karts, in `ROSTER` order. Empty until they are drawn. */
  readonly portraits: readonly string[];
  /** Each view's share of the screen is laid out for this ratio of width to height. */
  readonly aspect: number;
  /** The controllers that have been heard from and are still there. */
  readonly connected: readonly ControllerId[];
  /** The keyboard is a desktop's, with its default keys, and not the encoder behind a cabinet's panel. */
  readonly desktop: boolean;
}

export const seatStyle = (seat: number | null | undefined): string =>
  seat === null || seat === undefined ? '' : `--seat: var(--p${seat + 1});`;

/** Sets a player's line apart from a rival's, and one at this cabinet from one at another. */
export const humanClass = ({ seat, post }: Pick<Participant, 'seat' | 'post'>): string =>
  seat !== null ? 'human' : post ? 'remote' : '';

/** Digits of one width, so that a running number does not shake. */
export const digits = (text: string | number) =>
  [...String(text)].map((char) => html`<span class=${/\d/.test(char) ? 'digit' : ''}>${char}</span>`);

/** A title of any length, such as a track's: it wraps, and shrinks as far as its longest word needs. */
export function fitted(title: string) {
  const longest = Math.max(...title.split(/[ -]/).map(({ length }) => length));
  return html`<span class="fitted" style="--letters: ${longest}"><span>${title}</span></span>`;
}

/** What a pad and a desktop keyboard call the same control. */
const KEY_NAMES: Record<string, readonly [pad: string | TemplateResult, keyboard: string]> = {
  A: ['A', 'Space'],
  B: ['B', 'Esc'],
  Start: ['Start', 'Enter'],
  Drift: [GLYPHS.shoulders, 'Shift'],
  Gas: ['X', 'Up'],
};

/** A control, under the name that the nearest `deviceClass` around it chooses. */
export function key(control: string) {
  const [pad, keyboard] = KEY_NAMES[control] ?? [control, control];
  return html`<span class="key display" data-key=${control} data-keyboard=${keyboard}><span>${pad}</span></span>`;
}

export function deviceClass({ desktop }: Surroundings, controllers: readonly (ControllerId | null)[]): string {
  const typing = desktop && controllers.length > 0 && controllers.every((id) => id !== null && id >= MAX_PADS);
  return typing ? 'keyboard' : 'pad';
}

export const stick = html`<span class="key">${GLYPHS.sideways}</span>`;

export const hint = (control: TemplateResult, text: string) =>
  html`<span class="pill display">${control}${text}</span>`;

export const tag = (seat: number, ticked = false) =>
  html`<span class="tag outlined" style=${seatStyle(seat)}>P${seat + 1}${ticked ? GLYPHS.tick : nothing}</span>`;

/** A player at another cabinet. */
export const remoteTag = (machine: number) => html`<span class="tag remote outlined">${machineLetter(machine)}</span>`;

export const portrait = ({ portraits }: Surroundings, model: number) =>
  portraits[model] ? html`<img alt="" src=${portraits[model]} />` : html`<span></span>`;

export const sign = (title: string) => html`<h1 class="sign outlined clip">${title}</h1>`;

export function dial({ left, seconds }: Pick<Timer, 'left' | 'seconds'>) {
  if (!Number.isFinite(seconds)) return nothing;
  const whole = Math.ceil(left);
  const style = `--left: ${whole / seconds}`;
  return html`<div class="dial display ${whole <= SECONDS.hurry ? 'hurry' : ''}" style=${style}>${whole}</div>`;
}

export const header = (title: string, timer: Timer) => html`<header class="top">${sign(title)}${dial(timer)}</header>`;

export function creditsPill({ settings, till }: Cabinet) {
  const text = settings.freePlay ? 'Free play' : `${counted(till.credits, 'credit')}${till.full ? ', full' : ''}`;
  return html`<span class="pill display credits">${text}</span>`;
}

export const footer = ({ cabinet }: Surroundings, ...hints: unknown[]) =>
  html`<footer class="bottom"><div class="row">${hints}</div>${creditsPill(cabinet)}</footer>`;

/** What stands between a player and the game: a press, or coins. */
export function invitation(cabinet: Cabinet, what: 'game' | 'continue' = 'game') {
  const missing = cabinet.till.coinsToReach(cabinet.priceOf(what));
  if (missing === 0) return html`Press ${key('A')}`;
  return missing === 1 ? 'Insert coin' : `Insert ${missing} coins`;
}
