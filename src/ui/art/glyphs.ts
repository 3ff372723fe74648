import { html } from 'lit-html';

/** Signs that the bundled fonts lack. */
export const GLYPHS = {
  sideways: html`<svg viewBox="0 0 26 14"><path d="M0 7 10 0v14zM26 7 16 0v14z" /></svg>`,
  rubOut: html`<svg viewBox="0 0 20 16"><path d="M0 8 9 0v5h11v6H9v5z" /></svg>`,
  tick: html`<svg viewBox="0 0 20 20" fill="none" stroke-linecap="round" stroke-linejoin="round">
    <path d="m4 11 4 4 8-10" stroke="var(--ink)" stroke-width="8" />
    <path d="m4 11 4 4 8-10" stroke="var(--paper)" stroke-width="3.6" />
  </svg>`,
};
