// Dawn in Node polls for results as fast as the event loop turns, which takes a whole core from a software adapter.
// While a result is awaited, each turn of the loop therefore sleeps a little.
const PILLOW = new Int32Array(new SharedArrayBuffer(4));
/** A nap is this part of the wait so far, within these milliseconds. */
const [SHARE, SHORTEST, LONGEST] = [1 / 50, 0.03, 2];

const starts = new Set<{ at: number }>();
let napping = false;

function nap(): void {
  napping = starts.size > 0;
  if (!napping) return;
  const newest = Math.max(...[...starts].map(({ at }) => at));
  Atomics.wait(PILLOW, 0, 0, Math.min(Math.max((performance.now() - newest) * SHARE, SHORTEST), LONGEST));
  setImmediate(nap);
}

export function napUntil<T>(result: Promise<T>): Promise<T> {
  const start = { at: performance.now() };
  starts.add(start);
  if (!napping) setImmediate(nap);
  napping = true;
  return result.finally(() => starts.delete(start));
}
