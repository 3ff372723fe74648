import { addScaled, clamp, type Vec3 } from '../base/vector.ts';
import { blur, wrap } from './loop.ts';
import { curvatures } from './spline.ts';

/** Metres between the line and the edge of the road. */
const MARGIN = 3;
/** 0 gives the line that bends least, and 1 the shortest. Karts seldom brake, so some shortness pays. */
const SHORTNESS = 0.01;
/** Neighbours this many stations apart are relaxed in turn: wide ones shape the line, near ones smooth it. */
const STRIDES = [12, 8, 5, 3];
const SWEEPS = 30;

/** Relaxes a line between the edges of a level road. `rights` are unit vectors across it. */
export function racingLine(middle: Vec3[], rights: Vec3[], halfWidths: number[]) {
  const count = middle.length;
  let offsets = middle.map(() => 0);
  for (const stride of STRIDES) {
    /** How far to the right of station i's middle the line lies, `steps` strides away. */
    const seenFrom = (i: number, steps: number): number => {
      const j = wrap(i + steps * stride, count);
      const along = (axis: number) =>
        (middle[j][axis] + rights[j][axis] * offsets[j] - middle[i][axis]) * rights[i][axis];
      return along(0) + along(2);
    };
    for (let sweep = 0; sweep < SWEEPS; sweep++) {
      for (let i = 0; i < count; i++) {
        const straightest = (seenFrom(i, -1) + seenFrom(i, 1)) / 2;
        const smoothest = (8 * straightest - seenFrom(i, -2) - seenFrom(i, 2)) / 6;
        const limit = halfWidths[i] - MARGIN;
        offsets[i] = clamp(smoothest + SHORTNESS * (straightest - smoothest), -limit, limit);
      }
    }
    offsets = blur(offsets, 2.5);
  }
  const line = middle.map((point, i) => addScaled(point, rights[i], offsets[i]));
  return { offsets, curvatures: blur(curvatures(line), 2) };
}
