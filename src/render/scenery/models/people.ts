import { type Finish, shade } from '../../mesh/paint.ts';
import { FESTIVE, INK, type Model, STEEL, times } from '../modeller.ts';
import { pennant } from './signs.ts';

const SKIN = [0xf6cfa8, 0xe3ab7c, 0xb87c52, 0x80543a];
const HAIR = [0x3a2a26, 0x7a4a28, 0xe0b650, 0xc8542c, 0xdcdcdc];

/** A peg doll that jumps up and down. */
export const person: Model = (m) => {
  const { random } = m;
  const [shirt, skin] = [random.pick(FESTIVE), random.pick(SKIN)];
  const round = { sides: 5 };
  m.moving({ kind: 'bob', amount: random.between(0.04, 0.2), speed: random.between(5, 9), phase: m.phase() }, () =>
    m.at({ scale: random.between(0.95, 1.2) }, () => {
      m.turned([0, 0, 0], [0.26, -0.4, 0.42, 1, 0.1, 1.4], shirt, round);
      m.turned([0, 1.3, 0], [0, 0, 0.33, 0.16, 0.35, 0.42], skin, round);
      m.turned(
        [0, 1.3, 0],
        [0.37, 0.4, 0, 0.74],
        random.next() < 0.4 ? random.pick(FESTIVE) : random.pick(HAIR),
        round,
      );
      if (random.next() < 0.5)
        m.bothSides(() =>
          m.tube(
            [
              [0.3, 1, 0],
              [0.68, 1.85, 0.1],
            ],
            0.1,
            skin,
            3,
          ),
        );
    }),
  );
};

export const parasol: Model = (m) => {
  m.beam([0, -1, 0], [0, 3.6, 0], 0.06, m.palette.paint);
  m.turned(
    [0, 3.1, 0],
    [0, 0.3, 2.1, 0, 1.2, 0.6, 0, 0.9],
    [m.random.pick(FESTIVE), m.palette.paint],
    m.round(8, true),
  );
};

const STAND = { width: 18, rows: 5, tread: 1.5, riser: 1 };

/** Tiers of people under a striped awning. The low tier paints its people on. */
export const grandstand: Model = (m) => {
  const { width, rows, tread, riser } = STAND;
  const { kerb, paint } = m.palette;
  const front = 8.5;
  const back = front - rows * tread;
  const top = 1.4 + rows * riser + 3.6;
  for (const row of times(rows)) {
    const [y, z] = [1.4 + row * riser, front - (row + 0.5) * tread];
    const painted: Finish = { color: INK, color2: FESTIVE[row], pattern: 'dots' };
    m.block([0, -4, z], [width, y + 4, tread], m.detail ? shade(row % 2 ? STEEL : paint, 0.9) : painted);
    const seats = [0, 10, 14][m.detail];
    for (const seat of times(seats)) {
      const x = ((seat + m.random.between(0.25, 0.75)) / seats - 0.5) * (width - 1);
      m.at([x, y + 0.1, z], () => person(m));
    }
  }
  m.block([0, -4, back - 0.2], [width, top + 3.4, 0.4], { color: kerb });
  m.bothSides(() => {
    m.beam([width / 2 - 0.2, 0, front - 0.2], [width / 2 - 0.2, top + 3.5, front - 0.2], 0.16, paint);
    m.at([width / 2 - 0.2, top + 2.9, front - 0.2], () => pennant(m, 2));
  });
  const stripes = m.detail ? 12 : 6;
  for (const i of times(stripes)) {
    const [left, right] = [i, i + 1].map((k) => (k / stripes - 0.5) * (width + 0.6));
    const cloth: Finish = { color: i % 2 ? paint : kerb, glow: 0.1 };
    const [eave, ridge] = [front + 0.4, back - 0.6];
    m.sheet(
      [
        [left, top, eave],
        [right, top, eave],
        [right, top - 0.7, ridge],
        [left, top - 0.7, ridge],
      ],
      cloth,
    );
    m.sheet(
      [
        [left, top, eave],
        [left, top - 0.6, eave],
        [(left + right) / 2, top - 1.1, eave],
        [right, top - 0.6, eave],
        [right, top, eave],
      ],
      cloth,
    );
  }
};
