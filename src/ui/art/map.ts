import { html, nothing, svg } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { isHuman } from '../../race/participants.ts';
import type { RacerView, RaceView } from '../../race/view.ts';
import { mix } from '../../track/loop.ts';
import type { LapRoute, Stretch, Track } from '../../track/track.ts';

/** Metres of road to a point of the map. */
const MAP_STEP = 8;

const point = ([x, y]: readonly [number, number]) => `${(x * 100).toFixed(1)} ${(y * 100).toFixed(1)}`;

/** These stretches of every route of a circuit, as one path. */
function pathOf(track: Track, stretchesOf: (route: LapRoute) => readonly Stretch[]): string {
  const line = (route: LapRoute, { from, to }: Stretch) => {
    const count = Math.ceil((to - from) / MAP_STEP);
    const places = Array.from({ length: count + 1 }, (_, i) => route.pointAt(mix(from, to, i / count)));
    return `M${places.map((place) => point(track.toMap(place))).join('L')}`;
  };
  const routes = track.kind === 'circuit' ? track.routes : [];
  return routes.flatMap((route) => stretchesOf(route).map((stretch) => line(route, stretch))).join('');
}

/** A tunnel is darker than the road, and a gap is a break in it. */
function road(track: Track) {
  const { outline, kind } = track;
  const branches = pathOf(track, ({ extent, length }) => extent.filter(({ from, to }) => to - from < length));
  const path = `M${outline.map(point).join('L')}z${branches}`;
  return svg`<path d=${path} stroke="var(--ink)" stroke-width="11" fill=${kind === 'arena' ? '#1b114099' : 'none'} />
    <path d=${path} stroke="var(--paper)" stroke-width="5.5" />
    <g stroke="var(--ink)" stroke-width="6" stroke-linecap="butt">
      <path d=${pathOf(track, ({ tunnels }) => tunnels)} opacity="0.45" /><path d=${pathOf(track, ({ gaps }) => gaps)} />
    </g>
    ${kind === 'circuit' ? dots([outline[0]], 'var(--sun)', 6, 'square') : nothing}`;
}

/** Any number of dots as one path. */
function dots(places: readonly (readonly [number, number])[], color: string, size: number, cap = 'round') {
  const path = places.map((place) => `M${point(place)}h0`).join('');
  return svg`<g stroke-linecap=${cap}>
    <path d=${path} stroke="var(--ink)" stroke-width=${size * 1.2 + 1.2} /><path d=${path} stroke=${color} stroke-width=${size} />
  </g>`;
}

const colorOf = ({ seat }: RacerView) => (seat === null ? 'var(--paper)' : `var(--p${seat + 1})`);

/** A track from above, and whatever is marked on it. */
export const trackMap = (track: Track, marks: unknown = nothing) =>
  html`<svg class="map" viewBox="-7 -7 114 114">${guard([track], () => road(track))}${marks}</svg>`;

/** With the karts, the ghost and the next gate. The kart that the viewport follows is the largest, and on top. */
export function raceMap(race: RaceView, followed: number | null) {
  const { track } = race.setup;
  const placeOf = ({ state }: RacerView) => track.toMap(state.position);
  const marked = (racer: RacerView) => isHuman(racer) || racer.kart === followed;
  const racers = race.racers.filter(({ knockedOut }) => !knockedOut);
  const rivals = racers.filter((racer) => !marked(racer));
  const markers = racers
    .filter(marked)
    .sort((a, b) => Number(a.kart === followed) - Number(b.kart === followed))
    .map((racer) => dots([placeOf(racer)], colorOf(racer), racer.kart === followed ? 12 : 8));
  const ghost = race.ghostPose();
  const { gate } = race;
  const gates = gate && track.kind === 'circuit' ? track.routes.map((route) => route.pointAt(gate.metres)) : [];
  return trackMap(track, [
    gate ? dots(gates.map(track.toMap), 'var(--hot)', 10, 'square') : nothing,
    dots(rivals.map(placeOf), '#9a6bff', 3.6),
    ghost ? dots([track.toMap(ghost.position)], 'var(--sky)', 9) : nothing,
    markers,
  ]);
}
