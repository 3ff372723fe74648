// What a driver sees of the walls: a striped barrier, whose back goes down to the land so that no road floats.
import { addScaled, lerp, scale, sub, unit, type Vec3 } from '../../base/vector.ts';
import { planDistance, wallFoot } from '../../track/road.ts';
import type { Circuit, Station } from '../../track/track.ts';
import { type Finish, shade } from '../mesh/paint.ts';
import { viaducts, within } from './footprint.ts';
import { times } from './modeller.ts';
import { runsBy, sectionsOf } from './road-surface.ts';
import type { Site } from './site.ts';

/** Metres. */
export const BARRIER = { height: 0.95, thickness: 0.7, stripe: 4, deck: 1 };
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

/** A barrier along points that have the track on their left. */
export function drawBarrier({ large: m, land, biome }: Site, points: readonly WallPoint[]): void {
  const profile = m.detail ? PROFILES.fine : PROFILES.coarse;
  const { kerb, paint } = m.palette;
  const finish = (light: number): Finish => ({
    color: shade(paint, light),
    color2: shade(kerb, light),
    pattern: 'stripes',
    gloss: 0.4,
  });
  const along = [0];
  for (let i = 1; i < points.length; i++) along.push(along[i - 1] + planDistance(points[i - 1].foot, points[i].foot));
  const rows = points.map(({ foot, out, up }, j) =>
    times(profile.length / 2).map((i) => ({
      position: addScaled(addScaled(foot, out, profile[2 * i]), up, profile[2 * i + 1]),
      paint: finish(i ? 1 : 0.7),
      uv: [0, along[j] / BARRIER.stripe],
    })),
  );
  m.surface(rows);

  const masonry = biome.masonry(m.palette);
  m.surface(
    points.map(({ foot, aloft, out }, j) => {
      const top = rows[j][rows[j].length - 1].position;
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

/** Whether a shortcut has taken away the wall on this side. */
export const isOpen = (circuit: Circuit, distance: number, side: number, margin = 0): boolean =>
  circuit.shortcuts.some((shortcut) => shortcut.side === side && within(circuit, distance, shortcut, margin));

export function drawCircuitBarriers(site: Site, circuit: Circuit): void {
  const sections = sectionsOf(circuit, site.detail ? 2 : 3);
  const spans = viaducts(circuit);
  const wallPoint = (station: Station, side: number): WallPoint => ({
    foot: wallFoot(station, side),
    out: scale(station.right, side),
    up: station.up,
    aloft: spans.some((span) => within(circuit, station.distance, span)),
  });
  const draw = (points: WallPoint[], side: number) => drawBarrier(site, side > 0 ? points : points.reverse());
  for (const side of [-1, 1]) {
    for (const [open, run] of runsBy(sections, ({ distance }) => isOpen(circuit, distance + 0.5, side))) {
      const points = run.map((station) => wallPoint(station, side));
      if (!open) {
        draw(points, side);
        continue;
      }
      const [first, last] = [points[0], points[points.length - 1]];
      const [x, , z] = unit(sub(last.foot, first.foot));
      const chord = times(7).map((i) => ({
        foot: lerp(first.foot, last.foot, (i + 1) / 8),
        out: [-z * side, 0, x * side],
        up: [0, 1, 0],
      }));
      draw([first, ...chord, last], side);
    }
  }
}
