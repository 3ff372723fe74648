import { FOX, seatDriver } from '../driver.ts';
import { CHROME, CREAM, DEEP_LACQUER, IRON, type Kit, LACQUER, QUARTER, STEERING, TAIL_LAMP } from '../kit.ts';

/** A rocket on wheels, with one great nozzle and a high wing. */
export function comet(kit: Kit): void {
  const { mesh } = kit;
  kit.axle({ x: 0.74, z: -0.68, radius: 0.41, width: 0.48, hub: CHROME });
  kit.axle({ x: 0.68, z: 0.76, radius: 0.3, width: 0.28, steering: STEERING, hub: CHROME });
  kit.hull(
    [
      [-0.92, 0.3, 0.3, 0.84],
      [-0.55, 0.42, 0.2, 0.9],
      [-0.25, 0.44, 0.18, 0.68],
      [0.2, 0.42, 0.18, 0.68],
      [0.45, 0.36, 0.18, 0.76],
      [0.9, 0.24, 0.2, 0.58],
    ],
    LACQUER,
    0.8,
  );
  kit.hull(
    [
      [0.9, 0.245, 0.195, 0.585],
      [1.15, 0.16, 0.23, 0.47],
      [1.32, 0.06, 0.28, 0.37],
    ],
    CREAM,
    0.9,
  );
  kit.exhaust([0, 0.56, -1.2], 0.24, 0.36, 0.05);
  kit.block([0, 0.22, 1.12], [1.4, 0.06, 0.26], DEEP_LACQUER, 0.12);
  kit.block([0, 1.06, -1.02], [1.5, 0.07, 0.4], CREAM, 0.2);
  mesh.bothSides(() => {
    mesh.at({ position: [0.76, 1.06, -1.02], yaw: QUARTER }, () =>
      mesh.prism(
        [
          [-0.24, -0.14],
          [0.24, -0.1],
          [0.34, 0.24],
          [0.05, 0.16],
        ],
        0.06,
        LACQUER,
      ),
    );
    kit.pipe(
      [
        [0.24, 0.7, -0.76],
        [0.34, 1.04, -1],
      ],
      0.04,
      IRON,
    );
    mesh.at([0.55, 0, 0], () =>
      kit.hull(
        [
          [-0.2, 0.16, 0.22, 0.56],
          [0.15, 0.17, 0.2, 0.52],
          [0.36, 0.1, 0.24, 0.42],
        ],
        CREAM,
        0.8,
      ),
    );
    kit.detail(() => {
      kit.block([0.3, 1.068, -1.02], [0.16, 0.075, 0.41], LACQUER, 0.2);
      kit.block([0.7, 0.27, 1.12], [0.05, 0.18, 0.32], CREAM);
      kit.block([0.36, 0.36, -0.96], [0.16, 0.08, 0.08], TAIL_LAMP);
    });
  });
  kit.detail(() => kit.ball([0, 0.74, 0.48], [0.27, 0.2, 0.24], { color: 0x8fe0f5, gloss: 0.9 }));
  seatDriver(kit, FOX, [0, 0.58, -0.14]);
}
