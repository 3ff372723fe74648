import { mix } from '../../../track/loop.ts';
import { mixColors } from '../../mesh/paint.ts';
import type { Biome } from '../biome.ts';
import { pipeRail } from '../models/fences.ts';
import { containers, dockCrane, streetLamp } from '../models/port.ts';
import { pebble } from '../models/rocks.ts';
import { floodlight } from '../models/signs.ts';
import { blastFurnace, farWorks, gasholder, gearTower, pipeBridge, smokestack, workshop } from '../models/works.ts';
import { ease, hills } from '../noise.ts';

export const foundry: Biome = {
  // Yards of slag, between lakes of molten metal.
  height: ({ x, z, away, level, sea }) =>
    mix(level, sea - 4, ease(hills(x, z, 120), 0.42, 0.54) * ease(away, 3, 14 + level - sea)),
  ground: ({ ground, water }, { height }) => ({
    color: mixColors(water, ground, 0.4 + 0.6 * ease(height, -1, 1.2)),
    pattern: 'asphalt',
    glow: 0.3 * (1 - ease(height, -1, 1.2)),
  }),
  verge: 'asphalt',
  wet: true,
  molten: true,
  skyline: { model: farWorks, width: 230, height: 190 },
  landmarks: [
    { model: blastFurnace, radius: 14, islet: true },
    { model: gearTower, radius: 16, islet: true },
    { model: dockCrane, radius: 9, islet: true },
    { model: blastFurnace, radius: 14, islet: true },
    { model: gearTower, radius: 16, islet: true },
  ],
  archway: pipeBridge,
  tuft: (m) => pebble(m, m.palette.rock),
  fence: pipeRail,
  masonry: ({ rock }) => ({ color: rock, pattern: 'bricks' }),
  dress(site) {
    for (const share of [0.05, 0.3, 0.55, 0.8]) site.street({ model: workshop, radius: 7 }, share, 7, 3);
    site.scatter(smokestack, { count: 44, gap: [8, 140], radius: 3.5, size: [0.7, 1.4] });
    site.scatter(gasholder, { count: 40, gap: [10, 120], radius: 7.5, size: [0.8, 1.5] });
    site.scatter(workshop, { count: 70, gap: [10, 130], radius: 7.5, size: [1, 1.6] });
    site.scatter(floodlight, { count: 30, gap: [2.5, 4], radius: 1 });
    if (!site.detail) return;
    site.scatter(containers, { count: 30, gap: [6, 40], radius: 5 });
    site.scatter(streetLamp, { count: 70, gap: [2, 2.5], radius: 0.6, layer: site.small });
  },
};
