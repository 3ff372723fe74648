import { mixColors } from '../../mesh/paint.ts';
import type { Biome } from '../biome.ts';
import { marquee } from '../models/buildings.ts';
import { castle } from '../models/farm.ts';
import { paddockFence } from '../models/fences.ts';
import { grassTuft, tallGrass } from '../models/grass.ts';
import { streetLamp } from '../models/port.ts';
import { bigTop, bigWheel, dropTower, fairGate, helterSkelter, swingBoat, swingRide } from '../models/rides.ts';
import { hill } from '../models/rocks.ts';
import { airship, balloons, hotAirBalloon } from '../models/sky.ts';
import { broadleaf, bush, poplar } from '../models/trees.ts';
import { ease, hills, noise } from '../noise.ts';

export const funfair: Biome = {
  height: ({ x, z, away, level }) => level + 3 * ease(away, 6, 40) + ease(away, 60, 200) * 40 * hills(x, z, 160),
  ground: (palette, { x, z }) => ({
    color: mixColors(palette.ground, palette.foliage, noise(x, z, 40)),
    pattern: 'grass',
  }),
  verge: 'asphalt',
  skyline: { model: hill, width: 260, height: 100 },
  landmarks: [
    { model: bigWheel, radius: 20 },
    { model: helterSkelter, radius: 8 },
    { model: bigTop, radius: 22 },
    { model: swingRide, radius: 14 },
    { model: castle, radius: 17 },
    { model: dropTower, radius: 6 },
    { model: swingBoat, radius: 18 },
    { model: bigTop, radius: 22 },
  ],
  archway: fairGate,
  tuft: grassTuft,
  fringe: tallGrass,
  fence: paddockFence,
  masonry: ({ rock }) => ({ color: rock, pattern: 'bricks' }),
  dress(site) {
    const layer = site.small;
    site.scatter(marquee, { count: 60, gap: [8, 60], radius: 5.2, size: [0.9, 1.5] });
    site.scatter(broadleaf, { count: 230, gap: [20, 150], radius: 3, size: [1, 1.8] });
    site.scatter(poplar, { count: 70, gap: [12, 120], radius: 1.7, size: [1, 1.6] });
    site.aloft(hotAirBalloon, 8, 30, 70);
    site.aloft(airship, 1, 65, 75);
    if (!site.detail) return;
    site.scatter(balloons, { count: 50, gap: [2.5, 8], radius: 0.8, size: [1, 1.5], layer });
    site.scatter(streetLamp, { count: 60, gap: [2, 12], radius: 0.6, layer });
    site.scatter(bush, { count: 100, gap: [3, 24], radius: 1.4, layer });
  },
};
