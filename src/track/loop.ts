// Arithmetic on things that go round.

export const wrap = (value: number, period: number): number => {
  // The remainder of two floats is slow, and most values need none.
  if (value >= 0 && value < period) return value;
  const rest = value % period;
  return rest < 0 ? (rest + period) % period : rest;
};

/** `value` moved by whole periods to within half a period of 0. */
export const centred = (value: number, period: number): number => wrap(value + period / 2, period) - period / 2;

export const cyclic = <T>(loop: readonly T[], index: number): T => loop[wrap(index, loop.length)];

export const mix = (a: number, b: number, t: number): number => a + (b - a) * t;

/** The height at `x` of the line through pairs of x and y, whose x rise. Past either end it runs straight on. */
export function interpolate(knots: readonly number[][], x: number): number {
  const next = Math.min(Math.max(knots.findLastIndex(([at]) => at <= x) + 1, 1), knots.length - 1);
  const [[from, a], [to, b]] = [knots[next - 1], knots[next]];
  return mix(a, b, (x - from) / (to - from));
}

/** 0 up to 0, 1 from 1 on, and level at both. */
export function smoothstep(value: number): number {
  const t = Math.min(Math.max(value, 0), 1);
  return t * t * (3 - 2 * t);
}

/** A Gaussian blur of a closed series. `sigma` is in samples. */
export function blur(series: readonly number[], sigma: number): number[] {
  const reach = Math.ceil(3 * sigma);
  const weights = Array.from({ length: 2 * reach + 1 }, (_, k) => Math.exp(-(((k - reach) / sigma) ** 2) / 2));
  const total = weights.reduce((sum, weight) => sum + weight);
  const padded = Array.from({ length: series.length + 2 * reach }, (_, i) => cyclic(series, i - reach));
  return series.map((_, i) => {
    let sum = 0;
    for (let k = 0; k < weights.length; k++) sum += weights[k] * padded[i + k];
    return sum / total;
  });
}

/** The indices in each unbroken run of marks on a loop. A run may go on past the end, from 0. */
export function runsOf(marked: readonly boolean[]): number[][] {
  if (marked.every(Boolean)) return [[...marked.keys()]];
  return marked.flatMap((mark, first) => {
    if (!mark || marked.at(first - 1)) return [];
    const run = [];
    for (let i = first; marked[i]; i = (i + 1) % marked.length) run.push(i);
    return [run];
  });
}
