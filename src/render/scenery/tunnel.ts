import { addScaled, type Vec3 } from '../../base/vector.ts';
import { DIMENSIONS } from '../../track/dimensions.ts';
import { across } from '../../track/road.ts';
import type { LapRoute, Station } from '../../track/track.ts';
import { type Paint, shade } from '../mesh/paint.ts';
import { stationsAlong } from './footprint.ts';
import { LAMP } from './modeller.ts';
import type { Site } from './site.ts';

const ROOF = DIMENSIONS.tunnelHeight + 0.1;
/** Metres out from a wall and up, from the ground to the roof. */
const LINING = [
  [0.4, 0],
  [0.4, ROOF - 1.6],
  [-1.4, ROOF],
];
const SHELL = [
  [2.4, -6],
  [2.4, ROOF + 0.2],
  [-2, ROOF + 2],
];

const pointOf = (station: Station, side: number, [out, up]: readonly number[]): Vec3 =>
  addScaled(across(station, side * (station.wall + out)), station.up, up);

/** Over the road, from left to right. */
const archOf = (station: Station, profile: readonly number[][]): Vec3[] => [
  ...profile.map((point) => pointOf(station, -1, point)),
  ...profile.toReversed().map((point) => pointOf(station, 1, point)),
];

/** A ribbed lining with two rows of lamps, a shell of the theme's masonry, and a striped portal at either end. */
export function drawTunnels(site: Site, route: LapRoute): void {
  const { large: m, biome } = site;
  const { rock, accent, paint: white } = m.palette;
  const ribs: Paint = { color: shade(rock, 0.75), color2: shade(rock, 0.55), pattern: 'stripes', glow: 0.1 };
  const portal: Paint = { color: accent, color2: white, pattern: 'stripes', tiling: 0.5, glow: 0.2 };
  for (const tunnel of route.tunnels) {
    const stations = stationsAlong(route, tunnel, m.detail ? 4 : 6);
    const sheet = (arch: (station: Station) => Vec3[], paint: Paint, uv: (row: number, i: number) => number[]) =>
      m.surface(
        stations.map((station, row) => arch(station).map((position, i) => ({ position, paint, uv: uv(row, i) }))),
      );
    sheet(
      (station) => archOf(station, LINING).reverse(),
      ribs,
      (row) => [0, row],
    );
    sheet(
      (station) => archOf(station, SHELL),
      biome.masonry(m.palette),
      (row, i) => [2 * row, 10 * i],
    );
    for (const station of [stations[0], stations[stations.length - 1]]) {
      const [inner, outer] = [LINING, SHELL].map((profile) => archOf(station, profile));
      for (let i = 1; i < inner.length; i++) m.sheet([inner[i - 1], outer[i - 1], outer[i], inner[i]], portal);
    }
    for (const station of stations.filter((_, i) => i % 2)) {
      for (const side of [-1, 1]) {
        const [x, , z] = pointOf(station, side, [1, 0]);
        site.reserve(x, z, 4);
        m.at({ position: pointOf(station, side, [-0.5 * station.wall, ROOF - 0.2]), yaw: station.heading }, () =>
          m.box([0.8, 0.25, 3], LAMP),
        );
      }
    }
  }
}
