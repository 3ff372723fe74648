import { axisAngle } from '../../base/vector.ts';
import { ROSTER } from '../../race/roster.ts';
import type { Shot } from '../api.ts';
import { kartColor } from '../looks.ts';
import { shade } from '../mesh/paint.ts';
import type { Stage } from '../stage.ts';
import { hall, plinth } from './hall.ts';

/** An arc of stands, the middle ones farthest and highest. */
const STANDS = ROSTER.map(({ index }) => {
  const angle = (index - (ROSTER.length - 1) / 2) * 0.47;
  return {
    look: { model: index },
    x: 8.2 * Math.sin(angle),
    z: 3.5 - 8.2 * Math.cos(angle),
    height: 0.1 + Math.cos(angle) ** 2,
  };
});

export const SHOWROOM_SHOT: Shot = { kind: 'fixed', eye: [0, 3.8, 14.5], target: [0, 1.9, -2], fov: 43 };

/** The six karts, turning on their stands. */
export function showroomStage(): Stage {
  return {
    scenery: (quality) =>
      hall(quality, (mesh) => {
        for (const { look, x, z, height } of STANDS)
          mesh.at([x, 0, z], () => plinth(mesh, 1.7, height, shade(kartColor(look), 0.8)));
      }),
    figures: (time) =>
      STANDS.map(({ look, x, z, height }) => ({
        look,
        position: [x, height, z],
        orientation: axisAngle([0, 1, 0], time * 0.5 - x * 0.17),
        steer: Math.sin(time + x) * 0.7,
      })),
  };
}
