// The road, its kerbs and its verges: strips that lie edge to edge, so that none has another to fight with.
import { addScaled, lerp, type Vec3 } from '../../base/vector.ts';
import { cyclic, mix } from '../../track/loop.ts';
import { floorAt } from '../../track/mouth.ts';
import { across } from '../../track/road.ts';
import { rungsOf } from '../../track/shortcut.ts';
import type { LapRoute, Station } from '../../track/track.ts';
import type { SurfacePoint } from '../mesh/builder.ts';
import { type Finish, mixColors, shade } from '../mesh/paint.ts';
import { isPaved, stationsAlong } from './footprint.ts';
import { type Modeller, times } from './modeller.ts';
import { ease, noise } from './noise.ts';
import type { Site } from './site.ts';

/** Metres. A kerb straddles the edge of the road. */
export const KERB = { inside: 1, outside: 0.8, stripe: 1.3 };
const KERB_PROFILE = [
  { out: -KERB.inside, rise: 0, light: 0.62 },
  { out: -0.8, rise: 0.06, light: 0.92 },
  { out: -0.1, rise: 0.1, light: 1 },
  { out: 0.6, rise: 0.1, light: 1 },
  { out: KERB.outside, rise: 0, light: 0.55 },
];
const COARSE_KERB_PROFILE = [-KERB.inside, KERB.outside].map((out) => ({ out, rise: 0, light: 1 }));
/** By tier. */
const COLUMNS = [4, 12, 16];
const STRIDE = [3, 1, 1];

/** The cross-sections to draw, the first repeated at the end of the lap. Ramps keep all of theirs. */
export function sectionsOf(route: LapRoute, stride: number): Station[] {
  const { stations, jumps, gaps, shortcuts, edges, boostPads } = route;
  const sharp = [
    ...jumps,
    ...gaps,
    ...boostPads,
    ...[...shortcuts, ...edges].flatMap(({ from, to }) => [from, to].map((end) => ({ from: end, to: end }))),
  ];
  const kept = stations.filter(
    (station, i) =>
      i % stride === 0 ||
      [-1, 1].some((k) => cyclic(stations, i + k).mouth?.joined !== station.mouth?.joined) ||
      station.surface !== stations[i - 1].surface ||
      sharp.some((stretch) => route.within(station.distance, stretch, 4.5)),
  );
  return [...kept, { ...stations[0], distance: route.length }];
}

/** Unbroken runs of sections with the same key. Each also has the first section of the next. */
export function runsBy<Key>(sections: readonly Station[], keyOf: (station: Station) => Key): [Key, Station[]][] {
  const runs: [Key, Station[]][] = [];
  sections.slice(1).forEach((section, i) => {
    const key = keyOf(sections[i]);
    if (runs.at(-1)?.[0] !== key) runs.push([key, [sections[i]]]);
    runs[runs.length - 1][1].push(section);
  });
  return runs;
}

/** The same, of the sections that have road after them. */
export const pavedRuns = <Key>(route: LapRoute, sections: readonly Station[], keyOf: (station: Station) => Key) =>
  runsBy(sections, (station) => (isPaved(route, station.distance + 0.5) ? keyOf(station) : null)).filter(
    (run): run is [Key, Station[]] => run[0] !== null,
  );

export const raised = (station: Station, offset: number, height: number): Vec3 =>
  addScaled(across(station, offset), station.up, height);

function ownPaint({ palette }: Modeller, station: Station, offset: number): Finish {
  const fromLine = Math.abs(offset - station.lineOffset);
  const wear = (1 - ease(fromLine, 0.8, 4.6)) * (0.7 + 0.3 * noise(station.distance, offset * 4, 14));
  const dust = ease(Math.abs(offset), 0.6 * station.halfWidth, station.halfWidth);
  const ruts = noise(station.distance, 22 * (offset - 0.5 * station.lineOffset), 26);
  if (station.surface === 'ice') {
    const depth = mixColors(0x3f86c0, 0x7cc4e8, 0.5 * ruts + 0.5 * noise(station.distance, 2 * offset, 6));
    return { color: mixColors(depth, palette.ground, 0.7 * dust), color2: 0xb4dff5, pattern: 'ice', gloss: 0.9 };
  }
  if (station.surface === 'dirt') {
    const color = shade(mixColors(0x9c6644, palette.verge, 0.2 * dust), 0.78 + 0.4 * ruts - 0.14 * wear);
    return { color, color2: shade(color, 0.85), pattern: 'asphalt' };
  }
  return {
    color: shade(mixColors(palette.road, palette.verge, 0.07 * dust), 1.06 - 0.3 * wear),
    pattern: 'asphalt',
    gloss: 0.15,
  };
}

/** Metres over which wheels have carried dirt or frost onto the asphalt next to it. */
const CARRIED = 14;

function roadPaint(m: Modeller, route: LapRoute, station: Station, offset: number): Finish {
  const paint = ownPaint(m, station, offset);
  if (station.surface !== 'asphalt') return paint;
  for (let metres = 1; metres < CARRIED; metres += 2) {
    for (const way of [-1, 1]) {
      const { surface } = route.stationAt(station.distance + way * metres);
      if (surface === 'asphalt') continue;
      const streak = CARRIED * (0.25 + 0.75 * noise(offset, way, 1.1));
      const other = ownPaint(m, { ...station, surface }, offset).color;
      return { ...paint, color: mixColors(paint.color, other, 1 - ease(metres, 0, streak)) };
    }
  }
  return paint;
}

