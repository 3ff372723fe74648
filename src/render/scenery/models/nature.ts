import { type Color, type Finish, mixColors, type Paint, shade } from '../../mesh/paint.ts';
import { FESTIVE, type Model, type Modeller, TAU, TIMBER, times } from '../modeller.ts';
import { ease, noise } from '../noise.ts';

const inWind = (m: Modeller, amount: number, draw: () => void) =>
  m.moving({ kind: 'sway', amount, speed: m.random.between(0.9, 1.6), phase: m.phase() }, draw);

const leafColor = (m: Modeller): Color =>
  shade(mixColors(m.palette.foliage, 0xa8cc3c, 0.55 * m.random.next()), m.random.between(0.9, 1.1));

/**
 * A lumpy solid of revolution through radius, y, radius, y... `paintAt` is given each band's number. Faceted, it is
 * rock; `roughness` is how far each radius may stray, as a share of it.
 */
export function crag(
  m: Modeller,
  profile: readonly number[],
  sides: number,
  roughness: number,
  paintAt: (band: number) => Paint,
): void {
  const ribs = times(sides).map(() => 1 + roughness * m.random.between(-1, 1));
  const rings = times(profile.length / 2).map((band) => {
    const [radius, y] = profile.slice(2 * band);
    const rise = y - (profile[2 * band - 1] ?? y);
    return ribs.map((rib, i) => {
      const out = radius * rib * (1 + 0.5 * roughness * m.random.between(-1, 1));
      const angle = ((i + 0.3 * m.random.next()) * TAU) / sides;
      return [
        out * Math.sin(angle),
        y + (radius ? rise * roughness * m.random.between(-1, 1) : 0),
        out * Math.cos(angle),
      ];
    });
  });
  rings.slice(1).forEach((high, band) => {
    const low = rings[band];
    for (const i of times(sides)) {
      const next = (i + 1) % sides;
      m.polygon([low[i], low[next], high[i]], paintAt(band));
      if (profile[2 * band + 2] > 0) m.polygon([low[next], high[next], high[i]], paintAt(band));
    }
  });
}

/** A ball of leaves, dark beneath and sunlit on top. */
function crown(m: Modeller, [x, y, z]: number[], [wide, tall]: number[], color: Color, sides: number): void {
  const bands = Math.ceil(sides * 0.55);
  m.surface(
    times(bands + 1).map((j) => {
      const [ring, up] = [Math.sin((j * Math.PI) / bands), -Math.cos((j * Math.PI) / bands)];
      const lit = up > 0 ? mixColors(color, 0xeaf08a, 0.22 * up) : shade(color, 1 + 0.25 * up);
      const paint: Finish = { color: lit, color2: shade(lit, 0.66), pattern: 'leaves' };
      return times(sides + 1).map((i) => {
        const normal = [ring * Math.sin((i * TAU) / sides), up, ring * Math.cos((i * TAU) / sides)];
        return { position: [x + wide * normal[0], y + tall * normal[1], z + wide * normal[2]], normal, paint };
      });
    }),
  );
}

export const broadleaf: Model = (m) => {
  const color = m.random.next() < 0.14 ? m.random.pick([0xf0a0bc, 0xe8a63c]) : leafColor(m);
  m.tube(
    [
      [0, -1.5, 0],
      [0.2, 4.5, 0],
    ],
    [0.6, 0.35],
    TIMBER,
    m.detail ? 5 : 3,
  );
  inWind(m, 0.02, () => {
    crown(m, [0, 6.4, 0], [3.2, 3], color, m.detail ? 9 : 5);
    const turn = m.phase();
    for (const i of times(m.detail ? 3 : 0)) {
      const size = m.random.between(1.7, 2.3);
      crown(
        m,
        [2.3 * Math.sin(turn + 2.1 * i), m.random.between(4.3, 5.6), 2.3 * Math.cos(turn + 2.1 * i)],
        [size, 0.85 * size],
        color,
        7,
      );
    }
  });
};

export const poplar: Model = (m) => {
  m.beam([0, -1.5, 0], [0, 3, 0], 0.25, TIMBER);
  inWind(m, 0.025, () => crown(m, [0, 7, 0], [1.7, 5.6], shade(leafColor(m), 0.88), m.detail ? 8 : 5));
};

