import { axisAngle } from '../../base/vector.ts';
import type { Figure, KartLook } from '../api.ts';
import { CONFETTI_COLORS, STYLES } from '../effects/styles.ts';
import type { MeshBuilder } from '../mesh/builder.ts';
import type { Stage } from '../stage.ts';
import { hall, plinth } from './hall.ts';

const RADIUS = 1.75;
/** `numeral` is three columns by five rows, from the top. */
const STEPS = [
  { x: 0, height: 1.75, color: 0xf5b921, numeral: '.#.##..#..#.###' },
  { x: -3.8, height: 1.25, color: 0xa9b6cf, numeral: '###..#####..###' },
  { x: 3.8, height: 0.95, color: 0xcf7a3e, numeral: '###..####..####' },
];

function numeral(mesh: MeshBuilder, cells: string, height: number): void {
  const cell = 0.115;
  for (const [i, mark] of [...cells].entries()) {
    const position = [((i % 3) - 1) * cell, height / 2 + (2 - Math.floor(i / 3)) * cell, RADIUS];
    if (mark === '#') mesh.at(position, () => mesh.box([cell, cell, 0.1], 0x2a2150));
  }
}

/** The winner hops; the others sway. */
function celebrate(look: KartLook, place: number, time: number): Figure {
  const { x, height } = STEPS[place];
  const beat = Math.sin(time * 4.4 + place * 2);
  const hop = place === 0 ? Math.max(beat, 0) * 0.45 : 0;
  return {
    look,
    position: [x, height + hop, 0],
    orientation: axisAngle([0, 1, 0], -x * 0.15 + Math.sin(time * 0.9 + place + 1) * 0.4),
    steer: Math.sin(time * 2.2 + place),
    squash: 1 + beat * (place === 0 ? 0.09 : 0.025),
  };
}

/** The first three karts, winner first, under falling confetti. */
export function podiumStage(looks: readonly KartLook[]): Stage {
  const falling = {
    ...STYLES.confetti,
    size: 0.06,
    life: 6,
    spread: 3,
    radius: 7,
    velocity: [0, 0, 0],
    gravity: 2,
    drag: 1,
  };
  return {
    scenery: () =>
      hall((mesh) => {
        for (const step of STEPS) {
          mesh.at([step.x, 0, 0], () => {
            plinth(mesh, RADIUS, step.height, step.color);
            numeral(mesh, step.numeral, step.height);
          });
        }
      }),
    figures: (time) => looks.slice(0, STEPS.length).map((look, place) => celebrate(look, place, time)),
    fountains: CONFETTI_COLORS.map((color) => ({ style: { ...falling, color }, rate: 22, position: [0, 8, 0] })),
  };
}
