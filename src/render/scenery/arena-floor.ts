import { ARENA, ARENA_RINGS } from '../../track/arena.ts';
import type { Arena } from '../../track/track.ts';
import { type Finish, mixColors, type Paint, shade } from '../mesh/paint.ts';
import { drawBarrier } from './barriers.ts';
import { FESTIVE, INK, LAMP, type Modeller, STEEL, TAU, times } from './modeller.ts';
import { flagpole, floodlight, hoarding, hopper, signpost } from './models/signs.ts';
import type { Site } from './site.ts';

const SECTORS = 48;

/** Rings and rays, like a circus floor, so that a driver can tell where the middle is. */
function drawFloor({ ground: m }: Site, arena: Arena): void {
  const { road, verge, paint, accent, kerb } = m.palette;
  const floor = (color: number): Finish => ({ color, pattern: 'asphalt', gloss: 0.2 });
  const rays = (a: number, b: number, width: number) => times(2 * width).map((i) => floor(i < width ? a : b));
  const dark = [road, mixColors(road, verge, 0.55)] as const;
  const bands: [to: number, paint: Paint[]][] = [
    [0.07, [floor(accent)]],
    [0.27, rays(mixColors(kerb, road, 0.3), mixColors(paint, road, 0.2), 3)],
    [0.285, [floor(accent)]],
    [0.48, rays(dark[0], dark[1], 2)],
    [0.488, [floor(paint)]],
    [0.71, rays(dark[1], dark[0], 2)],
    [0.725, [floor(accent)]],
    [0.96, rays(mixColors(road, m.palette.water, 0.55), shade(mixColors(road, m.palette.water, 0.3), 0.9), 1)],
    [1, rays(kerb, paint, 1)],
  ];
  bands.forEach(([to, paints], i) => {
    const from = bands[i - 1]?.[0] ?? 0;
    const shares = [from, ...ARENA_RINGS.filter((share) => share > from + 0.004 && share < to - 0.004), to].reverse();
    const profile = shares.flatMap((share) => [share * arena.radius, arena.heightAt(share * arena.radius, 0)]);
    m.turned([0, 0, 0], profile, paints, { sides: SECTORS });
  });
}

/** Stars between the rings, where the floor is level. They are muted, so that hazards show on them. */
function drawStars({ ground: m }: Site, arena: Arena): void {
  for (const [share, count, size, color] of [
    [0.385, 12, 0.062, mixColors(m.palette.road, m.palette.kerb, 0.55)],
    [0.6, 24, 0.045, mixColors(m.palette.road, m.palette.paint, 0.4)],
  ]) {
    const paint: Finish = { color, pattern: 'asphalt', gloss: 0.2 };
    const corner = (turn: number, out: number) => [
      out * Math.sin((turn * TAU) / 5),
      0,
      out * Math.cos((turn * TAU) / 5),
    ];
    m.around(count, () =>
      m.at({ position: [0, 0.03, share * arena.radius], scale: size * arena.radius }, () => {
        for (const i of times(5))
          m.polygon([[0, 0, 0], corner(i - 0.5, 0.45), corner(i, 1), corner(i + 0.5, 0.45)], paint);
      }),
    );
  }
}

/** A string of coloured bulbs that sags across an eighth of a circle, from one floodlight to the next. */
function festoon(m: Modeller, radius: number, height: number): void {
  const count = m.detail ? 24 : 8;
  const string = times(count + 1).map((i) => {
    const x = (2 * i) / count - 1;
    return [x * radius * Math.sin(TAU / 16), height - 4 * (1 - x * x), radius * Math.cos(TAU / 16)];
  });
  m.tube(string, 0.05, INK, 3);
  string.slice(1, -1).forEach(([x, y, z], i) => {
    m.ball([x, y - 0.3, z], 0.32, { color: FESTIVE[i % FESTIVE.length], glow: 0.9 }, 6);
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
  drawStars(site, arena);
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
  m.around(8, () => festoon(m, arena.radius + 1.3, rim + 13));
  facingIn(small, 32, 0.5, (i) => (i % 2 && site.detail ? hoarding(small) : flagpole(small)));
}