export const bush: Model = (m) => {
  const color = leafColor(m);
  crown(m, [0, 0.7, 0], [1.4, 1.25], color, 7);
  crown(m, [1.2, 0.4, 0.3], [1, 0.9], shade(color, 1.1), 5);
  const blossom = m.random.pick(FESTIVE);
  m.around(m.random.next() < 0.4 ? 5 : 0, (i) =>
    m.ball([0, 1.2 + 0.3 * (i % 2), 1.25 - 0.2 * (i % 2)], 0.2, blossom, 4),
  );
};

export const snowyFir: Model = (m) => {
  const color = shade(m.palette.foliage, m.random.between(0.85, 1.25));
  const round = { sides: m.detail ? 7 : 4 };
  m.beam([0, -1.5, 0], [0, 2, 0], 0.25, TIMBER);
  for (const tier of times(m.detail ? 3 : 1)) {
    const [radius, y, height] = m.detail ? [2.9 - 0.75 * tier, 1.4 + 2.4 * tier, 4.2] : [2.8, 1.4, 9];
    m.turned([0, y, 0], [0, 0.3, radius, 0, radius * 0.6, height * 0.42], color, round);
    m.turned([0, y, 0], [radius * 0.66, height * 0.4, 0, height], m.palette.ground, round);
  }
};

export const palm: Model = (m) => {
  const lean = m.random.between(-2, 2);
  const trunk = (m.detail ? [0, 0.35, 0.7, 1] : [0, 1]).map((t) => [lean * t * t, 10 * t - 1, 0]);
  const color = leafColor(m);
  inWind(m, 0.025, () => {
    m.tube(
      trunk,
      trunk.map(([, y]) => 0.45 - 0.022 * y),
      { color: 0xb08a5c, pattern: 'stripes', tiling: 2 },
      m.detail ? 5 : 3,
    );
    m.at([lean, 9, 0], () =>
      m.around(m.detail ? 9 : 5, (i) =>
        m.at({ pitch: i % 2 ? -0.4 : 0.1 }, () => {
          const paint = { color: shade(color, i % 2 ? 1.15 : 0.95), glow: 0.06 };
          m.sheet(
            [
              [0, 0, 0],
              [-0.8, 0.7, 2.2],
              [0.8, 0.7, 2.2],
            ],
            paint,
          );
          m.sheet(
            [
              [-0.8, 0.7, 2.2],
              [0, -0.8, 4.8],
              [0.8, 0.7, 2.2],
            ],
            paint,
          );
        }),
      ),
    );
  });
};

export const cactus: Model = (m) => {
  const color = shade(m.palette.foliage, m.random.between(0.9, 1.2));
  const sides = m.detail ? 7 : 3;
  m.turned([0, 0, 0], [0.55, -1, 0.62, 5.4, 0.4, 5.9, 0, 6.1], [color, shade(color, 0.85)], m.round(8));
  for (const side of [-1, 1]) {
    const y = m.random.between(1.8, 3.2);
    const path = [
      [0, y, 0],
      [side * 1.2, y, 0],
      [side * 1.65, y + 0.6, 0],
      [side * 1.65, y + 2, 0],
      [side * 1.65, y + 2.35, 0],
    ];
    m.tube(path, [0.38, 0.4, 0.42, 0.4, 0.02], color, sides);
  }
};

export const strata = ({ palette }: Modeller, light = 1): Finish => ({
  color: shade(palette.rock, light),
  color2: mixColors(palette.rock, palette.verge, 0.6),
  pattern: 'rock',
});

export const boulder: Model = (m) => {
  const color = shade(m.palette.rock, m.random.between(0.9, 1.2));
  crag(m, [1.2, -1, 1.5, 0.5, 0.9, 1.5, 0, 1.8], m.detail ? 6 : 4, 0.25, (band) =>
    band > 1 ? mixColors(color, m.palette.ground, 0.6) : color,
  );
};

