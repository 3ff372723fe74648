import { html } from 'lit-html';
import { PAUSE_CHOICES, type PauseScreen } from '../../arcade/screens/pause.ts';
import { footer, header, hint, key, type Surroundings } from '../parts.ts';

export function pauseView(screen: PauseScreen, around: Surroundings) {
  const buttons = PAUSE_CHOICES.map(
    (choice, index) => html`<p class="button panel display ${index === screen.index ? 'picked' : ''}">${choice}</p>`,
  );
  return html`<div class="shade deep"></div>
    <section class="screen">
      ${header('Paused', screen.timer)}
      <div class="stack">${buttons}</div>
      ${footer(around, hint(key('A'), 'Confirm'), hint(key('Start'), 'Resume'))}
    </section>`;
}
