import { html, nothing } from 'lit-html';
import type { Pattern } from '../../arcade/operator/view.ts';

const BARS = ['#fff', '#ff0', '#0ff', '#0f0', '#f0f', '#f00', '#00f', '#000'];
const GREYS = Array.from({ length: 16 }, (_, step) => `#${step.toString(16).repeat(3)}`);

const CAPTIONS: Partial<Record<Pattern, string>> = {
  grid: 'Raise the overscan until the whole yellow frame shows. The circle should be round.',
  bars: 'White, yellow, cyan, green, magenta, red, blue, black.',
  greys: 'All 16 steps should differ.',
  motion: 'The bar should glide, with no tear or stutter.',
};

const stripes = (colours: string[]) => colours.map((colour) => html`<i style="background: ${colour}"></i>`);

export function pattern(name: Pattern, hints: unknown) {
  const caption = CAPTIONS[name];
  return html`
    <div class="op-pattern" data-pattern=${name}>${stripes(name === 'bars' ? BARS : name === 'greys' ? GREYS : [])}</div>
    <section class="screen op-over">
      ${caption ? html`<span class="pill">${caption}</span>` : nothing}
      <div class="row">${hints}</div>
    </section>`;
}
