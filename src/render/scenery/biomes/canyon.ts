import { mixColors } from '../../mesh/paint.ts';
import type { Biome } from '../biome.ts';
import {
  butte,
  giantCactus,
  hoodoo,
  mesa,
  oilPump,
  rockArch,
  storefront,
  waterTower,
  windPump,
} from '../models/desert.ts';
import { ranchFence } from '../models/fences.ts';
import { blades, scrub } from '../models/grass.ts';
import { boulder, pebble } from '../models/rocks.ts';
import { flock, hotAirBalloon } from '../models/sky.ts';
import { bush, cactus } from '../models/trees.ts';
import { ease, hills, noise } from '../noise.ts';

export const canyon: Biome = {
  height: ({ x, z, away, level }) =>
    level + 3.4 * ease(away, 2, 18) * noise(x, z, 30) + ease(away, 14, 120) * (24 * hills(x, z, 90) - 7),
  ground(palette, { x, z }) {
    const color = mixColors(palette.ground, palette.rock, 0.45 * ease(hills(z, x, 60), 0.45, 0.8));
    return { color, color2: palette.verge, pattern: 'sand' };
  },
  verge: 'sand',
  skyline: { model: mesa, width: 190, height: 115 },
  landmarks: [
    { model: waterTower, radius: 8 },
    { model: oilPump, radius: 11 },
    { model: giantCactus, radius: 9 },
    { model: windPump, radius: 6 },
    { model: oilPump, radius: 11 },
    { model: giantCactus, radius: 9 },
  ],
  archway: rockArch,
  tuft: (m) => (m.random.next() < 0.2 ? pebble(m, m.palette.rock) : blades(m, 0xa8a04c, 0.5)),
  fringe: scrub,
  fence: ranchFence,
  masonry: ({ rock, verge }) => ({ color: rock, color2: verge, pattern: 'rock' }),
  dress(site) {
    const layer = site.small;
    for (const share of [0.05, 0.87]) site.street({ model: storefront, radius: 5 }, share, 6, 3);
    site.scatter(butte, { count: 26, gap: [34, 230], radius: 16, size: [0.7, 1.4], clumps: 110 });
    site.scatter(hoodoo, { count: 44, gap: [8, 80], radius: 3.2, size: [0.6, 1.4], clumps: 50 });
    site.scatter(cactus, { count: 170, gap: [3.5, 70], radius: 1.8, size: [0.7, 1.6] });
    site.aloft(hotAirBalloon, 6, 45, 80);
    if (!site.detail) return;
    site.scatter(windPump, { count: 4, gap: [12, 50], radius: 5 });
    site.aloft(flock(0x4a3438), 4, 25, 45);
    site.scatter(boulder, { count: 220, gap: [3, 45], radius: 1.6, size: [0.6, 2.6] });
    site.scatter(bush, { count: 90, gap: [3, 30], radius: 1.4, size: [0.5, 0.9], clumps: 30, layer });
  },
};
