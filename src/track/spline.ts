// The road's plan: a closed cubic spline through the file's points, so that even its curvature has no steps.
import { addScaled, distance, lerp, scale, sub, type Vec3, zero } from '../base/vector.ts';
import { centred, cyclic, mix, wrap } from './loop.ts';

const SAMPLES_PER_SPAN = 48;

export interface Plan {
  /** Evenly spaced along the curve, from the first point. */
  points: Vec3[];
  /** For each, where it lies among the given points: 2.5 is halfway from point 2 to point 3. */
  places: number[];
  length: number;
}

/**
 * Second derivatives m at the knots, from  h₀ m₋ + 2 (h₀ + h₁) m + h₁ m₊ = 6 (slope after − slope before).
 * The diagonal is twice the rest of its row, so each sweep at least halves the error.
 */
function bends(knots: Vec3[], spans: number[]): Vec3[] {
  const slopes = knots.map((knot, i) => scale(sub(cyclic(knots, i + 1), knot), 1 / spans[i]));
  const result = knots.map(zero);
  for (let sweep = 0; sweep < 40; sweep++) {
    knots.forEach((_, i) => {
      const before = cyclic(spans, i - 1);
      const kink = scale(sub(slopes[i], cyclic(slopes, i - 1)), 6);
      const rest = addScaled(addScaled(kink, cyclic(result, i - 1), -before), cyclic(result, i + 1), -spans[i]);
      result[i] = scale(rest, 1 / (2 * (before + spans[i])));
    });
  }
  return result;
}

export function planThrough(knots: Vec3[], spacing: number): Plan {
  const spans = knots.map((knot, i) => distance(knot, cyclic(knots, i + 1)));
  const second = bends(knots, spans);
  const pointAt = (sample: number): Vec3 => {
    const i = wrap(Math.floor(sample / SAMPLES_PER_SPAN), knots.length);
    const t = (sample % SAMPLES_PER_SPAN) / SAMPLES_PER_SPAN;
    const sag = (u: number) => ((u ** 3 - u) * spans[i] ** 2) / 6;
    const chord = lerp(knots[i], cyclic(knots, i + 1), t);
    return addScaled(addScaled(chord, second[i], sag(1 - t)), cyclic(second, i + 1), sag(t));
  };

  const travelled = [0];
  for (let k = 0; k < knots.length * SAMPLES_PER_SPAN; k++) {
    travelled.push(travelled[k] + distance(pointAt(k), pointAt(k + 1)));
  }
  const length = travelled[travelled.length - 1];
  const count = Math.round(length / spacing);
  const plan: Plan = { points: [], places: [], length };
  for (let i = 0, k = 0; i < count; i++) {
    const target = (i * length) / count;
    while (travelled[k + 1] <= target) k++;
    plan.points.push(pointAt(mix(k, k + 1, (target - travelled[k]) / (travelled[k + 1] - travelled[k]))));
    const span = Math.floor(k / SAMPLES_PER_SPAN);
    const [start, end] = [span, span + 1].map((knot) => travelled[knot * SAMPLES_PER_SPAN]);
    plan.places.push(span + (target - start) / (end - start));
  }
  return plan;
}

const headingOf = (from: Vec3, to: Vec3): number => Math.atan2(to[0] - from[0], to[2] - from[2]);

/** The heading of a closed line at one of its points. */
export const headingAt = (line: readonly Vec3[], i: number): number =>
  headingOf(cyclic(line, i - 1), cyclic(line, i + 1));

/** The curvature of a closed line at each of its points, seen from above. Positive turns right. */
export function curvatures(line: readonly Vec3[]): number[] {
  return line.map((point, i) => {
    const [before, after] = [cyclic(line, i - 1), cyclic(line, i + 1)];
    const turn = headingOf(before, point) - headingOf(point, after);
    return (2 * centred(turn, 2 * Math.PI)) / (distance(before, point) + distance(point, after));
  });
}
