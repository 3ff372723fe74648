// What grows beside the road: low on the verges, where karts drive, and tall behind the fence.
import { addScaled } from '../../base/vector.ts';
import { across } from '../../track/road.ts';
import type { LapRoute } from '../../track/track.ts';
import { isOpen } from './barriers.ts';
import { viaducts } from './footprint.ts';
import { times } from './modeller.ts';
import { noise } from './noise.ts';
import type { Site } from './site.ts';

/** By tier. */
const TUFTS = [1100, 2200, 4600];
const FRINGE = [300, 700, 1500];

export function drawVerges(site: Site, route: LapRoute): void {
  const { random, tiny, land, biome } = site;
  const spans = viaducts(route);
  /** Places along the walls, in clumps, and more of them on the insides of bends, where the camera passes close. */
  const places = (counts: number[]) =>
    times(site.share(2 * counts[site.detail])).flatMap(() => {
      const station = route.stationAt(random.between(0, route.length));
      const side = random.pick([-1, 1]);
      const lush = noise(station.distance, 99 * side, 5) + 0.25 * Math.tanh(60 * side * station.curvature);
      const bare =
        spans.some((span) => route.within(station.distance, span)) || isOpen(route, station.distance, side, 2);
      return bare || lush < random.between(0.2, 0.8) ? [] : [{ station, side }];
    });

  for (const { station, side } of places(TUFTS)) {
    const inward = random.next() ** 1.6;
    const position = addScaled(across(station, side * (station.wall - 2.5 * inward)), station.up, -0.03);
    const scale = random.between(0.8, 1.25) * (1 - 0.4 * inward);
    tiny.at({ position, yaw: tiny.phase(), scale }, () => biome.tuft(tiny));
  }
  const { fringe } = biome;
  if (!fringe) return;
  for (const { station, side } of places(FRINGE)) {
    const [x, , z] = across(station, side * (station.wall + 1.3 + 4 * random.next() ** 2));
    const y = land.heightAt(x, z);
    if (y < land.seaLevel + 0.8 && biome.wet) continue;
    if (!site.isFree(x, z, 0)) continue;
    tiny.at({ position: [x, y, z], yaw: tiny.phase(), scale: random.between(0.7, 1.2) }, () => fringe(tiny));
  }
}
