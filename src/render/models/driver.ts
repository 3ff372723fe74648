// The six drivers. They are mostly seen from behind, so each has an outline of its own above the helmet.
import type { Vec3 } from '../../base/vector.ts';
import type { Finish } from '../mesh/paint.ts';
import { BRASS, CREAM, DEEP_LACQUER, IRON, type Kit, LACQUER, QUARTER, RUBBER, SOOT } from './kit.ts';

export interface Driver {
  fur: number;
  /** Draws what is its own, about the middle of a head of radius `HEAD`. */
  features(kit: Kit, fur: Finish): void;
}

const HEAD = 0.29;
const PINK = 0xf7a6b4;
const EYE: Finish = { color: 0x1d1a28, gloss: 0.9 };

function helmet(kit: Kit): void {
  const { mesh } = kit;
  const r = HEAD * 1.12;
  const dome = [-0.35, 0.05, 0.45, 0.85, 1.2, QUARTER].map((angle) => [
    angle < QUARTER ? r * Math.cos(angle) : 0,
    r * Math.sin(angle),
  ]);
  mesh.at({ position: [0, 0.02, -0.03], pitch: -0.72 }, () => {
    mesh.lathe(kit.fine ? dome : [dome[0], dome[2], dome[5]], LACQUER, kit.round);
    if (!kit.fine) return;
    mesh.at([0, dome[0][1], 0], () => mesh.torus(dome[0][0], 0.03, CREAM, { sides: 16, bands: 4 }));
    const crest = Array.from({ length: 11 }, (_, i) => -0.3 + (i * (Math.PI + 0.6)) / 10);
    mesh.at({ scale: [2.6, 1, 1] }, () =>
      kit.pipe(
        crest.map((a) => [0, (r - 0.008) * Math.sin(a), (r - 0.008) * Math.cos(a)]),
        0.024,
        CREAM,
      ),
    );
  });
}

function face(kit: Kit, muzzle: number, size: Vec3, nose = 0x2a2030): void {
  if (!kit.fine) return;
  kit.ball([0, -0.09, HEAD * 0.8], size, muzzle);
  kit.ball([0, -0.04, HEAD * 0.8 + size[2] * 0.9], [0.05, 0.036, 0.036], { color: nose, gloss: 0.7 });
  kit.mesh.bothSides(() => {
    kit.ball([0.11, 0.05, HEAD * 0.8], [0.068, 0.08, 0.05], 0xfbf8f0);
    kit.ball([0.105, 0.05, HEAD * 0.8 + 0.033], [0.038, 0.05, 0.028], EYE);
  });
}

export const BEAR: Driver = {
  fur: 0xb87942,
  features(kit, fur) {
    helmet(kit);
    face(kit, 0xf0d2a4, [0.14, 0.11, 0.12]);
    kit.mesh.bothSides(() => {
      kit.ball([0.26, 0.27, -0.02], [0.125, 0.125, 0.07], fur);
      kit.detail(() => kit.ball([0.265, 0.275, 0.025], [0.07, 0.07, 0.04], 0xf0d2a4));
    });
  },
};

export const FOX: Driver = {
  fur: 0xf2842e,
  features(kit, fur) {
    const { mesh } = kit;
    helmet(kit);
    face(kit, 0xfbf0dc, [0.12, 0.09, 0.18]);
    mesh.bothSides(() =>
      mesh.at({ position: [0.17, 0.22, -0.02], roll: -0.4, scale: [1, 1, 0.6] }, () => {
        mesh.lathe(
          [
            [0.14, 0],
            [0.12, 0.12],
            [0.07, 0.24],
          ],
          fur,
          kit.small,
        );
        mesh.lathe(
          [
            [0.07, 0.24],
            [0, 0.36],
          ],
          0x4a2e2a,
          kit.small,
        );
      }),
    );
  },
};

export const RABBIT: Driver = {
  fur: 0xf4eee6,
  features(kit, fur) {
    helmet(kit);
    face(kit, 0xfffaf2, [0.12, 0.09, 0.1], 0xe8708a);
    kit.mesh.bothSides(() =>
      kit.mesh.at({ position: [0.13, 0.26, -0.06], roll: -0.3, pitch: -0.35 }, () => {
        kit.ball([0, 0.23, 0], [0.085, 0.29, 0.05], fur);
        kit.detail(() => kit.ball([0, 0.25, 0.025], [0.048, 0.2, 0.035], PINK));
      }),
    );
  },
};

