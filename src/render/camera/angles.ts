import type { Vec3 } from '../../base/vector.ts';

/** Where a camera stands in relation to a kart. Metres, from the chassis origin 0.8 m above the road. */
export interface Angle {
  /** Radians around the kart, from straight behind. */
  yaw: number;
  distance: number;
  height: number;
  /** The point that it looks at. */
  lookAhead: number;
  lookHeight: number;
  /** Vertical, in degrees, on a 16:9 screen. */
  fov: number;
}

/** A camera on a kart, or with `kart` -1 one that looks from `eye` to `aim`. */
export interface Framing extends Angle {
  kart: number;
  /** With a kart too: it stands here, and turns to follow. */
  eye?: Vec3;
  aim?: Vec3;
  /** Whether it keeps out of walls. */
  solid: boolean;
  /** Whether it is that kart's driver's: it then widens with speed, shakes, and sees through what is in the way. */
  driving: boolean;
  /** Framings with the same take follow on smoothly; another take is a cut. */
  take: string;
}

export const CHASE: Angle = { yaw: 0, distance: 6.5, height: 2.15, lookAhead: 6, lookHeight: 0.62, fov: 50 };
export const LOOK_BEHIND: Angle = { ...CHASE, yaw: Math.PI, distance: 6.8, height: 2.3 };
export const ORBIT: Angle = { yaw: 2.2, distance: 6, height: 1.1, lookAhead: 0, lookHeight: 0.15, fov: 46 };

/** The fly-in passes through these: high ahead of the grid, down over the road, clear of the stands, and round behind. */
const FLY_IN: readonly Angle[] = [
  { yaw: 3, distance: 60, height: 32, lookAhead: 0, lookHeight: 10, fov: 50 },
  { yaw: 3, distance: 2, height: 26, lookAhead: 0, lookHeight: 0, fov: 48 },
  { yaw: 1.9, distance: 3, height: 1.2, lookAhead: 0, lookHeight: 0, fov: 46 },
  CHASE,
];

/** A Bézier curve through angles, by de Casteljau's steps. */
function along(angles: readonly Angle[], t: number): Angle {
  if (angles.length === 1) return angles[0];
  const between = (a: Angle, b: Angle): Angle => {
    const mixed = { ...a };
    for (const key of Object.keys(a) as (keyof Angle)[]) mixed[key] += (b[key] - a[key]) * t;
    return mixed;
  };
  return along(
    angles.slice(1).map((angle, i) => between(angles[i], angle)),
    t,
  );
}

export function flyIn(progress: number): Angle {
  const t = Math.min(Math.max(progress, 0), 1);
  return along(FLY_IN, t * t * (3 - 2 * t));
}
