import { html } from 'lit-html';
import type { PageBody, StepView } from '../../arcade/operator/view.ts';
import { bar } from './bar.ts';

export function pin({ digits, at, group }: Extract<PageBody, { kind: 'pin' }>) {
  const boxes = digits.map(
    (digit, i) =>
      html`<span class="panel display ${group && i > 0 && i % group === 0 ? 'apart' : ''}" aria-current=${i === at}>${digit}</span>`,
  );
  return html`<div class="op-pin ${digits.length > 6 ? 'long' : ''}">${boxes}</div>`;
}

const step = ({ label, value, state }: StepView) => html`
  <li data-state=${state} aria-current=${state === 'now'}>
    <span class="op-label">${label}</span><span class="op-value"><span class="clip">${value}</span></span>
  </li>`;

export const prompt = ({ headline, detail, steps, timeLeft }: Extract<PageBody, { kind: 'prompt' }>) => html`
  <div class="op-columns op-prompt">
    <div class="op-ask"><h2 class="outlined">${headline}</h2><p>${detail}</p>${bar(timeLeft)}</div>
    <div class="panel"><ul class="op-rows">${steps.map(step)}</ul></div>
  </div>`;
