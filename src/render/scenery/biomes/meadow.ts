import { mixColors } from '../../mesh/paint.ts';
import type { Biome } from '../biome.ts';
import { cottage, marquee } from '../models/buildings.ts';
import { castle, farmstead, hayBale, inflatableArch, sheep, windmill, windTurbine } from '../models/farm.ts';
import { paddockFence } from '../models/fences.ts';
import { grassTuft, tallGrass } from '../models/grass.ts';
import { bigWheel } from '../models/rides.ts';
import { boulder, hill } from '../models/rocks.ts';
import { airship, balloons, flock, hotAirBalloon } from '../models/sky.ts';
import { broadleaf, bush, poplar } from '../models/trees.ts';
import { ease, hills, noise } from '../noise.ts';

export const meadow: Biome = {
  height: ({ x, z, away, level }) =>
    level + 2.6 * ease(away, 2, 20) + ease(away, 14, 130) * (44 * hills(x, z, 150) - 9),
  ground(palette, { x, z }) {
    const grass = mixColors(palette.ground, palette.foliage, 0.6 * noise(x, z, 37));
    return {
      color: mixColors(grass, 0xd4c84c, 0.8 * ease(noise(z, x, 70), 0.62, 0.72)),
      color2: palette.verge,
      pattern: 'grass',
    };
  },
  verge: 'grass',
  skyline: { model: hill, width: 280, height: 115 },
  landmarks: [
    { model: windmill, radius: 13 },
    { model: bigWheel, radius: 17 },
    { model: farmstead, radius: 16 },
    { model: castle, radius: 17 },
    { model: windmill, radius: 13 },
  ],
  archway: inflatableArch,
  tuft: grassTuft,
  fringe: tallGrass,
  fence: paddockFence,
  masonry: ({ rock }) => ({ color: rock, pattern: 'bricks' }),
  dress(site) {
    const layer = site.small;
    for (const share of [0.06, 0.9]) site.street({ model: marquee, radius: 5.2 }, share, 4);
    site.street({ model: cottage, radius: 6 }, 0.5, 5);
    site.scatter(windTurbine, { count: 10, gap: [90, 220], radius: 12 });
    site.scatter(broadleaf, { count: 250, gap: [5, 130], radius: 3, size: [0.9, 1.7], clumps: 55 });
    site.scatter(poplar, { count: 110, gap: [4, 110], radius: 1.7, size: [0.9, 1.5] });
    site.aloft(hotAirBalloon, 9, 30, 70);
    site.aloft(airship, 1, 75, 85);
    if (!site.detail) return;
    site.aloft(flock(site.track.theme.palette.paint), 3, 22, 36);
    site.scatter(balloons, { count: 16, gap: [2.5, 5], radius: 0.8, layer });
    site.scatter(bush, { count: 170, gap: [3, 24], radius: 1.4, size: [0.8, 1.5], layer });
    site.scatter(sheep, { count: 50, gap: [8, 45], radius: 1.5, clumps: 30, layer });
    site.scatter(hayBale, { count: 30, gap: [5, 40], radius: 1.6, clumps: 40, layer });
    site.scatter(boulder, { count: 30, gap: [4, 40], radius: 1.6, size: [0.6, 1.6], layer });
  },
};
