import { html, nothing } from 'lit-html';
import { LOGO } from '../art/logo.ts';

export interface Notice {
  title: string;
  text: string;
}

const panel = ({ title, text }: Notice) =>
  html`<div class="panel" role="alert"><h1 class="display">${title}</h1><p>${text}</p></div>`;

export const noticeView = (notice?: Notice) =>
  html`<div class="notice">${LOGO}${notice ? panel(notice) : nothing}</div>`;
