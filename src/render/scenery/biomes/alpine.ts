import { mixColors } from '../../mesh/paint.ts';
import type { Biome } from '../biome.ts';
import { chalet, marquee } from '../models/buildings.ts';
import { castle } from '../models/farm.ts';
import { snowbank } from '../models/fences.ts';
import { blades } from '../models/grass.ts';
import {
  cableway,
  chapel,
  giantIceSpires,
  giantSnowman,
  iceSpires,
  peak,
  snowman,
  timberGate,
} from '../models/mountain.ts';
import { boulder, pebble } from '../models/rocks.ts';
import { flock, hotAirBalloon } from '../models/sky.ts';
import { snowyFir } from '../models/trees.ts';
import { ease, hills } from '../noise.ts';

export const alpine: Biome = {
  height: ({ x, z, away, level }) => level + 3 * ease(away, 2, 18) + ease(away, 16, 130) * (56 * hills(x, z, 130) - 20),
  ground(palette, { steepness }) {
    const color = mixColors(palette.ground, palette.rock, ease(steepness, 0.62, 0.85));
    return { color, color2: mixColors(color, 0xa8c4ec, 0.35), pattern: 'sand' };
  },
  verge: 'sand',
  skyline: { model: peak, width: 300, height: 235 },
  landmarks: [
    { model: giantSnowman, radius: 10 },
    { model: castle, radius: 17 },
    { model: giantIceSpires, radius: 10 },
    { model: giantSnowman, radius: 10 },
    { model: chapel, radius: 14 },
  ],
  archway: (m, reach, count) => (count % 2 ? cableway : timberGate)(m, reach),
  tuft(m) {
    const luck = m.random.next();
    if (luck < 0.12) blades(m, 0xa89058, 0.5);
    else if (luck < 0.3) pebble(m, luck < 0.16 ? m.palette.rock : m.palette.ground);
  },
  fence: snowbank,
  masonry: ({ rock }) => ({ color: rock, pattern: 'bricks' }),
  dress(site) {
    const layer = site.small;
    for (const share of [0.05, 0.56, 0.88]) site.street({ model: chalet, radius: 7 }, share, 5, 3);
    site.street({ model: marquee, radius: 5.2 }, 0.36, 3);
    site.scatter(snowyFir, { count: 620, gap: [4.5, 150], radius: 2.3, size: [0.9, 1.9], clumps: 45 });
    site.aloft(hotAirBalloon, 6, 35, 70);
    if (!site.detail) return;
    site.scatter(chalet, { count: 16, gap: [25, 110], radius: 7 });
    site.aloft(flock(0x3c4258), 2, 25, 40);
    site.scatter(snowman, { count: 14, gap: [3.5, 8], radius: 1.8, size: [0.7, 1], layer });
    site.scatter(iceSpires, { count: 44, gap: [4, 16], radius: 2, size: [0.6, 1.5], clumps: 60, layer });
    site.scatter(boulder, { count: 130, gap: [4, 50], radius: 1.6, size: [0.8, 3.2] });
  },
};
