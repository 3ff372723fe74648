import { seatDriver, WALRUS } from '../driver.ts';
import {
  BRASS,
  CREAM,
  DEEP_LACQUER,
  IRON,
  type Kit,
  LACQUER,
  LAMP,
  QUARTER,
  SOOT,
  STEERING,
  TAIL_LAMP,
} from '../kit.ts';

/** A steam engine, all brass bands and chimney. */
export function boiler(kit: Kit): void {
  const { mesh } = kit;
  kit.axle({ x: 0.72, z: -0.6, radius: 0.52, width: 0.34, hub: DEEP_LACQUER });
  kit.axle({ x: 0.66, z: 0.72, radius: 0.32, width: 0.28, steering: STEERING, hub: DEEP_LACQUER });
  kit.block([0, 0.38, 0], [0.96, 0.18, 2.1], IRON);
  kit.block([0, 0.7, -0.52], [1.04, 0.56, 1], LACQUER);
  kit.block([0, 0.98, -0.86], [1.1, 0.07, 0.4], BRASS);
  mesh.at({ position: [0, 0.76, 0.1], pitch: QUARTER }, () => {
    mesh.cylinder(0.36, 0.86, LACQUER, kit.round);
    mesh.lathe(
      [
        [0.37, 0.8],
        [0.37, 0.94],
        [0.26, 1.03],
        [0, 1.06],
      ],
      IRON,
      kit.round,
    );
    for (const y of kit.fine ? [0.15, 0.48, 0.8] : [])
      mesh.at([0, y, 0], () => mesh.torus(0.36, 0.03, BRASS, { sides: 16, bands: 4 }));
  });
  mesh.at([0, 1.05, 0.8], () => {
    mesh.lathe(
      [
        [0.11, 0],
        [0.11, 0.2],
        [0.21, 0.42],
      ],
      IRON,
      kit.small,
    );
    mesh.lathe(
      [
        [0.21, 0.42],
        [0.22, 0.5],
        [0.15, 0.53],
        [0, 0.4],
      ],
      BRASS,
      kit.small,
    );
  });
  mesh.at({ position: [0, 0.12, 1], scale: [1.3, 1, 0.85] }, () =>
    mesh.cylinder(0.48, 0.36, [CREAM, DEEP_LACQUER], { sides: kit.fine ? 20 : 6, top: 0.2, faceted: true }),
  );
  mesh.bothSides(() => kit.exhaust([0.3, 0.7, -1.24], 0.13, 0.3, 0.2, BRASS));
  kit.detail(() => {
    kit.ball([0, 0.8, 1.16], [0.12, 0.12, 0.08], LAMP);
    kit.ball([0, 1.14, 0.42], [0.12, 0.14, 0.12], BRASS);
    for (const [x, z] of [
      [-0.3, -0.85],
      [-0.1, -0.9],
      [0.12, -0.84],
      [0.31, -0.9],
    ])
      kit.ball([x, 1.04, z], 0.12, { ...SOOT, gloss: 0.6 });
    for (const y of [0.62, 0.7, 0.78])
      mesh.at([0, y, -1.02], () => mesh.box([0.22, 0.04, 0.02], { color: 0xff8a1e, glow: 0.8 }));
  });
  kit.lamps([0.36, 0.4, -1.06], 0.065, TAIL_LAMP);
  seatDriver(kit, WALRUS, [0, 0.8, -0.34], 1.02);
}