/** Metres. The low tier draws no grain, so faint bands across the ground show a driver's speed. */
const BAND = 3;

function grained({ detail }: Modeller, station: Station, offset: number, paint: Finish): SurfacePoint {
  const position = floorAt(station, offset);
  if (detail) return { position, paint, uv: [offset, station.distance] };
  const banded: Finish = { ...paint, color2: shade(paint.color, 0.94), pattern: 'stripes' };
  return { position, paint: banded, uv: [0, station.distance / BAND] };
}

/** Puts points that run outward in order from left to right. */
const edgeOf = (side: number, row: SurfacePoint[]): SurfacePoint[] => (side > 0 ? row : row.reverse());

/** A striped kerb, blackened where tyres cross it. A dirt road has a ridge of earth, and a fork's mouth more road. */
function kerbAcross(m: Modeller, route: LapRoute, station: Station, side: number): SurfacePoint[] {
  const { palette } = m;
  const joined = station.mouth?.joined && station.mouth.side === side;
  const stripes = Math.round(route.length / KERB.stripe / 2) * 2;
  const rubber = ease(side * station.lineOffset, 0.3 * station.halfWidth, station.halfWidth - 3);
  return (m.detail ? KERB_PROFILE : COARSE_KERB_PROFILE).map(({ out, rise, light }, i) => {
    const offset = side * (station.halfWidth + out);
    const scuff = light - (i < 3 && m.detail ? 0.3 * rubber * noise(station.distance, 9 * i, 2.3) : 0);
    const earth = ownPaint(m, station, offset);
    if (joined) return grained(m, station, offset, earth);
    const paint: Finish =
      station.surface === 'dirt'
        ? { ...earth, color: mixColors(earth.color, palette.verge, 0.25 + 0.5 * ease(out, -KERB.inside, KERB.outside)) }
        : { color: shade(palette.kerb, scuff), color2: shade(palette.paint, scuff), pattern: 'stripes', gloss: 0.2 };
    const uv =
      station.surface === 'dirt' ? [offset, station.distance] : [0, (stripes * station.distance) / route.length];
    return { position: addScaled(floorAt(station, offset), station.up, rise), paint, uv };
  });
}

/** Bare and dusty beside the kerb, and darker toward the wall. */
function vergeAcross({ ground, biome, detail }: Site, station: Station, side: number): SurfacePoint[] {
  const { palette } = ground;
  const first = station.halfWidth + KERB.outside;
  return (detail ? [0, 0.2, 0.45, 1] : [0, 1]).map((share) => {
    const worn = detail ? ease(noise(station.distance, 40 * side, 7) - 1.7 * share, -0.3, 0.45) : 0;
    const earth = shade(mixColors(palette.rock, palette.road, 0.25), 0.85);
    const [color, color2] = [palette.verge, palette.ground].map((base) =>
      shade(mixColors(base, earth, 0.75 * worn), 1 - 0.16 * share),
    );
    return grained(ground, station, side * mix(first, station.wall, share), { color, color2, pattern: biome.verge });
  });
}

export function drawRoad(site: Site, route: LapRoute): void {
  const { ground: m, detail } = site;
  const sections = sectionsOf(route, STRIDE[detail]);
  const runs = pavedRuns(route, sections, (station) => station.surface);
  const columns = COLUMNS[detail];
  for (const [surface, run] of runs) {
    m.surface(
      run.map((station) =>
        times(columns + 1).map((i) => {
          const offset = ((2 * i) / columns - 1) * (station.halfWidth - KERB.inside);
          const paint = roadPaint(m, route, { ...station, surface }, offset);
          return grained(m, station, offset, paint);
        }),
      ),
    );
  }

  for (const side of [-1, 1]) {
    for (const [surface, run] of runs) {
      m.surface(run.map((station) => edgeOf(side, kerbAcross(m, route, { ...station, surface }, side))));
    }
    for (const [, run] of pavedRuns(route, sections, () => 'verge')) {
      m.surface(run.map((station) => edgeOf(side, vergeAcross(site, station, side))));
    }
  }

  for (const shortcut of route.shortcuts) {
    const bend = stationsAlong(route, shortcut, route.length / route.stations.length);
    const apex = bend[Math.floor(bend.length / 2)];
    const tip = across(apex, shortcut.side * apex.wall);
    const paint: Finish = { color: 0xe8c888, color2: 0xcfa462, pattern: 'sand' };
    // It reaches a little under the verge, whose edge is cut more coarsely on the low tier.
    const rows = [...rungsOf(bend, shortcut.side), [tip, tip]].map(([a, b]) =>
      times(5).map((i) => ({
        position: addScaled(lerp(a, b, 0.5 + shortcut.side * (i / 4 - 0.5) * 1.04), [0, 1, 0], -0.04),
        normal: [0, 1, 0],
        paint,
      })),
    );
    m.surface(rows);
  }
}
