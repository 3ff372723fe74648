import type { Quat, Vec3 } from '../base/vector.ts';

export const GHOST_VERSION = 1;

/** A time trial as poses, so that it plays the same on any adapter and after any tuning. It is plain JSON. */
export interface Ghost {
  version: typeof GHOST_VERSION;
  track: string;
  laps: number;
  /** A `KartModel.id`. */
  model: string;
  seconds: number;
  /** Ticks between poses. The first is at the start signal. */
  interval: number;
  /** Seven whole numbers a pose: the position in centimetres, then the orientation in thousandths. */
  poses: number[];
}

export interface GhostPose {
  position: Vec3;
  orientation: Quat;
}
