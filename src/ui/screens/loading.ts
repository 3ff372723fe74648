import { html } from 'lit-html';
import { cupOf } from '../../arcade/cups.ts';
import type { LoadingScreen } from '../../arcade/screens/loading.ts';
import { CUP_RACES } from '../../race/cup.ts';
import { trackMap } from '../art/map.ts';
import { fitted } from '../parts.ts';
import { counted, cssColor, MODE_TITLES } from '../text.ts';

export function loadingView({ game, options: { track, laps } }: LoadingScreen) {
  const { sky } = track.theme;
  const event =
    game.mode === 'cup' ? `${cupOf(track).title}, race ${game.cup.length + 1} of ${CUP_RACES}` : MODE_TITLES[game.mode];
  const goal = game.mode === 'pileup' ? 'the heaviest pile wins' : counted(laps, 'lap');
  return html`<section class="screen loading" style="--from: ${cssColor(sky.zenith)}; --to: ${cssColor(sky.horizon)}">
    <div class="chequer"></div>
    ${trackMap(track)}
    <h1 class="outlined">${fitted(track.title)}</h1>
    <p class="pill display">${event} · ${goal}</p>
    <div class="chequer"></div>
  </section>`;
}
