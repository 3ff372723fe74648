import { mixColors } from '../../mesh/paint.ts';
import type { Biome } from '../biome.ts';
import { castle, windmill } from '../models/farm.ts';
import { ranchFence } from '../models/fences.ts';
import { cumulus, island, rainbow } from '../models/heavens.ts';
import { pebble } from '../models/rocks.ts';
import { airship, flock, hotAirBalloon } from '../models/sky.ts';
import { broadleaf } from '../models/trees.ts';
import { ease, hills } from '../noise.ts';

export const clouds: Biome = {
  // The road runs along a ridge of cloud, far above the rest.
  height: ({ x, z, away, level }) => level - ease(away, 8, 60) * (55 - 40 * hills(x, z, 70)),
  ground: ({ ground, water }, { height }) => ({ color: mixColors(water, ground, ease(height, -42, -8)), glow: 0.16 }),
  verge: 'sand',
  skyline: { model: cumulus, width: 150, height: 190 },
  landmarks: [
    { model: island(windmill, 16, 42), radius: 16, islet: true },
    { model: island(castle, 26, 50), radius: 26, islet: true },
    { model: island(windmill, 16, 42), radius: 16, islet: true },
    { model: island(windmill, 16, 48), radius: 16, islet: true },
  ],
  archway: rainbow,
  tuft: (m) => pebble(m, m.palette.paint),
  fence: ranchFence,
  masonry: ({ paint, rock }) => ({ color: paint, color2: rock, pattern: 'bricks' }),
  dress(site) {
    site.aloft(hotAirBalloon, 14, 16, 55);
    site.aloft(airship, 2, 35, 60);
    site.aloft(island(broadleaf, 9, 0), 12, 24, 50);
    for (const [i, distance] of site.every(site.detail ? 36 : 110).entries()) {
      const lot = site.footprint.frontage(distance, i % 2 ? 1 : -1, site.random.between(36, 110));
      site.stand({ model: cumulus, radius: 1.1, islet: true }, lot, { scale: site.random.between(22, 32) });
    }
    site.scatter(cumulus, { count: site.detail ? 150 : 80, gap: [7, 40], radius: 1.1, size: [3, 7] });
    if (site.detail) site.aloft(flock(site.track.theme.palette.paint), 8, 14, 30);
  },
};
