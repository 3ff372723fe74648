// What a driver sees of the walls: a striped barrier or a fence, whose back goes down to the land so that no road
// floats.
import { addScaled, lerp, scale, sub, unit, type Vec3 } from '../../base/vector.ts';
import { DIMENSIONS } from '../../track/dimensions.ts';
import { floorAt, isShared } from '../../track/mouth.ts';
import { across, planDistance, wallFoot } from '../../track/road.ts';
import type { Circuit, LapRoute, OpenEdge, Station, Stretch } from '../../track/track.ts';
import { type Paint, shade } from '../mesh/paint.ts';
import { isIn, isPaved, viaducts } from './footprint.ts';
import { INK, LAMP, type Modeller, times } from './modeller.ts';
import { runsBy, sectionsOf } from './road-surface.ts';
import type { Site } from './site.ts';

/** Metres. */
export const BARRIER = { height: 0.95, thickness: 0.7, stripe: 4, deck: 1 };
/** The least between a fence's posts. */
const POST_GAP = 2.5;
/** Bends tighter than this radius have a barrier and chevrons on the outside. */
export const SHARP = 75;
/** Out from the wall and up, from its foot over its top. */
const PROFILES = {
  coarse: [0, 0, 0.1, 0.95, 0.7, 0.95],
  fine: [0, 0, 0.02, 0.3, 0.06, 0.8, 0.2, 0.95, 0.55, 0.95, 0.7, 0.8],
};

export interface WallPoint {
  foot: Vec3;
  out: Vec3;
  up: Vec3;
  /** With nothing beneath it but the bridge's deck. */
  aloft?: boolean;
}

/** Metres from the first of these points to each. */
function distancesAlong(points: readonly WallPoint[]): number[] {
  const along = [0];
  for (let i = 1; i < points.length; i++) along.push(along[i - 1] + planDistance(points[i - 1].foot, points[i].foot));
  return along;
}

const offsetFrom = ({ foot, out, up }: WallPoint, metresOut: number, metresUp: number): Vec3 =>
  addScaled(addScaled(foot, out, metresOut), up, metresUp);

/** Draws a profile along points. `paintAt` is given the number of the profile's corner. */
function extrude(m: Modeller, points: readonly WallPoint[], profile: number[], paintAt: (i: number) => Paint): void {
  const along = distancesAlong(points);
  m.surface(
    points.map((point, j) =>
      times(profile.length / 2).map((i) => ({
        position: offsetFrom(point, profile[2 * i], profile[2 * i + 1]),
        paint: paintAt(i),
        uv: [0, along[j] / BARRIER.stripe],
      })),
    ),
  );
}

/** The wall from the back of a barrier or fence, at this height, down into the land. */
function drawFooting(
  { large: m, land, biome }: Site,
  points: readonly WallPoint[],
  height: number,
  back = BARRIER.thickness,
): void {
  const along = distancesAlong(points);
  const masonry = biome.masonry(m.palette);
  m.surface(
    points.map((point, j) => {
      const { foot, aloft, out } = point;
      const top = offsetFrom(point, back, height);
      const bottom = aloft ? foot[1] - BARRIER.deck : Math.min(land.heightAt(top[0], top[2]), foot[1]) - 1.5;
      return [top, [top[0], bottom, top[2]]].map((position) => ({
        position,
        normal: [out[0], 0, out[2]],
        paint: masonry,
        uv: [along[j] / 2, position[1]],
      }));
    }),
  );
}

/** A barrier along points that have the track on their left. */
export function drawBarrier(site: Site, points: readonly WallPoint[]): void {
  const { large: m } = site;
  const profile = m.detail ? PROFILES.fine : PROFILES.coarse;
  const { kerb, paint } = m.palette;
  extrude(m, points, profile, (i) => ({
    color: shade(paint, i ? 1 : 0.7),
    color2: shade(kerb, i ? 1 : 0.7),
    pattern: 'stripes',
    gloss: 0.4,
  }));
  drawFooting(site, points, profile[profile.length - 1]);
}

/** The same for the theme's fence, which has a pillar at each end to cap the barrier that it meets. */
function drawFence(site: Site, points: readonly WallPoint[]): void {
  const { large: m, small, biome } = site;
  const { fence, verge } = biome;
  extrude(m, points, [0, 0, BARRIER.thickness, 0], () => ({ color: shade(m.palette.verge, 0.8), pattern: verge }));
  drawFooting(site, points, 0);
  for (const { profile, paint } of fence.rails(m)) extrude(m, points, profile, () => paint);
  const along = distancesAlong(points);
  let [posts, last] = [0, 0];
  points.forEach(({ foot, out }, i) => {
    const place = { position: foot, yaw: Math.atan2(-out[0], -out[2]), pitch: Math.asin(out[1]) };
    if (i === 0 || i === points.length - 1) {
      m.at(place, () => m.block([0, -1.5, -0.38], [0.8, 2.75, 0.9], { color: m.palette.kerb, gloss: 0.4 }, 0.12));
    } else if (along[i] - last > POST_GAP) {
      last = along[i];
      small.at(place, () => fence.post(small, posts++));
    }
  });
}

