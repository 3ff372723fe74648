import { mix } from '../../../track/loop.ts';
import { mixColors } from '../../mesh/paint.ts';
import type { Biome } from '../biome.ts';
import { townhouse } from '../models/buildings.ts';
import { promenade } from '../models/fences.ts';
import { grassTuft, tallGrass } from '../models/grass.ts';
import {
  clockTower,
  containers,
  dockCrane,
  freighter,
  lighthouse,
  portalCrane,
  sailboat,
  streetLamp,
  towerBlock,
} from '../models/port.ts';
import { bigWheel } from '../models/rides.ts';
import { hill, seaStack } from '../models/rocks.ts';
import { airship, flock, hotAirBalloon } from '../models/sky.ts';
import { broadleaf, bush, palm } from '../models/trees.ts';
import { ease, hills } from '../noise.ts';

export const harbour: Biome = {
  // The town climbs toward -x. Elsewhere the road is a causeway.
  height({ x, z, away, level, sea }) {
    const ashore = ease(-x - 0.9 * z + 70 * hills(x, z, 110), 45, 95);
    const town = level + ease(away, 16, 170) * 50 * hills(x, z, 170);
    const shore = 4 + 12 * ease(hills(z, x, 45), 0.45, 0.7);
    return mix(mix(level, sea - 5, ease(away, shore, shore + 9 + (level - sea))), town, ashore);
  },
  ground(palette, { height, steepness }) {
    const color = mixColors(
      mixColors(0xeed9a4, palette.ground, ease(height, 1, 2.6)),
      palette.rock,
      ease(steepness, 0.5, 0.9),
    );
    return { color, color2: mixColors(color, palette.verge, 0.5), pattern: 'sand' };
  },
  verge: 'sand',
  wet: true,
  skyline: { model: hill, width: 280, height: 120 },
  landmarks: [
    { model: dockCrane, radius: 9, islet: true },
    { model: lighthouse, radius: 9, islet: true },
    { model: bigWheel, radius: 14 },
    { model: clockTower, radius: 7 },
    { model: dockCrane, radius: 9, islet: true },
    { model: lighthouse, radius: 9, islet: true },
  ],
  archway: portalCrane,
  tuft: grassTuft,
  fringe: tallGrass,
  fence: promenade,
  masonry: ({ rock }) => ({ color: mixColors(rock, 0xf0dcc0, 0.4), pattern: 'bricks' }),
  dress(site) {
    const layer = site.small;
    for (const share of [0.6, 0.69, 0.78]) site.street({ model: townhouse, radius: 4.6 }, share, 9);
    for (const share of [0.04, 0.17]) site.street({ model: containers, radius: 4.6 }, share, 7, 2);
    site.aloft(hotAirBalloon, 8, 28, 60);
    site.scatter(freighter, { count: 5, gap: [55, 160], radius: 34, size: [1.1, 1.5], afloat: true });
    site.scatter(seaStack, { count: 24, gap: [80, 260], radius: 17, size: [0.7, 1.5], afloat: true });
    site.scatter(sailboat, { count: 50, gap: [16, 160], radius: 5, size: [1.1, 2], afloat: true });
    site.scatter(towerBlock, { count: 24, gap: [100, 240], radius: 11 });
    site.scatter(palm, { count: 120, gap: [3.5, 30], radius: 1.6, size: [0.9, 1.4] });
    site.scatter(townhouse, { count: 70, gap: [10, 110], radius: 5.5 });
    site.aloft(airship, 1, 60, 70);
    if (!site.detail) return;
    site.scatter(broadleaf, { count: 70, gap: [14, 130], radius: 3, size: [0.9, 1.4] });
    site.aloft(flock(site.track.theme.palette.paint), 6, 16, 32);
    site.scatter(streetLamp, { count: 50, gap: [2, 2.5], radius: 0.6, layer });
    site.scatter(bush, { count: 130, gap: [3, 14], radius: 1.4, size: [0.7, 1.2], layer });
  },
};
