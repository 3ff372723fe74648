import { distance } from '../../base/vector.ts';
import { mixColors } from '../mesh/paint.ts';
import { HORIZON } from './land.ts';
import { TAU, times } from './modeller.ts';
import { paperCloud } from './models/sky.ts';
import type { Site } from './site.ts';

/** Rings of the skyline: metres beyond the track, how many shapes, and their size. */
const SKYLINE = [
  { beyond: 330, count: 15, size: 0.55 },
  { beyond: 760, count: 19, size: 1.15 },
];

function drawLand({ land, ground, biome, middle }: Site): void {
  const { xs, zs, heights } = land;
  const rows = zs.map((z, j) =>
    xs.map((x, i) => {
      const y = heights[j * xs.length + i];
      const rise = (dx: number, dz: number) => (land.heightAt(x + dx, z + dz) - land.heightAt(x - dx, z - dz)) / 8;
      const spot = {
        x: x - middle[0],
        z: z - middle[2],
        height: y - land.seaLevel,
        steepness: Math.hypot(rise(4, 0), rise(0, 4)),
      };
      const paint = biome.ground(ground.palette, spot);
      return { position: [x, y, z], paint, uv: paint.tiling ? [x * paint.tiling, z * paint.tiling] : undefined };
    }),
  );
  ground.surface(rows.reverse());
}

function drawSea({ ground, middle, biome }: Site): void {
  const { water, kerb, paint: foam } = ground.palette;
  const finish = biome.molten ? { color2: kerb, glow: 0.6 } : { color2: foam, gloss: 0.9 };
  const paint = { color: water, pattern: 'water', ...finish } as const;
  ground.turned(middle, [1.45 * HORIZON, 0, 0, 0], paint, { sides: 16 });
}

function drawSkyline({ ground, land, middle, biome, track, random }: Site): void {
  const { min, max } = track.bounds;
  const { model, width, height } = biome.skyline;
  const reach = Math.hypot(max[0] - min[0], max[2] - min[2]) / 2;
  for (const { beyond, count, size } of SKYLINE) {
    for (const i of times(count)) {
      const angle = ((i + random.between(-0.3, 0.3)) * TAU) / count;
      const out = reach + beyond * random.between(0.9, 1.2);
      const [x, z] = [middle[0] + out * Math.sin(angle), middle[2] + out * Math.cos(angle)];
      const [wide, tall] = [width, height].map((metres) => metres * size * random.between(0.65, 1.3));
      const y = land.heightAt(x, z);
      // Out at sea they are islands.
      const shrink = biome.wet && y < land.seaLevel ? (i % 3 ? 0.85 : 0) : 1;
      if (!shrink) continue;
      const scale = [wide * shrink, tall * shrink, wide * shrink];
      ground.at({ position: [x, y - 0.12 * scale[1], z], yaw: random.between(0, TAU), scale }, () => model(ground));
    }
  }
}

/** The low tier's sky has no clouds of its own. These circle the track. */
function drawClouds({ ground: m, middle, track }: Site): void {
  const { cloud, clouds, horizon, zenith } = track.theme.sky;
  const out = SKYLINE[0].beyond + distance(track.bounds.min, track.bounds.max);
  const underside = mixColors(cloud, mixColors(horizon, zenith, 0.4), 0.6);
  m.at(middle, () =>
    m.moving({ kind: 'spin', speed: 0.004 }, () =>
      m.around(Math.round(8 + 26 * clouds), (i) => {
        const size = out * m.random.between(0.08, 0.15);
        const position = [0, out * (0.13 + 0.2 * ((i * 0.618) % 1)), -out - 9 * i];
        m.at({ position, scale: [size, 0.8 * size, 1] }, () => paperCloud(m, cloud, underside));
      }),
    ),
  );
}

export function drawTerrain(site: Site): void {
  drawLand(site);
  if (site.biome.wet) drawSea(site);
  drawSkyline(site);
  if (!site.detail && site.track.theme.sky.clouds > 0) drawClouds(site);
}
