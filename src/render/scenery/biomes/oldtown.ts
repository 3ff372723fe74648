import { mixColors } from '../../mesh/paint.ts';
import type { Biome } from '../biome.ts';
import { castle } from '../models/farm.ts';
import { paddockFence } from '../models/fences.ts';
import { clockTower, streetLamp } from '../models/port.ts';
import { pebble } from '../models/rocks.ts';
import { airship, flock } from '../models/sky.ts';
import { bottleKiln, brickHouse, railwayBridge, rooftops } from '../models/town.ts';
import { broadleaf } from '../models/trees.ts';
import { ease, hills, noise } from '../noise.ts';

const HOUSE = { model: brickHouse, radius: 5.4 };

export const oldtown: Biome = {
  height: ({ x, z, away, level }) => level + ease(away, 25, 200) * 45 * hills(x, z, 170),
  ground: ({ ground, verge }, { x, z }) => ({
    color: mixColors(verge, ground, ease(noise(x, z, 50), 0.4, 0.7)),
    pattern: 'asphalt',
  }),
  verge: 'asphalt',
  skyline: { model: rooftops, width: 220, height: 150 },
  landmarks: [
    { model: clockTower, radius: 7 },
    { model: bottleKiln, radius: 9 },
    { model: castle, radius: 17 },
    { model: clockTower, radius: 7 },
    { model: bottleKiln, radius: 9 },
  ],
  archway: railwayBridge,
  // Fallen leaves.
  tuft: (m) => pebble(m, m.palette.foliage),
  fence: paddockFence,
  masonry: ({ rock, verge }) => ({ color: rock, color2: verge, pattern: 'bricks' }),
  dress(site) {
    // Terraces line both sides of the road, wherever there is room.
    for (const distance of site.every(site.detail ? 11.5 : 32)) {
      for (const side of [-1, 1]) site.stand(HOUSE, site.footprint.frontage(distance, side, HOUSE.radius + 2));
    }
    site.scatter(bottleKiln, { count: site.detail ? 12 : 5, gap: [30, 120], radius: 9 });
    site.aloft(airship, 1, 55, 65);
    if (!site.detail) return;
    site.scatter(brickHouse, { count: 90, gap: [22, 130], radius: 6 });
    site.scatter(broadleaf, { count: 110, gap: [4, 90], radius: 3, size: [1, 1.7] });
    site.scatter(streetLamp, { count: 70, gap: [1.9, 2.2], radius: 0.4, layer: site.small });
    site.aloft(flock(0x565c74), 5, 22, 40);
  },
};
