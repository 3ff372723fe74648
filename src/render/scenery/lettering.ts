// Capitals for signs, as strokes between the points of a grid 5 wide and 7 high. Each point is two digits: x, then y.
import type { Vec3 } from '../../base/vector.ts';
import type { Paint } from '../mesh/paint.ts';
import type { Modeller } from './modeller.ts';

const RING = '100105163645413010';
const BOWL = '00063645443303';
const GLYPHS: Record<string, string> = {
  A: '000516364540 0242',
  B: `${BOWL} 3342413000`,
  C: '4536160501103041',
  D: '00063645413000',
  E: '46060040 0333',
  F: '460600 0333',
  G: '45361605011030414323',
  H: '0006 4046 0343',
  I: '2026 1030 1636',
  J: '4641301001',
  K: '0006 461340 0313',
  L: '060040',
  M: '0006234640',
  N: '00064046',
  O: RING,
  P: BOWL,
  Q: `${RING} 2240`,
  R: `${BOWL} 2340`,
  S: '453616050413334241301001',
  T: '0646 2620',
  U: '060110304146',
  V: '062046',
  W: '0610233046',
  X: '0046 0640',
  Y: '062346 2320',
  Z: '06460040',
  0: RING,
  1: '152620 1030',
  2: '05163645440040',
  3: '06364544334241 3313 413000',
  4: '30360242',
  5: '4606033342413000',
  6: '3616050110304142 423303',
  7: '064610',
  8: `${RING} 0343`,
  9: '1030414536160504 041343',
  '-': '1333',
  '!': '2623 2020',
};

/** In grid units. */
const ADVANCE = 6.2;
const WEIGHT = 0.68;
const SLANT = 0.16;

/** One stroke with rounded ends, as an outline about its two points. */
function stroke([ax, ay]: number[], [bx, by]: number[], rounded: boolean): number[][] {
  const along = Math.atan2(by - ay, bx - ax);
  const cap = (x: number, y: number, facing: number) =>
    (rounded ? [-1.57, -0.55, 0.55, 1.57] : [-1.1, 1.1]).map((turn) => [
      x + WEIGHT * Math.cos(facing + turn),
      y + WEIGHT * Math.sin(facing + turn),
    ]);
  return [...cap(bx, by, along), ...cap(ax, ay, along + Math.PI)];
}

/**
 * Flat letters that face +z, centred on `centre`, as large as fits a box of this width and height. Accents are left
 * off, and what has no glyph leaves a space.
 */
export function lettering(m: Modeller, text: string, centre: Vec3, width: number, height: number, paint: Paint): void {
  const letters = [...text.normalize('NFD').replace(/\p{M}/gu, '').toUpperCase()];
  const span = letters.length * ADVANCE;
  const unit = Math.min(width / span, height / (6 + 2 * WEIGHT));
  letters.forEach((letter, place) => {
    const left = (place + 0.5) * ADVANCE - span / 2 - 2;
    const corner = ([x, y]: number[]) =>
      m.vertex(
        [centre[0] + (left + x + SLANT * (y - 3)) * unit, centre[1] + (y - 3) * unit, centre[2]],
        [0, 0, 1],
        paint,
      );
    for (const path of GLYPHS[letter]?.split(' ') ?? []) {
      const points = (path.match(/../g) ?? []).map((pair) => [...pair].map(Number));
      for (let i = 1; i < points.length; i++) m.face(...stroke(points[i - 1], points[i], m.detail > 0).map(corner));
    }
  });
}
