import { html, svg } from 'lit-html';

/** Toy blocks that have run into each other: a letter, its colour, its centre and its tilt in degrees. */
const BLOCKS = [
  ['P', 'var(--hot)', 150, 196, -4],
  ['I', 'var(--sun)', 282, 200, 3],
  ['L', 'var(--sky)', 414, 194, -5],
  ['E', 'var(--mint)', 546, 199, 4],
  ['U', 'var(--hot)', 682, 150, -15],
  ['P', 'var(--sun)', 812, 98, -8],
] as const;

/** What they have run over: a colour, a centre and a radius. */
const BALLS = [
  ['var(--sky)', 712, 250, 27],
  ['var(--mint)', 858, 240, 37],
  ['var(--paper)', 780, 247, 30],
  ['var(--hot)', 812, 192, 28],
  ['var(--sun)', 922, 258, 19],
  ['var(--sky)', 628, 46, 18],
  ['var(--paper)', 580, 84, 12],
  ['var(--mint)', 922, 130, 15],
] as const;

const blocks = BLOCKS.map(
  ([letter, color, x, y, tilt], i) => svg`<g class="piece" style="--i: ${i}">
    <g transform="translate(${x} ${y}) rotate(${tilt}) skewX(-7)">
      <rect x="-68" y="-76" width="136" height="166" rx="26" fill="var(--ink)" />
      <rect x="-68" y="-76" width="136" height="152" rx="26" fill=${color} />
      <path d="M-63 48q4 14 22 14h82q18 0 22-14v4q0 19-22 19h-82q-22 0-22-19z" fill="var(--ink)" stroke="none" opacity="0.25" />
      <path d="M-52-38q0-22 22-22" fill="none" stroke="var(--paper)" stroke-width="7" opacity="0.7" />
      <g font-size="140" text-anchor="middle" stroke-width="18" paint-order="stroke">
        <text y="52" fill="var(--ink)">${letter}</text><text y="45" fill="var(--paper)">${letter}</text>
      </g>
    </g>
  </g>`,
);

const balls = BALLS.map(
  ([color, x, y, radius], i) => svg`<g class="piece" style="--i: ${i / 2 + 2}">
    <circle cx=${x} cy=${y} r=${radius} fill=${color} stroke-width="8" />
    <circle cx=${x - radius / 3} cy=${y - radius / 3} r=${radius / 5} fill="var(--paper)" stroke="none" />
  </g>`,
);

const STREAKS = 'M22 156h44M-6 198h68M26 240h36';

export const LOGO = html`<svg class="logo" role="img" aria-label="Pileup" viewBox="-20 0 980 300"
  stroke="var(--ink)" stroke-width="10" stroke-linejoin="round" stroke-linecap="round">
  <path d=${STREAKS} stroke-width="26" /><path d=${STREAKS} stroke="var(--paper)" stroke-width="11" />
  ${balls}${blocks}
</svg>`;
