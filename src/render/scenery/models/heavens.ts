// What there is above the clouds, and on the moon.
import { type Finish, mixColors } from '../../mesh/paint.ts';
import { FESTIVE, INK, LAMP, type Modeller, type SceneryModel, STEEL, times } from '../modeller.ts';
import { crag } from './rocks.ts';

const vapour = (m: Modeller): Finish => ({
  color: mixColors(m.palette.ground, m.palette.paint, m.random.next()),
  glow: 0.16,
});

/** A heap of cloud, about two units across. */
export const cumulus: SceneryModel = (m) => {
  for (const [x, y, radius] of [
    [0, 0.3, 0.62],
    [-0.62, 0.1, 0.42],
    [0.6, 0.12, 0.46],
  ].slice(0, m.detail ? 3 : 1))
    m.ball([x, y, m.random.between(-0.2, 0.2)], [radius, 0.8 * radius, radius], vapour(m), 11);
};

/** A rock that floats `lift` metres up, with something standing on its lawn. */
export const island =
  (model: SceneryModel, radius: number, lift: number): SceneryModel =>
  (m) =>
    m.at([0, lift, 0], () => {
      const profile = [0.02, -1.1, 0.55, -0.6, 1, -0.12, 1, 0, 0, 0.03].map((share) => share * radius);
      crag(m, profile, m.detail ? 9 : 5, 0.12, (band) => (band > 1 ? m.palette.foliage : m.palette.rock));
      model(m);
    });

export function rainbow(m: Modeller, reach: number): void {
  const steps = m.detail ? 20 : 10;
  [0, 5, 1, 3, 2, 6].forEach((hue, band) => {
    const arc = (out: number, i: number) => [
      (reach + out) * Math.cos((Math.PI * i) / steps),
      (0.9 * reach + out) * Math.sin((Math.PI * i) / steps),
      0,
    ];
    const [inner, outer] = [7 - band, 8 - band];
    for (const i of times(steps))
      m.sheet([arc(inner, i), arc(outer, i), arc(outer, i + 1), arc(inner, i + 1)], { color: FESTIVE[hue], glow: 0.4 });
  });
  m.bothSides(() => m.at({ position: [reach + 6, -1, 0], scale: 4.5 }, () => cumulus(m)));
}

export const rocket: SceneryModel = (m) => {
  const hull: Finish = {
    color: m.palette.paint,
    color2: m.palette.accent,
    pattern: 'stripes',
    tiling: 0.11,
    gloss: 0.7,
  };
  m.turned([0, 0, 0], [0, 5, 3, 5, 5, 14, 5, 26, 3, 36, 0, 43], hull);
  m.ball([0, 25, 4.4], 1.8, LAMP);
  m.around(4, () =>
    m.prism(
      [
        [3, 7],
        [9, -3],
        [8.5, 9],
        [4.6, 16],
      ],
      0.8,
      m.palette.accent,
    ),
  );
};

export const habitat: SceneryModel = (m) => {
  m.turned([0, 0, 0], [8, -4, 8, 3], { color: STEEL, color2: 0xffe6a8, pattern: 'windows', glow: 0.8, tiling: 0.34 });
  m.turned(
    [0, 3, 0],
    [8, 0, 6.8, 4, 3.8, 6.8, 0, 7.6],
    { color: m.palette.kerb, gloss: 0.9, glow: 0.25 },
    m.round(12, true),
  );
};

export const radioDish: SceneryModel = (m) => {
  m.turned([0, 0, 0], [4, -3, 1.4, 15], STEEL, m.round(8));
  m.at([0, 16, 0], () =>
    m.moving({ kind: 'spin', speed: 0.25, phase: m.phase() }, () =>
      m.at({ pitch: 0.9 }, () => {
        m.turned([0, 0, 0], [0, -1, 7, 1, 12, 5, 6.5, 1.6, 0, 0.4], m.palette.paint, m.round(16));
        m.beam([0, 0, 0], [0, 9, 0], 0.3, INK);
        m.ball([0, 9, 0], 0.9, LAMP, 6);
      }),
    ),
  );
};

/** A blue planet with patches of land, which turns slowly. */
export const planet: SceneryModel = (m) =>
  m.moving({ kind: 'spin', speed: 0.05 }, () => {
    m.ball([0, 0, 0], 30, { color: m.palette.water, glow: 0.35 }, 20);
    m.around(7, (i) =>
      m.at({ pitch: ((i * 1.7) % 2) - 1 }, () =>
        m.ball([0, 0, 24], [14, 12, 7.4], { color: i % 3 ? FESTIVE[3] : m.palette.paint, glow: 0.35 }, 10),
      ),
    );
  });

/** For a skyline: the ring of a crater, one unit across. */
export const crater: SceneryModel = (m) =>
  crag(m, [0.75, 0, 0.42, 0.8, 0.34, 0.75, 0, 0.3], m.detail ? 12 : 6, 0.14, () => m.palette.ground);
