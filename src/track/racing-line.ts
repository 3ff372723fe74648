import { addScaled, clamp, distance, type Vec3 } from '../base/vector.ts';
import { blur, cyclic } from './loop.ts';
import { curvatures } from './spline.ts';

/** Metres between the line and the edge of the road. */
const MARGIN = 3;
/** Each sweep asks for this share less curvature. Karts seldom brake, so a shorter line than the smoothest pays. */
const SHORTNESS = 0.02;
/** Neighbours this many stations apart are relaxed in turn: wide ones shape the line, near ones smooth it. */
const STRIDES = [14, 8, 4];
const SWEEPS = 16;

/** The curvature of the circle through three level points. Positive turns right. */
function bend(a: Vec3, b: Vec3, c: Vec3): number {
  const turn = (b[0] - a[0]) * (c[2] - b[2]) - (b[2] - a[2]) * (c[0] - b[0]);
  return (2 * turn) / (distance(a, b) * distance(b, c) * distance(a, c));
}

/**
 * Moves each point of a line across a level road until its curvature is the mean of its neighbours', or it meets the
 * margin. Moving it by d changes its own by -2d / (ab) and theirs by half that the other way, where a and b are its
 * distances from them. `rights` are unit vectors across the road.
 */
export function racingLine(middle: Vec3[], rights: Vec3[], halfWidths: number[]) {
  const pointAt = (offset: number, i: number) => addScaled(middle[i], rights[i], offset);
  let offsets = middle.map(() => 0);
  for (const stride of STRIDES) {
    const line = offsets.map(pointAt);
    for (let sweep = 0; sweep < SWEEPS; sweep++) {
      for (let i = 0; i < line.length; i++) {
        const near = (strides: number) => cyclic(line, i + strides * stride);
        const [before, here, after] = [near(-1), line[i], near(1)];
        const wanted = ((1 - SHORTNESS) * (bend(near(-2), before, here) + bend(here, after, near(2)))) / 2;
        const move = ((bend(before, here, after) - wanted) * distance(before, here) * distance(here, after)) / 3;
        offsets[i] = clamp(offsets[i] + move, MARGIN - halfWidths[i], halfWidths[i] - MARGIN);
        line[i] = pointAt(offsets[i], i);
      }
    }
    offsets = blur(offsets, 2);
  }
  return { offsets, curvatures: blur(curvatures(offsets.map(pointAt)), 2) };
}
