import { html, nothing, svg } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import type { RacerView } from '../../race/view.ts';
import type { Track } from '../../track/track.ts';

const point = ([x, y]: readonly [number, number]) => `${(x * 100).toFixed(1)} ${(y * 100).toFixed(1)}`;

function road({ outline, kind }: Track) {
  const path = `M${outline.map(point).join('L')}z`;
  return svg`<path d=${path} stroke="var(--ink)" stroke-width="11" fill=${kind === 'arena' ? '#1b114099' : 'none'} />
    <path d=${path} stroke="var(--paper)" stroke-width="5.5" />
    ${kind === 'circuit' ? dots([outline[0]], 'var(--sun)', 6, 'square') : nothing}`;
}

/** Any number of dots as one path. */
function dots(places: readonly (readonly [number, number])[], color: string, size: number, cap = 'round') {
  const path = places.map((place) => `M${point(place)}h0`).join('');
  return svg`<g stroke-linecap=${cap}>
    <path d=${path} stroke="var(--ink)" stroke-width=${size * 1.2 + 1.2} /><path d=${path} stroke=${color} stroke-width=${size} />
  </g>`;
}

/** A track from above, with its karts. The viewer's own is the largest, and on top. */
export function trackMap(track: Track, racers: readonly RacerView[] = [], viewer: number | null = null) {
  const placeOf = ({ state }: RacerView) => track.toMap(state.position);
  const humans = racers.filter(({ seat }) => seat !== null);
  const rivals = racers.filter(({ seat }) => seat === null);
  const markers = humans
    .toSorted((a, b) => Number(a.kart === viewer) - Number(b.kart === viewer))
    .map((racer) => dots([placeOf(racer)], `var(--p${racer.kart + 1})`, racer.kart === viewer ? 12 : 8));
  return html`<svg class="map" viewBox="-7 -7 114 114">
    ${guard([track], () => road(track))}${dots(rivals.map(placeOf), '#9a6bff', 3.6)}${markers}
  </svg>`;
}
