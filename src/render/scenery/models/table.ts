// What a giant has left on the table.
import { type Finish, shade } from '../../mesh/paint.ts';
import { FESTIVE, INK, LAMP, type Modeller, type SceneryModel, times } from '../modeller.ts';

const china = (m: Modeller, color = m.random.pick(FESTIVE)): Finish => ({
  color,
  color2: m.palette.paint,
  pattern: 'stripes',
  tiling: 0.2,
  gloss: 0.85,
});

function handle(m: Modeller, centre: number[], radius: number, paint: Finish): void {
  m.at({ position: centre, pitch: Math.PI / 2 }, () =>
    m.torus(radius, radius / 4, paint, { ...m.round(12), bands: 4 }),
  );
}

export const teapot: SceneryModel = (m) => {
  const glaze = { color: m.palette.kerb, gloss: 0.9 };
  m.turned([0, 0, 0], [10, -2, 16, 6, 17, 14, 14, 22, 8, 26, 0, 28], china(m, m.palette.kerb), m.round(18));
  m.ball([0, 30, 0], 2.8, glaze);
  m.tube(
    [
      [14, 9, 0],
      [22, 13, 0],
      [24, 21, 0],
      [28, 26, 0],
    ],
    [4.4, 3.4, 2.4, 1.8],
    glaze,
    m.detail ? 10 : 5,
  );
  handle(m, [-18, 15, 0], 7.5, glaze);
};

export const mug: SceneryModel = (m) => {
  const glaze = china(m);
  m.turned([0, 0, 0], [5.6, -2, 6.4, 14, 5.6, 14, 5.5, 12], glaze);
  m.turned([0, 12.4, 0], [5.6, 0, 0, 0], 0x6c452e);
  handle(m, [7, 7, 0], 3.8, { color: glaze.color, gloss: 0.85 });
};

export const cake: SceneryModel = (m) => {
  for (const [radius, y] of [
    [17, -1],
    [11, 10],
  ]) {
    m.turned(
      [0, y, 0],
      [radius, 0, radius, 8.5],
      { color: 0xf0cc88, color2: 0xb8485c, pattern: 'stripes', tiling: 0.35 },
      m.round(18),
    );
    m.turned([0, y + 8.5, 0], [radius, 0, radius + 0.8, 1.2, radius - 1, 2.5, 0, 2.5], 0xf8c4d4, m.round(18));
  }
  m.around(5, (i) => {
    m.beam([0, 21, 7], [0, 30, 7], 0.7, FESTIVE[i]);
    m.ball([0, 31.6, 7], [0.9, 1.8, 0.9], LAMP, 6);
  });
};

export const spinningTop: SceneryModel = (m) =>
  m.moving({ kind: 'spin', speed: 3, axis: [0.08, 1, 0] }, () => {
    m.turned(
      [0, 0, 0],
      [0, -0.5, 3, 5, 12, 12, 12, 14, 1.4, 18, 1.4, 26, 0, 26],
      FESTIVE.slice(0, 4).map((color) => ({ color, gloss: 0.8 })),
    );
  });

export const die: SceneryModel = (m) => {
  m.block([0, -0.5, 0], [5, 5.5, 5], { color: m.palette.paint, gloss: 0.8 }, 0.5);
  m.around(m.detail ? 4 : 1, (face) => {
    for (const k of [[-1, 0, 1], [-1, 1], [0], [-1, 1]][face]) m.panel([1.3 * k, 2 + 1.3 * k, 2.56], 1, 1, INK);
  });
};

/** Lies along x, from its point. */
function pencil(m: Modeller, length: number): void {
  const hexagon = { sides: 6, faceted: true };
  m.at({ position: [length / 2, 0, 0], roll: Math.PI / 2 }, () => {
    m.turned([0, 0, 0], [0, 0, 0.5, 1.6], INK, hexagon);
    m.turned([0, 0, 0], [0.5, 1.6, 1.4, 4.6], 0xecd0a0, hexagon);
    m.turned([0, 0, 0], [1.4, 4.6, 1.4, length, 0, length], { color: m.random.pick(FESTIVE), gloss: 0.7 }, hexagon);
  });
}

export const loosePencil: SceneryModel = (m) => m.at([0, 1.1, 0], () => pencil(m, 22));

/** A pile of books, each three metres thick. */
function books(m: Modeller, count: number): void {
  for (const i of times(count)) {
    m.at({ position: [0, 3 * i, 0], yaw: m.random.between(-0.15, 0.15) }, () => {
      m.block([0, 0, 0], [8, 2.9, 11], shade(m.random.pick(FESTIVE), 0.85));
      m.block([0.3, 0.4, 0], [7.8, 2.1, 11.3], m.palette.paint);
    });
  }
}

export const bookPile: SceneryModel = (m) =>
  m.at({ position: [0, -0.5, 0], scale: 1.5 }, () => books(m, 2 + m.random.below(4)));

/** For a skyline: a bottle or a jar, one unit across. */
export const bottle: SceneryModel = (m) => {
  const neck = m.random.pick([0.08, 0.2]);
  m.turned([0, 0, 0], [0.26, 0, 0.26, 0.66, neck, 0.8, neck, 1, 0, 1], { ...china(m), tiling: 3.2 }, m.round(12));
};

export function pencilBridge(m: Modeller, reach: number): void {
  m.bothSides(() => m.at([reach + 5, -3, 0], () => books(m, 4)));
  m.at([0, 10.2, 0], () => pencil(m, 2 * reach + 18));
}
