import { BEAR, seatDriver } from '../driver.ts';
import { CHROME, CREAM, IRON, type Kit, LACQUER, LAMP, RUBBER, STEERING, TAIL_LAMP } from '../kit.ts';

/** A round fairground tub in a fat rubber ring, with a pennant. */
export function bumper(kit: Kit): void {
  const { mesh } = kit;
  kit.axle({ x: 0.72, z: -0.66, radius: 0.42, width: 0.44 });
  kit.axle({ x: 0.7, z: 0.7, radius: 0.34, width: 0.32, steering: STEERING });
  kit.hull(
    [
      [-0.98, 0.44, 0.3, 0.8],
      [-0.6, 0.52, 0.22, 0.86],
      [-0.3, 0.55, 0.2, 0.68],
      [0.2, 0.55, 0.2, 0.68],
      [0.5, 0.5, 0.2, 0.84],
      [0.85, 0.46, 0.22, 0.74],
      [1.05, 0.36, 0.26, 0.58],
    ],
    LACQUER,
  );
  mesh.bothSides(() => {
    kit.block([0.62, 0.38, 0.06], [0.34, 0.28, 0.56], CREAM);
    kit.exhaust([0.24, 0.86, -1.16], 0.115, 0.42, 0.35);
  });
  for (const end of [1, -1]) {
    const bar = [
      [-0.62, 1.04],
      [-0.42, 1.17],
      [0, 1.22],
      [0.42, 1.17],
      [0.62, 1.04],
    ].map(([x, z]) => [x * (end > 0 ? 1 : 0.8), 0.3, z * (end > 0 ? 1 : -0.93)]);
    kit.pipe(bar, 0.1, CREAM);
    kit.detail(() => mesh.bothSides(() => kit.ball(bar[4], 0.125, RUBBER)));
  }
  kit.block([0, 0.9, -0.72], [0.46, 0.24, 0.36], IRON);
  kit.lamps([0.24, 0.58, 1.06], 0.1, LAMP);
  kit.lamps([0.3, 0.56, -1.03], 0.075, TAIL_LAMP);
  kit.plate([0, 0.56, -1.07], 0.34);
  kit.detail(() => {
    kit.block([0, 0.79, 0.66], [0.2, 0.05, 0.46], CREAM, 0.27);
    for (const y of [0.88, 0.95, 1.02]) kit.block([0, y, -0.72], [0.54, 0.03, 0.42], CHROME);
    mesh.at([-0.42, 0.75, -0.82], () =>
      mesh.moving({ kind: 'sway', amount: 0.05, speed: 9 }, () => {
        kit.pipe(
          [
            [0, 0, 0],
            [0, 0.5, -0.03],
            [0, 1, -0.12],
          ],
          0.014,
          CHROME,
        );
        mesh.sheet(
          [
            [0, 1, -0.12],
            [0, 0.76, -0.08],
            [-0.2, 0.86, -0.45],
          ],
          { color: 0xffd84a },
        );
      }),
    );
  });
  seatDriver(kit, BEAR, [0, 0.62, -0.12]);
}