export const FROG: Driver = {
  fur: 0x74c94a,
  features(kit, fur) {
    helmet(kit);
    kit.ball([0, -0.1, 0.08], [0.33, 0.17, 0.27], fur);
    kit.mesh.bothSides(() => {
      kit.ball([0.17, 0.29, 0.1], 0.125, fur);
      kit.detail(() => {
        kit.ball([0.175, 0.3, 0.15], 0.092, 0xfbf8f0);
        kit.ball([0.175, 0.3, 0.215], [0.05, 0.055, 0.035], EYE);
        kit.pipe(
          [
            [0, -0.13, 0.345],
            [0.13, -0.12, 0.325],
            [0.23, -0.08, 0.27],
          ],
          0.012,
          SOOT,
        );
      });
    });
  },
};

export const BULL: Driver = {
  fur: 0x7d6a80,
  features(kit) {
    helmet(kit);
    face(kit, 0xe8b8a8, [0.2, 0.13, 0.14], 0x9a6a6a);
    const horn = [
      [0.24, 0.12, 0],
      [0.42, 0.14, 0.02],
      [0.53, 0.26, 0.04],
      [0.53, 0.44, 0.07],
    ];
    kit.mesh.bothSides(() => kit.pipe(horn, [0.09, 0.08, 0.055, 0.004], CREAM));
    kit.detail(() =>
      kit.mesh.at({ position: [0, -0.18, 0.36], pitch: QUARTER }, () =>
        kit.mesh.torus(0.06, 0.014, BRASS, { bands: 4 }),
      ),
    );
  },
};

export const WALRUS: Driver = {
  fur: 0xb98f7c,
  features(kit) {
    const { mesh } = kit;
    const felt: Finish = { color: 0x3a3550, gloss: 0.35 };
    face(kit, 0xe9d6c2, [0.21, 0.11, 0.12]);
    kit.detail(() =>
      mesh.bothSides(() =>
        kit.pipe(
          [
            [0.09, -0.14, 0.3],
            [0.1, -0.27, 0.33],
            [0.1, -0.4, 0.31],
          ],
          [0.035, 0.028, 0.004],
          CREAM,
        ),
      ),
    );
    mesh.at({ position: [0, 0.17, -0.03], pitch: -0.16, roll: 0.08 }, () => {
      mesh.cylinder(0.37, 0.035, felt, kit.round);
      mesh.cylinder(0.235, 0.14, LACQUER, { ...kit.round, top: 0.24 });
      mesh.cylinder(0.21, 0.38, felt, { ...kit.round, top: 0.26 });
    });
  },
};

/** Seats a driver with their hips at `seat`, behind a steering wheel. */
export function seatDriver(kit: Kit, driver: Driver, seat: Vec3, size = 1): void {
  const { mesh } = kit;
  const fur: Finish = { color: driver.fur, gloss: 0.1 };
  mesh.at({ position: seat, scale: size }, () => {
    kit.block([0, 0.12, -0.27], [0.5, 0.46, 0.13], RUBBER, -0.18);
    mesh.moving({ kind: 'steered', amount: 0.17, axis: [0, -0.9, 1] }, () => {
      kit.ball([0, 0.2, 0], [0.27, 0.3, 0.22], DEEP_LACQUER);
      mesh.at([0, 0.68, 0.02], () => {
        kit.ball([0, 0, 0], [HEAD * 1.04, HEAD, HEAD], fur);
        driver.features(kit, fur);
      });
      if (!kit.fine) return;
      mesh.at([0, 0.43, 0], () => mesh.torus(0.17, 0.06, CREAM, { sides: 10, bands: 5 }));
      mesh.bothSides(() => {
        kit.pipe(
          [
            [0.18, 0.36, 0],
            [0.33, 0.25, 0.16],
            [0.19, 0.27, 0.4],
          ],
          [0.095, 0.08, 0.065],
          DEEP_LACQUER,
        );
        kit.ball([0.17, 0.28, 0.43], 0.085, CREAM);
      });
    });
    if (!kit.fine) return;
    kit.pipe(
      [
        [0, 0.25, 0.46],
        [0, 0, 0.7],
      ],
      0.03,
      IRON,
    );
    mesh.at({ position: [0, 0.25, 0.46], pitch: -1 }, () =>
      mesh.moving({ kind: 'steered', amount: -0.9, axis: [0, 1, 0] }, () => {
        mesh.torus(0.17, 0.03, RUBBER, { sides: 12, bands: 4 });
        mesh.box([0.32, 0.03, 0.06], IRON);
      }),
    );
  });
}