/** Blades that fan out from the origin, dark at the root and sunlit at the tip. */
export function blades(m: Modeller, color: Color, height: number, count = 7): void {
  const [root, point] = [shade(color, 0.62), mixColors(color, 0xf0f08c, 0.42)];
  for (const i of times(count)) {
    const [x, z] = [Math.sin(i * 2.4), Math.cos(i * 2.4)];
    const [out, lean] = [0.08 * Math.sqrt(i), m.random.between(0.1, 0.45) * height];
    const tip = m.vertex([(out + lean) * x, height * m.random.between(0.55, 1.05), (out + lean) * z], [0, 1, 0], point);
    const [a, b] = [-0.045, 0.045].map((side) =>
      m.vertex([out * x + side * z * (0.6 + height), 0, out * z - side * x * (0.6 + height)], [0, 1, 0], root),
    );
    m.face(a, b, tip);
    m.face(b, a, tip);
  }
}

/** A flat bloom that leans toward +z, on a stalk. */
function flower(m: Modeller, height: number, radius: number, color: Color): void {
  m.at({ position: [0, height, 0.2 * height], pitch: 0.9 }, () => {
    const petals = times(5).map((i) => [radius * Math.sin((i * TAU) / 5), 0, radius * Math.cos((i * TAU) / 5)]);
    m.sheet(petals, { color, glow: 0.12 });
  });
  m.sheet(
    [
      [-0.03, 0, -0.05],
      [0.03, 0, 0.05],
      [0, height, 0.2 * height - 0.02],
    ],
    m.palette.foliage,
  );
}

const PETALS = [0xf7f0dc, 0xf5d040, 0xf0705c, 0xc89cf0];

export const grassTuft: Model = (m) => {
  blades(m, mixColors(m.palette.ground, leafColor(m), 0.4), 0.58);
  if (m.random.next() < 0.16) flower(m, 0.45, 0.1, m.random.pick(PETALS));
};

/** Tall enough to show above a barrier, with a flower or two. */
export const tallGrass: Model = (m) =>
  m.moving({ kind: 'sway', amount: 0.08, speed: 2, phase: m.phase() }, () => {
    blades(m, leafColor(m), 1.7, 12);
    const petals = m.random.pick(PETALS);
    m.around(m.random.below(3), (i) => flower(m, 1.6 - 0.3 * i, 0.17, petals));
  });

/** Dry grass, or an agave. */
export const scrub: Model = (m) => {
  if (m.random.next() < 0.7) blades(m, 0xc0a050, 1.2, 10);
  else m.at({ scale: [2.2, 1, 2.2] }, () => blades(m, 0x4c9c80, 1.2, 9));
};

export const pebble = (m: Modeller, color: Color): void =>
  m.turned([0, 0, 0], [0.34, 0, 0.22, 0.15, 0, 0.2], shade(color, m.random.between(0.9, 1.1)), { sides: 4 });

/** For a skyline: a rolling dome of one unit, with fields, and woods in its folds. */
export const hill: Model = (m) => {
  const { ground, foliage } = m.palette;
  const [rings, sides] = [
    [2, 5],
    [5, 16],
    [7, 22],
  ][m.detail];
  const seed = m.random.between(0, 99);
  const pointAt = (out: number, angle: number) => {
    const [x, z] = [out * Math.sin(angle), out * Math.cos(angle)];
    return [x, Math.cos((Math.PI * out) / 2) ** 1.3 * (0.6 + 0.65 * noise(x + seed, z, 0.42)), z];
  };
  m.surface(
    times(rings + 1).map((ring) =>
      times(sides + 1).map((side) => {
        const position = pointAt(0.999 - (0.998 * ring) / rings, ((side % sides) * TAU) / sides);
        const patch = noise(position[2] + seed, position[0], 0.2);
        const field = mixColors(ground, 0xd8d060, 0.6 * ease(patch, 0.55, 0.7));
        return { position, paint: mixColors(shade(foliage, 0.8), field, ease(patch, 0.3, 0.45)) };
      }),
    ),
  );
  for (const _ of times([0, 8, 36][m.detail])) {
    const foot = pointAt(0.75 * Math.sqrt(m.random.next()), m.phase());
    const size = m.random.between(0.7, 1.3);
    m.at({ position: foot, scale: [0.03 * size, 0.08 * size, 0.03 * size] }, () =>
      m.turned([0, 0, 0], [0.8, -0.6, 1, 0.55, 0, 1.3], shade(foliage, 0.75), { sides: 5 }),
    );
  }
};
