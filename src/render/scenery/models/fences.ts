// What lines the road where no crash barrier is called for.
import { type Paint, shade } from '../../mesh/paint.ts';
import { INK, LAMP, type Modeller, type SceneryModel, STEEL, TIMBER } from '../modeller.ts';

export interface Fence {
  /** Each is drawn along the wall. A profile is metres out from the wall and up, from the road's side over the top. */
  rails(m: Modeller): { profile: number[]; paint: Paint }[];
  /** Stands about every four metres, facing the road. */
  post(m: Modeller, count: number): void;
}

const plank = (out: number, low: number, high: number): number[] => [
  ...[out, low, out - 0.02, (low + high) / 2, out + 0.04, high],
  ...[out + 0.1, low, out, low],
];

const stake =
  (height: number, width: number, paint: Paint): SceneryModel =>
  (m) =>
    m.block([0, -0.1, -0.25], [width, height, width], paint);

export const paddockFence: Fence = {
  rails: ({ palette }) => [0.36, 0.82].map((y) => ({ profile: plank(0.05, y, y + 0.24), paint: palette.paint })),
  post: (m) => stake(1.4, 0.24, m.palette.paint)(m),
};

export const ranchFence: Fence = {
  rails: () =>
    [0.34, 0.84].map((y) => ({
      profile: plank(0.05, y, y + 0.22),
      paint: { color: shade(TIMBER, 1.3 - 0.2 * y), pattern: 'planks' },
    })),
  post: (m) =>
    m.at({ roll: m.random.between(-0.08, 0.08) }, () => stake(m.random.between(1.3, 1.7), 0.3, shade(TIMBER, 0.85))(m)),
};

/** Two pipes on posts, with a light on every other one. */
export const pipeRail: Fence = {
  rails: ({ palette }) => [
    { profile: plank(0.1, 0.35, 0.6), paint: { color: STEEL, gloss: 0.6 } },
    { profile: plank(0.1, 0.9, 1.1), paint: { color: palette.accent, glow: 0.6 } },
  ],
  post(m, count) {
    stake(1.4, 0.3, INK)(m);
    if (count % 2) m.ball([0, 1.5, -0.25], 0.24, LAMP, 6);
  },
};

/** A ploughed bank, with marker poles. */
export const snowbank: Fence = {
  rails: ({ palette }) => [
    {
      profile: [-0.5, -0.02, -0.05, 0.3, 0.15, 0.68, 0.55, 0.82, 1.1, 0.55, 1.7, -0.6],
      paint: { color: palette.ground, color2: palette.verge, pattern: 'sand' },
    },
  ],
  post(m, count) {
    const snow = { color: m.palette.ground, pattern: 'sand' } as const;
    m.ball(
      [m.random.between(-1, 1), 0.45, -0.7],
      [m.random.between(1, 1.7), m.random.between(0.45, 0.7), 0.7],
      snow,
      7,
    );
    if (count % 2) return;
    m.beam([0, 0, -0.5], [0, 2.6, -0.5], 0.08, { color: m.palette.kerb, color2: INK, pattern: 'stripes', tiling: 2.4 });
  },
};

/** A railing on a stone kerb, through which the sea shows. */
export const promenade: Fence = {
  rails: ({ palette }) => [
    { profile: [0, 0, 0, 0.26, 0.08, 0.32, 0.7, 0.32], paint: { color: 0xe2cfb2, pattern: 'planks' } },
    { profile: plank(0.2, 0.66, 0.73), paint: { color: STEEL, gloss: 0.6 } },
    { profile: plank(0.2, 1.02, 1.14), paint: { color: palette.kerb, gloss: 0.7 } },
  ],
  post(m, count) {
    stake(1.35, 0.3, m.palette.paint)(m);
    m.ball([0, 1.4, -0.25], 0.2, count % 4 ? { color: m.palette.kerb, gloss: 0.7 } : LAMP, 6);
    if (count % 7) return;
    const halves = [m.palette.accent, m.palette.accent, m.palette.paint];
    m.at({ position: [0, 0.8, -0.02], pitch: Math.PI / 2 }, () => m.torus(0.36, 0.11, halves, { sides: 12, bands: 4 }));
  },
};
