import { RABBIT, seatDriver } from '../driver.ts';
import { BRASS, CHROME, CREAM, type Kit, LACQUER, LAMP, STEERING, TAIL_LAMP } from '../kit.ts';

/** A clockwork egg, whose key turns. */
export function pip(kit: Kit): void {
  const { mesh } = kit;
  kit.axle({ x: 0.66, z: -0.55, radius: 0.36, width: 0.36 });
  kit.axle({ x: 0.64, z: 0.62, radius: 0.31, width: 0.28, steering: STEERING });
  kit.hull(
    [
      [-0.88, 0.28, 0.38, 0.72],
      [-0.68, 0.46, 0.24, 0.86],
      [-0.4, 0.54, 0.2, 0.84],
      [0.1, 0.56, 0.2, 0.74],
      [0.5, 0.5, 0.2, 0.84],
      [0.82, 0.38, 0.24, 0.74],
      [0.98, 0.2, 0.34, 0.6],
    ],
    LACQUER,
    0.85,
  );
  mesh.bothSides(() => {
    kit.ball([0.64, 0.66, -0.55], [0.23, 0.17, 0.42], CREAM);
    kit.exhaust([0.26, 0.34, -1.02], 0.085, 0.3, 0.1);
    kit.detail(() => kit.ball([0.52, 0.48, 0.05], [0.06, 0.16, 0.16], CREAM));
  });
  mesh.at({ position: [0, 0.74, -0.85], pitch: 0.4 }, () =>
    mesh.moving({ kind: 'spin', speed: 4, axis: [0, 0, 1] }, () => {
      kit.pipe(
        [
          [0, 0, 0],
          [0, 0, -0.36],
        ],
        0.045,
        BRASS,
      );
      mesh.bothSides(() =>
        mesh.at([0.17, 0, -0.42], () => mesh.torus(0.13, 0.05, BRASS, { ...kit.small, bands: kit.fine ? 6 : 3 })),
      );
    }),
  );
  kit.lamps([0.25, 0.68, 0.86], 0.125, LAMP);
  kit.lamps([0.3, 0.58, -0.84], 0.065, TAIL_LAMP);
  kit.detail(() =>
    kit.pipe(
      [
        [-0.42, 0.3, 0.94],
        [-0.2, 0.28, 1.07],
        [0.2, 0.28, 1.07],
        [0.42, 0.3, 0.94],
      ],
      0.05,
      CHROME,
    ),
  );
  seatDriver(kit, RABBIT, [0, 0.64, -0.1], 0.95);
}
