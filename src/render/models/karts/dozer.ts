import type { Finish } from '../../mesh/paint.ts';
import { BULL, seatDriver } from '../driver.ts';
import { BRASS, CHROME, DEEP_LACQUER, IRON, type Kit, LACQUER, LAMP, SOOT, STEERING, TAIL_LAMP } from '../kit.ts';

/** A bulldozer, with a striped blade and two stacks. */
export function dozer(kit: Kit): void {
  const { mesh } = kit;
  const warning: Finish = { color: 0xffc928, color2: 0x2a2740, pattern: 'chevrons', gloss: 0.5 };
  const band = (y: number, z: number, half: number, height: number) => {
    const corners = [
      [-half, 0],
      [0, 0],
      [0, height],
      [-half, height],
    ];
    mesh.bothSides(() =>
      mesh.sheet(
        corners.map(([x, up]) => [x, y + up, z]),
        warning,
        corners.map(([x, up]) => [up * 7, x * 7]),
      ),
    );
  };
  kit.axle({ x: 0.74, z: -0.6, radius: 0.52, width: 0.5, hub: BRASS, lugs: 16 });
  kit.axle({ x: 0.72, z: 0.6, radius: 0.38, width: 0.38, steering: STEERING * 0.7, hub: BRASS, lugs: 12 });
  kit.block([0, 0.56, -0.05], [1, 0.56, 1.9], LACQUER);
  kit.block([0, 0.92, 0.62], [0.76, 0.34, 0.62], LACQUER);
  kit.block([0, 0.94, -0.78], [0.84, 0.34, 0.42], DEEP_LACQUER);
  kit.block([0, 0.44, 1.2], [1.84, 0.6, 0.1], IRON, 0.1);
  kit.block([0, 0.14, 1.26], [1.84, 0.08, 0.26], CHROME, 0.45);
  kit.block([0, 0.4, -1.04], [0.96, 0.26, 0.14], IRON);
  band(0.46, 1.285, 0.86, 0.22);
  band(0.32, -1.115, 0.43, 0.16);
  mesh.bothSides(() => {
    kit.block([0.74, 1.1, -0.62], [0.52, 0.08, 0.7], LACQUER);
    kit.exhaust([0.36, 1.5, -0.98], 0.1, 0.6, 1.25);
    kit.detail(() => kit.ball([0.8, 1.18, -0.82], [0.08, 0.1, 0.08], { color: 0xffa21e, glow: 0.6 }));
  });
  kit.detail(() => {
    for (const y of [0.86, 0.94, 1.02])
      for (const z of [0.935, -0.995]) mesh.at([0, y, z], () => mesh.box([0.4, 0.04, 0.02], SOOT));
  });
  kit.lamps([0.3, 0.98, 0.94], 0.085, LAMP);
  kit.lamps([0.32, 0.68, -1], 0.08, TAIL_LAMP);
  seatDriver(kit, BULL, [0, 0.8, -0.2], 1.05);
}
