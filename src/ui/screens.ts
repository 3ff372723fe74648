import { html, nothing, render } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import type { Screen } from '../arcade/screen.ts';
import { SEAT_COLORS } from '../render/api.ts';
import { hudView } from './hud/hud.ts';
import { labPanel } from './lab/panel.ts';
import { operatorPanel } from './operator/panel.ts';
import { deviceClass, type Surroundings } from './parts.ts';
import { attractView } from './screens/attract.ts';
import { continueView } from './screens/continue.ts';
import { initialsView } from './screens/initials.ts';
import { joinView } from './screens/join.ts';
import { kartView } from './screens/kart.ts';
import { loadingView } from './screens/loading.ts';
import { type Notice, noticeView } from './screens/notice.ts';
import { pauseView } from './screens/pause.ts';
import { resultsView, standingsView } from './screens/results.ts';
import { modeView, trackView } from './screens/vote.ts';
import { waitingView } from './screens/waiting.ts';
import { cssColor } from './text.ts';

type View<Name> = (screen: Extract<Screen, { name: Name }>, around: Surroundings) => unknown;

const VIEWS: { [Name in Screen['name']]: View<Name> } = {
  attract: attractView,
  join: joinView,
  kart: kartView,
  waiting: waitingView,
  mode: modeView,
  track: trackView,
  loading: loadingView,
  race: hudView,
  pause: pauseView,
  results: resultsView,
  standings: standingsView,
  initials: initialsView,
  continue: continueView,
  operator: ({ menu }) => operatorPanel(menu.view()),
  stress: ({ lab }) => (lab ? labPanel(lab) : noticeView()),
};

/** Everything that is drawn over the picture. Call it every frame: only what changed touches the DOM. */
export class Screens {
  readonly #root: HTMLElement;

  constructor(root: HTMLElement) {
    this.#root = root;
    const { style } = document.documentElement;
    for (const [seat, color] of SEAT_COLORS.entries()) style.setProperty(`--p${seat + 1}`, cssColor(color));
  }

  /** `operatorHold`, from 0 to 1, is how near the held buttons are to opening the operator menu. */
  show(screen: Screen, around: Surroundings, operatorHold: number): void {
    document.documentElement.style.setProperty('--overscan', String(around.cabinet.settings.overscan / 100));
    const hands = 'game' in screen ? screen.game.players.map(({ controller }) => controller) : around.connected;
    this.#root.className = deviceClass(around, hands);
    const view = VIEWS[screen.name] as (screen: Screen, around: Surroundings) => unknown;
    const hold = operatorHold > 0 ? html`<div class="hold" style="scale: ${operatorHold} 1"></div>` : nothing;
    render(html`${keyed(screen, view(screen, around))}${hold}`, this.#root);
  }

  /** The logo in place of the game, with what is wrong and what to do, if anything is. */
  notice(message?: Notice): void {
    render(noticeView(message), this.#root);
  }
}
