// A foundry by night.
import type { Finish } from '../../mesh/paint.ts';
import { lettering } from '../lettering.ts';
import { INK, LAMP, type Modeller, type SceneryModel, STEEL, times } from '../modeller.ts';

const RUST = 0x8c5444;
const hot = ({ palette }: Modeller): Finish => ({ color: palette.water, glow: 1 });
const litWindows = (color: number, tiling: number): Finish => ({
  color,
  color2: 0xffc45c,
  pattern: 'windows',
  glow: 0.8,
  tiling,
});

export const smokestack: SceneryModel = (m) => {
  const bands: Finish = { color: 0xb8483c, color2: m.palette.paint, pattern: 'stripes', tiling: 0.14 };
  m.turned([0, 0, 0], [3.2, -8, 1.9, 36], bands, m.round(10));
  m.at([0, 36, 0], () =>
    m.moving({ kind: 'sway', amount: 0.15, speed: 4, phase: m.phase() }, () =>
      m.turned([0, 0, 0], [1.9, 0, 2.3, 2, 0, 8], hot(m), m.round(8)),
    ),
  );
};

export const blastFurnace: SceneryModel = (m) => {
  m.turned([0, 0, 0], [11, -8, 11, 5, 9, 7], STEEL);
  m.turned([0, 0, 0], [9, 7, 9.4, 10], hot(m));
  m.turned([0, 0, 0], [9.4, 10, 10, 16, 5.5, 34, 0, 35], { color: RUST, gloss: 0.4 });
  m.turned([0, 35, 0], [4, -1, 4.4, 3, 0, 11], hot(m), m.round(8));
  m.around(4, () =>
    m.tube(
      [
        [0, -6, 12],
        [0, 24, 12],
        [0, 32, 5],
      ],
      1.1,
      { color: m.palette.accent, gloss: 0.5 },
      m.detail ? 8 : 4,
    ),
  );
};

export const gasholder: SceneryModel = (m) => {
  m.turned([0, 0, 0], [7, -6, 7, 11, 4.5, 13, 0, 13.6], { color: m.random.pick([STEEL, RUST, 0x4c8c94]), gloss: 0.5 });
  m.turned([0, 8, 0], [7.15, 0, 7.15, 0.7], { color: m.palette.accent, glow: 0.8 });
};

/** A workshop with a saw-tooth roof. */
export const workshop: SceneryModel = (m) => {
  const height = m.random.pick([8, 11, 14]);
  m.block([0, -6, 0], [12, height + 6, 9], litWindows(m.random.pick([RUST, 0x586078]), 1 / 3));
  for (const x of [-6, -2, 2])
    m.prism(
      [
        [x, height],
        [x + 4, height],
        [x + 4, height + 2.6],
      ],
      9,
      INK,
    );
};

function cog(m: Modeller, radius: number, speed: number, color: number): void {
  m.moving({ kind: 'spin', speed, axis: [0, 0, 1] }, () => {
    const paint = { color, gloss: 0.5, glow: 0.15 };
    m.at({ pitch: Math.PI / 2 }, () => m.turned([0, 0, 0], [0, -1, radius, -1, radius, 1, 0, 1], paint));
    m.radiating(Math.round(radius), () => m.block([0, radius - 0.6, 0], [2.8, 3, 1.6], paint));
    m.ball([0, 0, 1], 1.6, LAMP);
  });
}

export const gearTower: SceneryModel = (m) => {
  m.block([0, -8, -2.5], [5, 38, 2], INK);
  m.at([-4, 13, 0], () => cog(m, 10, 0.3, m.palette.kerb));
  m.at([6, 28, 0], () => cog(m, 6, -0.5, m.palette.accent));
};

/** For a skyline: lit works under their chimneys, one unit across. */
export const farWorks: SceneryModel = (m) => {
  m.block([0, 0, 0], [0.9, 0.42, 0.5], litWindows(INK, 14));
  for (const i of times(2)) m.block([0.5 * i - 0.25, 0.4, 0], [0.05, 0.6 - 0.2 * i, 0.05], INK);
};

export function pipeBridge(m: Modeller, reach: number): void {
  for (const [z, color] of [
    [-1.6, m.palette.accent],
    [1.6, RUST],
  ]) {
    const half = [
      [reach + 2.5, -6, z],
      [reach + 2.5, 9.5, z],
      [reach, 12, z],
    ];
    m.tube([...half, ...half.toReversed().map(([x, y]) => [-x, y, z])], 1.2, { color, gloss: 0.6 }, m.detail ? 10 : 5);
  }
  m.block([0, 10.2, 0], [19, 3.6, 6], INK);
  m.around(2, () => lettering(m, 'NIGHT SHIFT', [0, 12, 3.05], 17.5, 2.2, hot(m)));
}
