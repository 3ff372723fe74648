import type { Finish } from '../../mesh/paint.ts';
import { FROG, seatDriver } from '../driver.ts';
import { BRASS, CHROME, CREAM, IRON, type Kit, LACQUER, LAMP, STEERING, TAIL_LAMP } from '../kit.ts';

/** A dune buggy: a cage, bare springs and knobbly tyres. */
export function zigzag(kit: Kit): void {
  const { mesh } = kit;
  const bolts: Finish = { color: 0xffe14a, color2: 0x2a2740, pattern: 'chevrons', tiling: 7, gloss: 0.6 };
  kit.axle({ x: 0.76, z: -0.68, radius: 0.43, width: 0.38, hub: BRASS, lugs: 14 });
  kit.axle({ x: 0.74, z: 0.78, radius: 0.36, width: 0.28, steering: STEERING, hub: BRASS, lugs: 12 });
  kit.hull(
    [
      [-0.78, 0.4, 0.36, 0.72],
      [-0.3, 0.46, 0.28, 0.68],
      [0.25, 0.44, 0.28, 0.7],
      [0.45, 0.4, 0.28, 0.8],
      [1.1, 0.24, 0.38, 0.54],
    ],
    LACQUER,
    0.35,
  );
  kit.block([0, 0.82, -0.76], [0.52, 0.3, 0.4], IRON);
  mesh.bothSides(() => {
    kit.pipe(
      [
        [0.42, 0.62, -0.95],
        [0.44, 1.25, -0.56],
        [0.42, 1.6, -0.42],
        [0.26, 1.76, -0.38],
        [0, 1.78, -0.38],
      ],
      0.045,
      LACQUER,
    );
    kit.exhaust([0.17, 1.02, -1.1], 0.085, 0.36, 0.7);
    kit.detail(() => {
      kit.pipe(
        [
          [0.44, 1.25, -0.56],
          [0.5, 0.95, 0.1],
          [0.4, 0.7, 0.5],
        ],
        0.038,
        CREAM,
      );
      for (const z of [-0.68, 0.76]) {
        const coil = Array.from({ length: 21 }, (_, i) => [
          0.56 - i * 0.008 + 0.06 * Math.cos(i * 1.26),
          0.42 + i * 0.02,
          z + 0.06 * Math.sin(i * 1.26),
        ]);
        mesh.tube(coil, 0.02, 0xffd84a, 4);
      }
    });
  });
  kit.detail(() => {
    mesh.at({ position: [0, 0.69, 0.76], pitch: 0.38 }, () =>
      mesh.at([0, 0, 0], () => mesh.box([0.26, 0.03, 0.6], bolts)),
    );
    for (const y of [0.76, 0.84, 0.92]) kit.block([0, y, -0.78], [0.6, 0.03, 0.44], CHROME);
  });
  kit.lamps([0.17, 0.64, 1.08], 0.1, LAMP);
  kit.lamps([0.3, 0.54, -0.85], 0.07, TAIL_LAMP);
  kit.plate([0, 0.52, -0.88], 0.36);
  seatDriver(kit, FROG, [0, 0.62, -0.1], 0.95);
}
