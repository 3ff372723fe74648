// The six karts, by the ids of the roster. Each is about 1.9 m wide and 2.4 m long.
import type { Color, Finish } from '../mesh/paint.ts';
import { BEAR, BULL, FOX, FROG, RABBIT, seatDriver, WALRUS } from './driver.ts';
import {
  BRASS,
  CHROME,
  CREAM,
  DEEP_LACQUER,
  IRON,
  type Kit,
  LACQUER,
  LAMP,
  QUARTER,
  RUBBER,
  SOOT,
  TAIL_LAMP,
} from './kit.ts';

export interface KartDesign {
  /** What it wears when nobody has chosen otherwise. */
  color: Color;
  build(kit: Kit): void;
}

const STEERING = 0.5;

/** A round fairground tub in a fat rubber ring, with a pennant. */
function bumper(kit: Kit): void {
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

/** A rocket on wheels, with one great nozzle and a high wing. */
function comet(kit: Kit): void {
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

/** A clockwork egg, whose key turns. */
function pip(kit: Kit): void {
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

/** A dune buggy: a cage, bare springs and knobbly tyres. */
function zigzag(kit: Kit): void {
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

/** A bulldozer, with a striped blade and two stacks. */
function dozer(kit: Kit): void {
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

/** A steam engine, all brass bands and chimney. */
function boiler(kit: Kit): void {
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

export const KART_DESIGNS: Readonly<Record<string, KartDesign>> = {
  bumper: { color: 0xe8302a, build: bumper },
  comet: { color: 0x2f80f2, build: comet },
  pip: { color: 0xf7609f, build: pip },
  zigzag: { color: 0x9a5cf0, build: zigzag },
  dozer: { color: 0xffb321, build: dozer },
  boiler: { color: 0x1fae78, build: boiler },
};
