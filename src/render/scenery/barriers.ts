// What a driver sees of the walls: a striped barrier or a fence, whose back goes down to the land so that no road
// floats.
import { addScaled, lerp, scale, sub, unit, type Vec3 } from '../../base/vector.ts';
import { DIMENSIONS } from '../../track/dimensions.ts';
import { planDistance, wallFoot } from '../../track/road.ts';
import type { Circuit, Station } from '../../track/track.ts';
import { type Paint, shade } from '../mesh/paint.ts';
import { viaducts } from './footprint.ts';
import { type Modeller, times } from './modeller.ts';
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
function drawFooting({ large: m, land, biome }: Site, points: readonly WallPoint[], height: number): void {
  const along = distancesAlong(points);
  const masonry = biome.masonry(m.palette);
  m.surface(
    points.map((point, j) => {
      const { foot, aloft, out } = point;
      const top = offsetFrom(point, BARRIER.thickness, height);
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

/** Whether a shortcut has taken away the wall on this side. */
export const isOpen = (circuit: Circuit, distance: number, side: number, margin = 0): boolean =>
  circuit.shortcuts.some((shortcut) => shortcut.side === side && circuit.within(distance, shortcut, margin));

export function drawCircuitBarriers(site: Site, circuit: Circuit): void {
  const sections = sectionsOf(circuit, site.detail ? 2 : 3);
  const spans = viaducts(circuit);
  const wallPoint = (station: Station, side: number): WallPoint => ({
    foot: wallFoot(station, side),
    out: scale(station.right, side),
    up: station.up,
    aloft: spans.some((span) => circuit.within(station.distance, span)),
  });
  const forward = (points: WallPoint[], side: number) => (side > 0 ? points : points.reverse());
  const styleAt = (distance: number, side: number) => {
    if (isOpen(circuit, distance + 0.5, side)) return 'open';
    const outside = [-16, 0, 16].some((ahead) => circuit.stationAt(distance + ahead).curvature * side < -1 / SHARP);
    const guarded = [...spans, ...circuit.jumps, { from: -DIMENSIONS.gridLength / 2, to: 40 }];
    const barred = outside || guarded.some((stretch) => circuit.within(distance, stretch, 6));
    return barred || !site.detail ? 'barrier' : 'fence';
  };
  for (const side of [-1, 1]) {
    for (const [style, run] of runsBy(sections, ({ distance }) => styleAt(distance, side))) {
      const points = run.map((station) => wallPoint(station, side));
      if (style !== 'open') {
        (style === 'fence' ? drawFence : drawBarrier)(site, forward(points, side));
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