/** Warning stripes where the road ends, over the cliff beneath it. */
function drawCliff(site: Site, points: readonly WallPoint[]): void {
  const paint: Paint = { color: 0xffd23c, color2: INK, pattern: 'stripes', glow: 0.3 };
  extrude(site.large, points, [-1.2, 0.05, -0.1, 0.14, 0.05, -0.5], () => paint);
  drawFooting(site, points, -0.1, 0);
}

/** The same along an open edge, with studs of light that a driver sees from afar. */
function drawBrink(site: Site, points: readonly WallPoint[]): void {
  drawCliff(site, points);
  for (const { foot } of points) site.small.block(foot, [0.35, 0.55, 0.35], LAMP);
}

/** The faces of the road at either end of a gap. */
function drawGap(site: Site, route: LapRoute, { from, to }: Stretch): void {
  for (const [distance, way] of [
    [from, -1],
    [to, 1],
  ]) {
    const station = route.stationAt(distance);
    const out = scale(station.forward, -way);
    drawCliff(
      site,
      times(5).map((i) => ({ foot: across(station, way * (i / 2 - 1) * station.wall), out, up: station.up })),
    );
  }
}

/** A striped post where a fork's two routes part. */
export function drawNoses({ large: m }: Site, { forks, routes }: Circuit): void {
  for (const { apart, sides } of forks) {
    const [main, branch] = routes.map((route) => route.stationAt(apart.from + 2));
    m.at(lerp(wallFoot(main, sides[0]), wallFoot(branch, -sides[0]), 0.5), () => {
      m.block([0, -3, 0], [1.3, 10, 1.3], { color: 0xffd23c, color2: INK, pattern: 'stripes', glow: 0.2 }, 0.2);
      m.ball([0, 7.8, 0], 1, LAMP);
    });
  }
}

const STYLES = { barrier: drawBarrier, fence: drawFence, brink: drawBrink };

const isOn = (route: LapRoute, distance: number, side: number, stretches: readonly OpenEdge[], margin = 0): boolean =>
  isIn(
    route,
    distance,
    stretches.filter((stretch) => stretch.side === side),
    margin,
  );

/** Whether nothing may stand at the wall on this side: it has none there, or a tunnel or a gap. */
export const isOpen = (route: LapRoute, distance: number, side: number, margin = 0): boolean =>
  !isIn(route, distance, route.extent) ||
  isOn(route, distance, side, [...route.shortcuts, ...route.edges], margin) ||
  isIn(route, distance, [...route.tunnels, ...route.gaps], margin) ||
  [-margin, 0, margin].some((ahead) => route.stationAt(distance + ahead).mouth?.side === side);

export function drawBarriers(site: Site, route: LapRoute): void {
  const sections = sectionsOf(route, site.detail ? 2 : 3);
  const spans = viaducts(route);
  const wallPoint = (station: Station, side: number): WallPoint => ({
    foot: floorAt(station, side * station.wall),
    out: scale(station.right, side),
    up: station.up,
    aloft: isIn(route, station.distance, spans) || isIn(route, station.distance, route.gaps, -0.5),
  });
  const forward = (points: WallPoint[], side: number) => (side > 0 ? points : points.reverse());
  const styleAt = (distance: number, side: number) => {
    const middle = distance + 0.5;
    const [near, far] = [middle, middle + DIMENSIONS.spacing].map((at) => route.stationAt(at));
    if (!isIn(route, middle, route.extent) || isShared(near, far, side)) return 'none';
    if (isOn(route, middle, side, route.shortcuts)) return 'shortcut';
    if (isOn(route, middle, side, route.edges)) return isPaved(route, middle) ? 'brink' : 'none';
    const outside = [-16, 0, 16].some((ahead) => route.stationAt(distance + ahead).curvature * side < -1 / SHARP);
    const guarded = [
      ...spans,
      ...route.jumps,
      ...route.gaps,
      ...route.tunnels,
      { from: -DIMENSIONS.gridLength / 2, to: 40 },
    ];
    const barred = outside || near.mouth || far.mouth || isIn(route, distance, guarded, 6);
    return barred || !site.detail ? 'barrier' : 'fence';
  };
  for (const gap of route.gaps) drawGap(site, route, gap);
  for (const side of [-1, 1]) {
    for (const [style, run] of runsBy(sections, ({ distance }) => styleAt(distance, side))) {
      const points = run.map((station) => wallPoint(station, side));
      if (style !== 'shortcut') {
        if (style !== 'none') STYLES[style](site, forward(points, side));
        continue;
      }
      const [first, last] = [points[0], points[points.length - 1]];
      const [x, , z] = unit(sub(last.foot, first.foot));
      const chord = times(7).map((i) => ({
        foot: lerp(first.foot, last.foot, (i + 1) / 8),
        out: [-z * side, 0, x * side],
        up: [0, 1, 0],
      }));
      drawBarrier(site, forward([first, ...chord, last], side));
    }
  }
}
