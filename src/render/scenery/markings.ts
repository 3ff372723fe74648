// Paint on the road. Each kind has a height of its own, so that where two overlap one is plainly on top.
import { addScaled, clamp, cross, distance, lerp, sub, unit } from '../../base/vector.ts';
import { boostRamps } from '../../track/circuit-mesh.ts';
import { DIMENSIONS } from '../../track/dimensions.ts';
import { mix } from '../../track/loop.ts';
import type { Circuit, LapRoute, Shortcut, Station, Stretch } from '../../track/track.ts';
import { type Finish, mixColors, type Paint, shade } from '../mesh/paint.ts';
import { isIn, stationsAlong } from './footprint.ts';
import { lettering } from './lettering.ts';
import { INK, times } from './modeller.ts';
import { KERB, raised, runsBy, sectionsOf } from './road-surface.ts';
import type { Site } from './site.ts';

/** Metres above the road. The low tier's road is coarser, and needs more. */
const LIFT = { skid: 0.012, edge: 0.018, line: 0.026, sign: 0.035, top: 0.05, coarse: 0.045 };

interface Decal extends Stretch {
  /** The offsets of its two edges. */
  edges(station: Station): [number, number];
  paint: Paint;
  lift: number;
  /** Units of pattern across and along it. u is 0 down its middle. */
  tiles?: [number, number];
}

function decal({ ground, small, detail }: Site, route: LapRoute, mark: Decal): void {
  const stations = stationsAlong(route, mark, (mark.tiles ? 1 : 2) * (detail ? 1 : 2));
  const [firstLeft, firstRight] = mark.edges(stations[0]);
  const columns = Math.max(1, Math.ceil((firstRight - firstLeft) / (detail ? 3 : 12)));
  const [wide, long] = mark.tiles ?? [1, 1];
  // On the low tier, lines and tyre marks are drawn only near the eye.
  (detail || mark.tiles ? ground : small).surface(
    stations.map((station, j) => {
      const [left, right] = mark.edges(station);
      return times(columns + 1).map((i) => ({
        position: raised(station, mix(left, right, i / columns), detail ? mark.lift : LIFT.coarse + 1.5 * mark.lift),
        normal: station.up,
        paint: mark.paint,
        uv: [(i / columns - 0.5) * wide, (j / (stations.length - 1)) * long],
      }));
    }),
  );
}

const fullWidth = ({ halfWidth }: Station): [number, number] => [KERB.inside - halfWidth, halfWidth - KERB.inside];
const stripe = (offset: number, width: number): [number, number] => [offset - width / 2, offset + width / 2];

const ARROWS: Finish = { color: 0xf03c08, color2: 0xffd21a, pattern: 'arrows', glow: 0.3 };

function drawStartLine(site: Site, circuit: Circuit): void {
  const checker: Finish = { color: site.ground.palette.paint, color2: INK, pattern: 'checker' };
  decal(site, circuit, { from: -1.8, to: 1.8, edges: fullWidth, paint: checker, lift: LIFT.sign, tiles: [20, 3] });
}

/** Boost pads and ramps: what a driver must see on every tier. */
function drawFeatures(site: Site, route: LapRoute): void {
  const { paint, accent } = site.ground.palette;
  for (const { from, to, offset, halfWidth } of route.boostPads) {
    const edges =
      (inset: number) =>
      (station: Station): [number, number] => [
        Math.max(offset - halfWidth, fullWidth(station)[0]) + inset,
        Math.min(offset + halfWidth, fullWidth(station)[1]) - inset,
      ];
    if (site.detail) decal(site, route, { from, to, edges: edges(0), paint: INK, lift: LIFT.sign, tiles: [1, 1] });
    decal(site, route, {
      from: from + 0.3,
      to: to - 0.3,
      edges: edges(0.3),
      paint: ARROWS,
      lift: LIFT.top,
      tiles: [2, 4],
    });
  }
  for (const jump of route.jumps) {
    const chevrons: Finish = { color: accent, color2: paint, pattern: 'chevrons', gloss: 0.3 };
    decal(site, route, {
      ...jump,
      edges: fullWidth,
      paint: boostRamps(route).includes(jump) ? ARROWS : chevrons,
      lift: LIFT.line,
      tiles: [6, 5],
    });
  }
}

/** Whether all of the road's width is there to paint on. In a mouth, a branch's is not. */
const isWhole = (route: LapRoute, distance: number): boolean =>
  isIn(route, distance, route.extent) && !isIn(route, distance, route.gaps, 1) && !route.stationAt(distance).mouth;

/** Whether the road here is asphalt with nothing else painted on it. */
const isPlain = (route: LapRoute, distance: number): boolean =>
  route.stationAt(distance).surface === 'asphalt' &&
  isWhole(route, distance) &&
  !isIn(route, distance, [...route.jumps, { from: -DIMENSIONS.gridLength, to: 34 }], 5);

const wornPaint = ({ ground: { palette } }: Site): Finish => ({
  color: mixColors(palette.paint, palette.road, 0.12),
  gloss: 0.15,
});

