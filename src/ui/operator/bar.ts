import { html } from 'lit-html';

/** Filled from the left, by 0 to 1. */
export const bar = (level: number) => html`<span class="op-bar" style="--level: ${level.toFixed(3)}"></span>`;
