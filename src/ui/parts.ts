// The pieces that screens are made of. Every value is bound as text, so nothing from a user's file becomes markup.
import { html, nothing, type TemplateResult } from 'lit-html';
import type { Cabinet } from '../arcade/cabinet.ts';
import { SECONDS, type Timer } from '../arcade/timing.ts';
import { GLYPHS } from './art/glyphs.ts';
import { counted } from './text.ts';

/** What a screen's view may look at besides the screen. */
export interface Surroundings {
  readonly cabinet: Cabinet;
  /** Image addresses of the six karts, in `ROSTER` order. Empty until they are drawn. */
  readonly portraits: readonly string[];
  /** Each view's share of the screen is laid out for this ratio of width to height. */
  readonly aspect: number;
}

export const seatStyle = (seat: number | null | undefined): string =>
  seat === null || seat === undefined ? '' : `--seat: var(--p${seat + 1});`;

/** Digits of one width, so that a running number does not shake. */
export const digits = (text: string | number) =>
  [...String(text)].map((char) => html`<span class=${/\d/.test(char) ? 'digit' : ''}>${char}</span>`);

export const key = (name: string) => html`<span class="key display" data-key=${name}>${name}</span>`;

export const stick = html`<span class="key">${GLYPHS.sideways}</span>`;

export const hint = (control: TemplateResult, text: string) =>
  html`<span class="pill display">${control}${text}</span>`;

export const tag = (seat: number, ticked = false) =>
  html`<span class="tag outlined" style=${seatStyle(seat)}>P${seat + 1}${ticked ? GLYPHS.tick : nothing}</span>`;

export const portrait = ({ portraits }: Surroundings, model: number) =>
  portraits[model] ? html`<img alt="" src=${portraits[model]} />` : html`<span></span>`;

export const sign = (title: string) => html`<h1 class="sign outlined clip">${title}</h1>`;

function dial({ left, seconds }: Timer) {
  if (!Number.isFinite(seconds)) return nothing;
  const whole = Math.ceil(left);
  const style = `--left: ${whole / seconds}`;
  return html`<div class="dial display ${whole <= SECONDS.hurry ? 'hurry' : ''}" style=${style}>${whole}</div>`;
}

export const header = (title: string, timer: Timer) => html`<header class="top">${sign(title)}${dial(timer)}</header>`;

export function creditsPill({ settings, till }: Cabinet) {
  const text = settings.freePlay ? 'Free play' : counted(till.credits, 'credit');
  return html`<span class="pill display credits">${text}</span>`;
}

export const footer = ({ cabinet }: Surroundings, ...hints: unknown[]) =>
  html`<footer class="bottom"><div class="row">${hints}</div>${creditsPill(cabinet)}</footer>`;

/** What stands between a player and the game: a press, or coins. */
export function invitation(cabinet: Cabinet, what: 'game' | 'continue' = 'game') {
  const missing = cabinet.priceOf(what) - cabinet.till.credits;
  if (missing <= 0) return html`Press ${key('A')}`;
  return missing === 1 ? 'Insert coin' : `Insert ${missing} coins`;
}
