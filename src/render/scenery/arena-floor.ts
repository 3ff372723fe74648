import { ARENA, ARENA_RINGS } from '../../track/arena.ts';
import type { Arena } from '../../track/track.ts';
import { type Finish, mixColors, type Paint, shade } from '../mesh/paint.ts';
import { drawBarrier } from './barriers.ts';
import { INK, LAMP, type Modeller, STEEL, TAU, times } from './modeller.ts';
import { flagpole, floodlight, hoarding, hopper, signpost } from './models/signs.ts';
import type { Site } from './site.ts';

const SECTORS = 48;

/** Rings and rays, like a circus floor, so that a driver can tell where the middle is. */
function drawFloor({ ground: m }: Site, arena: Arena): void {
  const { road, verge, paint, accent, kerb } = m.palette;
  const floor = (color: number): Finish => ({ color, pattern: 'asphalt', gloss: 0.2 });
  const rays = (a: number, b: number, width: number) => times(2 * width).map((i) => floor(i < width ? a : b));
  const dark = [road, mixColors(road, verge, 0.8)] as const;
  const bands: [to: number, paint: Paint[]][] = [
    [0.07, [floor(accent)]],
    [0.27, rays(mixColors(kerb, road, 0.3), mixColors(paint, road, 0.2), 3)],
    [0.285, [floor(accent)]],
    [0.48, rays(dark[0], dark[1], 2)],
    [0.488, [floor(paint)]],
    [0.71, rays(dark[1], dark[0], 2)],
    [0.725, [floor(accent)]],
    [0.96, rays(mixColors(road, m.palette.water, 0.45), shade(mixColors(road, m.palette.water, 0.3), 0.9), 1)],
    [1, rays(kerb, paint, 1)],
  ];
  bands.forEach(([to, paints], i) => {
    const from = bands[i - 1]?.[0] ?? 0;
    const shares = [from, ...ARENA_RINGS.filter((share) => share > from + 0.004 && share < to - 0.004), to].reverse();
    const profile = shares.flatMap((share) => [share * arena.radius, arena.heightAt(share * arena.radius, 0)]);
    m.turned([0, 0, 0], profile, paints, { sides: SECTORS });
  });
}

function bumper(m: Modeller, radius: number): void {
  const { kerb, paint, accent } = m.palette;
  const top = ARENA.bumperHeight;
  const round = m.round(16);
  m.turned([0, 0, 0], [radius, -3, radius, 0.5, radius - 0.2, 0.7], INK, round);
  m.turned(
    [0, 0, 0],
    [radius - 0.2, 0.7, radius - 0.2, top],
    [
      { color: kerb, gloss: 0.7 },
      { color: paint, gloss: 0.7 },
    ],
    round,
  );
  m.turned(
    [0, 0, 0],
    [radius - 0.2, top - 0.3, radius + 0.1, top, 0, top + radius * 0.7],
    { color: accent, gloss: 0.7 },
    round,
  );
  m.ball([0, top + radius * 0.7, 0], 0.5, LAMP);
  m.around(m.detail ? 8 : 0, () => m.ball([0, top - 0.5, radius - 0.1], 0.18, LAMP, 6));
}

export function drawArena(site: Site, arena: Arena): void {
  const { large: m, small } = site;
  const rim = arena.heightAt(arena.radius, 0);
  drawFloor(site, arena);
  drawBarrier(
    site,
    times(SECTORS + 1).map((i) => {
      const out = [Math.sin((i * TAU) / SECTORS), 0, Math.cos((i * TAU) / SECTORS)];
      return { foot: [out[0] * arena.radius, rim, out[2] * arena.radius], out, up: [0, 1, 0] };
    }),
  );
  for (const { position, radius } of arena.bumpers) m.at(position, () => bumper(m, radius));
  for (const { position } of arena.chutes) {
    const out = Math.hypot(position[0], position[2]);
    m.at({ position, yaw: Math.atan2(position[0], position[2]) }, () => {
      const behind = arena.radius - out + 1.6;
      hopper(m);
      m.block([0, -12, behind], [1.2, 15.5, 1.2], STEEL, 0.15);
      m.beam([0, 2.6, 0], [0, 2.6, behind], 0.4, STEEL);
    });
  }
  const facingIn = (layer: Modeller, count: number, phase: number, draw: (i: number) => void) =>
    layer.at({ yaw: (phase * TAU) / count }, () =>
      layer.around(count, (i) => layer.at({ position: [0, rim, arena.radius + 0.9], yaw: Math.PI }, () => draw(i))),
    );
  facingIn(m, 8, 0.5, () => floodlight(m));
  facingIn(m, 4, 0, () => m.at({ scale: 1.6 }, () => signpost(m, arena.title)));
  facingIn(small, 32, 0.5, (i) => (i % 2 && site.detail ? hoarding(small) : flagpole(small)));
}
