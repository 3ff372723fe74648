import { html, svg, type TemplateResult } from 'lit-html';
import { HISTORY, type Telemetry } from '../../lab/telemetry.ts';

const [WIDTH, HEIGHT] = [400, 150];
/** Milliseconds at the foot and the head of the graph. Its scale is logarithmic, to hold a GPU and a CPU alike. */
const [LEAST, MOST] = [0.1, 2000];
const RULES = [1, 10, 100, 1000];

const heightOf = (ms: number): number =>
  HEIGHT * (1 - Math.log(Math.min(Math.max(ms, LEAST), MOST) / LEAST) / Math.log(MOST / LEAST));

/** Step and frame time over the last frames, with the budget as a dashed line. */
export function graph({ history }: Telemetry, budgetMs: number): TemplateResult {
  // A slow machine would take minutes to fill the width.
  const spacing = WIDTH / Math.min(Math.max(history.length - 1, 30), HISTORY - 1);
  const line = (key: 'stepMs' | 'frameMs') =>
    history.map((sample, i) => `${(i * spacing).toFixed(1)},${heightOf(sample[key]).toFixed(1)}`).join(' ');
  return html`<svg class="lab-graph" viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label="Step and frame time">
    ${RULES.map((ms) => svg`<path class="rule" d="M0 ${heightOf(ms)}H${WIDTH}"/>`)}
    <path class="budget" d="M0 ${heightOf(budgetMs)}H${WIDTH}"/>
    <polyline class="frame" points=${line('frameMs')}/>
    <polyline class="step" points=${line('stepMs')}/>
    ${RULES.map((ms) => svg`<text x="4" y=${heightOf(ms) + 13}>${ms} ms</text>`)}
  </svg>`;
}
