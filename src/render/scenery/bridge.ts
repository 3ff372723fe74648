import { add, lerp, type Vec3 } from '../../base/vector.ts';
import { across } from '../../track/road.ts';
import type { LapRoute, Station, Stretch } from '../../track/track.ts';
import { shade } from '../mesh/paint.ts';
import { BARRIER } from './barriers.ts';
import { stationsAlong, viaducts } from './footprint.ts';
import { lettering } from './lettering.ts';
import { LAMP, times } from './modeller.ts';
import type { Site } from './site.ts';

/** Metres. */
const TOWER = 22;
const LEG = 2.2;

const edge = (station: Station, side: number, out: number, rise: number): Vec3 =>
  add(across(station, side * (station.wall + out)), [0, rise, 0]);

function drawDeck({ large: m, biome, land }: Site, route: LapRoute, span: Stretch): void {
  const stations = stationsAlong(route, span, 4);
  const underside = (station: Station) => [1, -1].map((side) => edge(station, side, BARRIER.thickness, -BARRIER.deck));
  const ribs = { color: shade(m.palette.rock, 1.25), pattern: 'stripes', glow: 0.14 } as const;
  m.surface(
    stations.map((station, i) => underside(station).map((position) => ({ position, paint: ribs, uv: [0, 2 * i] }))),
  );
  for (const station of m.detail ? stations.filter((_, i) => i % 2) : []) {
    for (const share of [-0.6, 0.6]) {
      const position = add(across(station, share * station.wall), [0, -BARRIER.deck - 0.25, 0]);
      m.at({ position, yaw: station.heading }, () => m.box([0.7, 0.3, 3], LAMP));
    }
  }
  for (const station of [stations[0], stations[stations.length - 1]]) {
    const [right, left] = underside(station);
    const foot = ([x, y, z]: Vec3) => [x, Math.min(y, land.heightAt(x, z)) - 6, z];
    m.sheet([foot(left), foot(right), right, left], biome.masonry(m.palette));
  }
}

/** Two legs from the land to well above the deck, and the beams between them. */
function drawTower(site: Site, station: Station): void {
  const { large: m, land, biome } = site;
  const steel = { color: m.palette.accent, gloss: 0.5 };
  for (const side of [-1, 1]) {
    const [x, y, z] = edge(station, side, 1.9, 0);
    const base = Math.min(land.heightAt(x, z), y - 2) - 2;
    site.reserve(x, z, 3);
    m.at({ position: [x, 0, z], yaw: station.heading }, () => {
      m.block([0, base, 0], [LEG + 0.2, y - base - 0.5, LEG + 2], biome.masonry(m.palette));
      m.block([0, y - 0.5, 0], [LEG, TOWER + 2, LEG], steel, 0.3);
      m.ball([0, y + TOWER + 2.1, 0], 0.7, LAMP);
    });
  }
  m.at({ position: station.position, yaw: station.heading }, () => {
    for (const height of [TOWER - 8, TOWER - 2])
      m.block([0, height, 0], [2 * station.wall + 3.8, 1.6, 1.4], steel, 0.25);
    for (const i of times(4)) {
      const [from, to] = [i, i + 1].map((k) => (k / 2 - 1) * station.wall);
      m.beam([from, TOWER - (i % 2 ? 1.5 : 7), 0], [to, TOWER - (i % 2 ? 7 : 1.5), 0], 0.4, steel);
    }
  });
}

/** Each bridge hangs by fans of cables from a tower at either end of the road beneath it. */
export function drawBridges(site: Site, route: LapRoute): void {
  const { large: m } = site;
  for (const span of viaducts(route)) drawDeck(site, route, span);
  for (const { from, to } of route.bridges) {
    const middle = route.stationAt((from + to) / 2);
    for (const side of [-1, 1]) {
      m.at({ position: edge(middle, side, 1, -1.6), yaw: middle.heading - (side * Math.PI) / 2 }, () => {
        m.block([0, 0, 0], [20, 2.6, 0.5], { color: m.palette.accent, gloss: 0.5 }, 0.15);
        if (m.detail) lettering(m, 'SEE YOU UP TOP', [0, 1.3, 0.3], 18.5, 1.8, { color: m.palette.paint, glow: 0.3 });
      });
    }
    const reach = Math.min(30, (to - from) / 2);
    for (const distance of [from - 2, to + 2]) {
      const station = route.stationAt(distance);
      drawTower(site, station);
      for (const side of [-1, 1]) {
        for (const k of m.detail ? [-4, -3, -2, -1, 1, 2, 3, 4] : [-4, -2, 2, 4]) {
          const top = lerp(edge(station, side, 1.9, TOWER / 2), edge(station, side, 1.9, TOWER), Math.abs(k) / 4);
          m.beam(top, edge(route.stationAt(distance + (k * reach) / 4), side, 0.4, 0.8), 0.12, m.palette.paint);
        }
      }
    }
  }
}
