// A town of brick.
import { type Finish, shade } from '../../mesh/paint.ts';
import { lettering } from '../lettering.ts';
import { FESTIVE, INK, type Modeller, type SceneryModel, times } from '../modeller.ts';
import { house } from './buildings.ts';

const SLATE = 0x565c74;

const brickwork = (m: Modeller, light = m.random.between(0.85, 1.25)): Finish => ({
  color: shade(m.palette.rock, light),
  color2: m.palette.verge,
  pattern: 'bricks',
  tiling: 1.1,
});

export const brickHouse: SceneryModel = (m) => {
  const pane = { color: 0xffdc94, glow: 0.25 };
  house(m, { size: [9, m.random.pick([9, 12, 12, 15]), 8], pitch: 4, wall: brickwork(m), roof: SLATE, pane });
  if (m.detail) m.block([0, 3, 4.3], [8, 0.9, 0.8], m.random.pick(FESTIVE));
};

export const bottleKiln: SceneryModel = (m) =>
  m.turned([0, 0, 0], [8, -4, 8.6, 8, 6.5, 16, 2.6, 23, 2.2, 32, 0, 32], brickwork(m));

/** For a skyline: a huddle of gables and a spire, one unit across. */
export const rooftops: SceneryModel = (m) => {
  for (const i of times(m.detail ? 3 : 2)) {
    const [x, top] = [0.34 * i - 0.5, m.random.between(0.3, 0.5)];
    m.prism(
      [
        [x, 0],
        [x + 0.32, 0],
        [x + 0.32, top],
        [x + 0.16, top + 0.2],
        [x, top],
      ],
      0.4,
      shade(m.palette.rock, 0.8 + 0.15 * i),
    );
  }
  m.turned([0, 0, 0.3], [0.06, 0, 0.06, 0.6, 0, 1.1], SLATE, { sides: 4, faceted: true });
};

/** A railway bridge, with an engine that shunts to and fro. */
export function railwayBridge(m: Modeller, reach: number): void {
  m.bothSides(() => m.block([reach + 2.5, -6, 0], [5, 16, 6], brickwork(m, 1)));
  m.block([0, 9.5, 0], [2 * reach + 11, 2.6, 5], { color: m.palette.kerb, gloss: 0.4 }, 0.2);
  m.around(m.detail ? 2 : 0, () => lettering(m, 'MIND THE BRICKS', [0, 10.8, 2.55], 24, 1.7, m.palette.accent));
  m.moving({ kind: 'bob', amount: reach - 4, speed: 0.5, axis: [1, 0, 0], phase: m.phase() }, () => {
    m.block([-2.6, 12.2, 0], [3, 4.2, 3.2], FESTIVE[0], 0.3);
    m.at({ position: [-1, 13.8, 0], roll: -Math.PI / 2 }, () => m.cylinder(1.4, 5.5, INK, m.round(10)));
    m.turned([3.4, 15, 0], [0.4, 0, 0.7, 1.8, 0, 1.8], m.palette.accent, m.round(8));
  });
}