function drawLines(site: Site, route: LapRoute): void {
  const worn = wornPaint(site);
  for (const from of site.every(10).filter((distance) => isPlain(route, distance) && isPlain(route, distance + 4))) {
    for (const lane of [-1, 1]) {
      const edges = ({ halfWidth }: Station) => stripe((lane * halfWidth) / 3, 0.3);
      decal(site, route, { from, to: from + 4, edges, paint: worn, lift: LIFT.line });
    }
  }

  const surfaceAt = ({ distance, surface }: Station) => isWhole(route, distance + 0.5) && surface;
  for (const [surface, run] of runsBy(sectionsOf(route, 1), surfaceAt)) {
    for (const side of surface === 'asphalt' ? [-1, 1] : []) {
      const edges = ({ halfWidth }: Station) => stripe(side * (halfWidth - KERB.inside - 0.55), 0.28);
      decal(site, route, {
        from: run[0].distance,
        to: run[run.length - 1].distance,
        edges,
        paint: worn,
        lift: LIFT.edge,
      });
    }
  }
}

function drawGrid(site: Site, circuit: Circuit): void {
  const worn = wornPaint(site);
  for (const { position } of circuit.grid) {
    const { distance, offset } = circuit.locate(position, 0);
    const mark = (from: number, to: number, at: number, width: number) =>
      decal(site, circuit, {
        from: distance + from,
        to: distance + to,
        edges: () => stripe(offset + at, width),
        paint: worn,
        lift: LIFT.line,
      });
    mark(1.6, 1.85, 0, 2.7);
    for (const side of [-1, 1]) mark(0.4, 1.6, side * 1.25, 0.2);
  }
}

/** Pairs of tyre marks slide outward from the racing line in bends, and run all over dirt and ice. */
function drawSkids(site: Site, route: LapRoute): void {
  const { random, ground } = site;
  const paints: Record<Station['surface'], Finish> = {
    asphalt: { color: shade(ground.palette.road, 0.66), pattern: 'asphalt', gloss: 0.15 },
    dirt: { color: 0x6c452e, color2: 0x5c3a28, pattern: 'asphalt' },
    ice: { color: 0xc4e4f6, pattern: 'plain', gloss: 0.6 },
  };
  site.every(site.detail ? 2.4 : 6).forEach((from, i) => {
    const { lineCurvature, surface } = route.stationAt(from + 5);
    const loose = surface !== 'asphalt';
    const [length, slide] = [random.between(12, 26), random.between(0.02, 0.12)];
    const start = random.between(-3, 3) * (loose ? 3 : 1);
    const fits = (at: number) =>
      loose ? route.stationAt(at).surface === surface && isWhole(route, at) : isPlain(route, at);
    if (isIn(route, from + length / 2, [...route.jumps, ...route.gaps], length / 2)) return;
    if (!fits(from) || !fits(from + length) || (!loose && (i % 3 || Math.abs(lineCurvature) < 1 / 85))) return;
    for (const wheel of [-0.7, 0.7]) {
      const edges = (station: Station) => {
        const along = route.ahead(from, station.distance);
        const offset = (loose ? 0.3 : 0.8) * station.lineOffset + start - Math.sign(lineCurvature) * slide * along;
        const limit = station.halfWidth - KERB.inside - 1.7;
        const width = 0.02 + (surface === 'ice' ? 0.1 : 0.26) * Math.sin((Math.PI * along) / length);
        return stripe(clamp(offset, -limit, limit) + wheel, width);
      };
      decal(site, route, { from, to: from + length, edges, paint: paints[surface], lift: LIFT.skid });
    }
  });
}

/** Arrowheads along the quickest way over a shortcut's sand. */
function drawShortcutArrows({ ground: m }: Site, circuit: Circuit, { from, entry, exit }: Shortcut): void {
  const count = Math.round(distance(entry, exit) / 6);
  const forward = unit(sub(exit, entry));
  const right = cross(forward, [0, 1, 0]);
  for (const i of times(count)) {
    const middle = lerp(entry, exit, (i + 0.5) / count);
    for (const side of [-2.6, 2.6]) {
      const corners = [
        [0, 0.2],
        [side, -2],
        [side, -0.4],
        [0, 1.8],
      ].map(([across, ahead]) => {
        const point = addScaled(addScaled(middle, right, across), forward, ahead);
        return addScaled(point, [0, 1, 0], LIFT.top - circuit.locate(point, from).height);
      });
      m.polygon(side > 0 ? corners : corners.reverse(), {
        color: m.palette.kerb,
        color2: m.palette.kerb,
        pattern: 'sand',
      });
    }
  }
}

/** The game's name across the road after the line, stretched so that it reads from a kart. */
function drawName({ ground: m }: Site, circuit: Circuit): void {
  const [before, station, after] = [12, 18, 24].map((distance) => circuit.stationAt(distance));
  const level = [before, station, after].every(({ up, surface }) => up[1] > 0.99998 && surface === 'asphalt');
  if (!level) return;
  const position = raised(station, 0, LIFT.top);
  m.at({ position, yaw: station.heading + Math.PI, pitch: -Math.PI / 2, scale: [1, 2.6, 1] }, () =>
    lettering(m, 'PILEUP', [0, 0, 0], 1.5 * station.halfWidth, 4, m.palette.accent),
  );
}

export function drawMarkings(site: Site, circuit: Circuit): void {
  drawStartLine(site, circuit);
  for (const route of circuit.routes) drawFeatures(site, route);
  for (const shortcut of circuit.shortcuts) drawShortcutArrows(site, circuit, shortcut);
  for (const route of circuit.routes) drawLines(site, route);
  drawGrid(site, circuit);
  drawName(site, circuit);
  for (const route of circuit.routes) drawSkids(site, route);
}
