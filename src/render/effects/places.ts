// Places on a kart from which particles come, in metres from the ground beneath it.
import type { Vec3 } from '../../base/vector.ts';

export const MIDDLE: Vec3 = [0, 0.8, 0];
export const UNDERSIDE: Vec3 = [0, 0.15, -0.3];
export const TAIL: Vec3 = [0, 0.65, -1.4];
export const REAR_TYRES: readonly Vec3[] = [
  [0.74, 0.1, -0.95],
  [-0.74, 0.1, -0.95],
];
