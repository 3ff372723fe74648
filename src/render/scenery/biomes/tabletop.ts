import type { Biome } from '../biome.ts';
import { paddockFence } from '../models/fences.ts';
import { pebble } from '../models/rocks.ts';
import { bookPile, bottle, cake, die, loosePencil, mug, pencilBridge, spinningTop, teapot } from '../models/table.ts';

export const tabletop: Biome = {
  height: ({ level }) => level,
  ground: ({ ground, paint }) => ({ color: ground, color2: paint, pattern: 'checker', tiling: 1 / 9 }),
  verge: 'plain',
  skyline: { model: bottle, width: 210, height: 300 },
  landmarks: [
    { model: teapot, radius: 26 },
    { model: cake, radius: 18 },
    { model: spinningTop, radius: 13 },
    { model: teapot, radius: 26 },
    { model: cake, radius: 18 },
    { model: spinningTop, radius: 13 },
  ],
  archway: pencilBridge,
  // Crumbs.
  tuft: (m) => pebble(m, m.palette.accent),
  fence: paddockFence,
  masonry: ({ rock }) => ({ color: rock, pattern: 'planks' }),
  dress(site) {
    site.scatter(mug, { count: 44, gap: [12, 130], radius: 9, size: [0.9, 1.7] });
    site.scatter(bookPile, { count: 40, gap: [14, 150], radius: 10, size: [0.8, 1.5] });
    site.scatter(loosePencil, { count: 40, gap: [12, 80], radius: 11 });
    site.scatter(die, { count: 90, gap: [5, 70], radius: 3.6, size: [0.7, 1.3] });
  },
};
