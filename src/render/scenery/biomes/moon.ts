import { mixColors } from '../../mesh/paint.ts';
import type { Biome } from '../biome.ts';
import { pipeRail } from '../models/fences.ts';
import { crater, habitat, planet, radioDish, rocket } from '../models/heavens.ts';
import { boulder, pebble } from '../models/rocks.ts';
import { pipeBridge } from '../models/works.ts';
import { ease, hills, noise } from '../noise.ts';

/** Metres from the middle of the track. */
const PLANET = { position: [-260, 250, -820], scale: 4.5 };

export const moon: Biome = {
  height: ({ x, z, away, level }) => level + ease(away, 20, 140) * (34 * hills(x, z, 90) - 8),
  ground: ({ ground, foliage }, { x, z }) => ({
    color: mixColors(ground, foliage, ease(noise(x, z, 45), 0.45, 0.8)),
    pattern: 'sand',
  }),
  verge: 'sand',
  skyline: { model: crater, width: 330, height: 110 },
  landmarks: [rocket, radioDish, rocket, radioDish, rocket].map((model) => ({ model, radius: 12 })),
  archway: pipeBridge,
  tuft: (m) => pebble(m, m.palette.rock),
  fence: pipeRail,
  masonry: ({ rock }) => ({ color: rock, pattern: 'rock' }),
  dress(site) {
    const { ground: m, middle } = site;
    m.at(middle, () => m.at(PLANET, () => planet(m)));
    site.scatter(habitat, { count: 50, gap: [12, 110], radius: 8.5, size: [0.8, 1.6] });
    site.scatter(boulder, { count: 220, gap: [4, 120], radius: 1.6, size: [0.8, 3.5] });
  },
};
