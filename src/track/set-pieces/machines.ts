// How each kind of mechanism is built, and how it moves.
import { add, addScaled, axisAngle, compose, type Quat, rotate, type Vec3 } from '../../base/vector.ts';
import { smoothstep, wrap } from '../loop.ts';
import type { Needs } from './footing.ts';
import type { Mechanism, MechanismKind } from './set-piece.ts';

export type MachinePart = 'wreckingBall' | 'chain' | 'hub' | 'arm' | 'ram' | 'rod' | 'sail';

/** Parts that turn as one about an axis, or slide along it, in the frame of a plot. */
interface Machine extends Needs {
  pivot: Vec3;
  axis: Vec3;
  /** Each with its place from the pivot, and any turn about the axis. They are short, because a long body coarsens the broad phase's grid. */
  parts: [part: MachinePart, place: Vec3, turn?: number][];
  /** Seconds to a beat. */
  period: number;
  /** Radians, and metres along the axis, so many beats from the start. */
  angle(beats: number): number;
  slide?(beats: number): number;
  /** The height of the gantry that it hangs from. */
  gantry?: number;
  /** Half of the width in which it can touch a kart, if that is less than its own. */
  swath?: number;
}

/** A press waits aloft, drops, rests and rises again. These are the shares of a beat at which each ends. */
const STROKE = { waited: 0.45, dropped: 0.57, rested: 0.72, metres: 4.2 };

const pressHeight = (beat: number): number =>
  STROKE.metres *
  (1 -
    smoothstep((beat - STROKE.waited) / (STROKE.dropped - STROKE.waited)) +
    smoothstep((beat - STROKE.rested) / (1 - STROKE.rested)));

export const MACHINES: Record<MechanismKind, Machine> = {
  'wrecking-ball': {
    extent: [8.2, 13, 1.6],
    slopes: [15, 15],
    unevenness: 0.3,
    berth: 3,
    pivot: [0, 12, 0],
    axis: [0, 0, 1],
    parts: [['wreckingBall', [0, -10.1, 0]], ...[1.4, 4.2, 7].map((y): [MachinePart, Vec3] => ['chain', [0, -y, 0]])],
    period: 5,
    gantry: 12,
    angle: (beats) => 0.7 * Math.sin(2 * Math.PI * beats),
  },
  turnstile: {
    extent: [3.8, 2.6, 3.8],
    slopes: [15, 15],
    unevenness: 0.3,
    berth: 3,
    pivot: [0, 0, 0],
    axis: [0, 1, 0],
    parts: [
      ['hub', [0, 1, 0]],
      ['arm', [2.1, 0.75, 0]],
      ['arm', [-2.1, 0.75, 0]],
    ],
    period: 3,
    angle: (beats) => 2 * Math.PI * beats,
  },
  press: {
    extent: [1.8, 15, 1.8],
    slopes: [10, 10],
    unevenness: 0.3,
    berth: 3,
    pivot: [0, 2.9, 0],
    axis: [0, 1, 0],
    parts: [
      ['ram', [0, 0, 0]],
      ['rod', [0, 3.5, 0]],
      ['rod', [0, 6.8, 0]],
    ],
    period: 3,
    gantry: 9.6,
    angle: () => 0,
    slide: (beats) => pressHeight(wrap(beats, 1)),
  },
  windmill: {
    extent: [7, 14.5, 1.6],
    slopes: [10, 10],
    unevenness: 0.3,
    berth: 3,
    pivot: [0, 7.4, -1],
    axis: [0, 0, 1],
    parts: [
      ['hub', [0, 0, 0]],
      ...[0, 1, 2, 3].flatMap((k) =>
        [2.1, 5.3].map((x): Machine['parts'][number] => ['sail', [x, 0, 0], (k * Math.PI) / 2]),
      ),
    ],
    period: 7,
    gantry: 6.7,
    swath: 3.6,
    angle: (beats) => 2 * Math.PI * beats,
  },
};

export const angleAt = ({ kind, sense }: Mechanism, seconds: number): number =>
  sense * MACHINES[kind].angle(seconds / MACHINES[kind].period);

/** Of each of its parts, in the world. */
export function posesAt(mechanism: Mechanism, seconds: number): { position: Vec3; orientation: Quat }[] {
  const { pivot, axis, parts, period, slide } = MACHINES[mechanism.kind];
  // Those of the other sense slide half a beat later.
  const slid = slide?.(seconds / period + (mechanism.sense < 0 ? 0.5 : 0)) ?? 0;
  const centre = add(mechanism.position, rotate(mechanism.orientation, addScaled(pivot, axis, slid)));
  return parts.map(([, place, turn = 0]) => {
    const orientation = compose(mechanism.orientation, axisAngle(axis, angleAt(mechanism, seconds) + turn));
    return { position: add(centre, rotate(orientation, place)), orientation };
  });
}
