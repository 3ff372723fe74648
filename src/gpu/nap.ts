// Dawn in Node polls for results as fast as the event loop turns, which takes a whole core from a software adapter.
// While a result is awaited, each turn of the loop therefore sleeps a little.
const PILLOW = new Int32Array(new SharedArrayBuffer(4));
/** Milliseconds. */
const [SHORTEST, LONGEST] = [0.02, 2];

/** When each wait began, oldest first. */
const waits = new Set<{ since: number }>();
let lastWait = 0;
let napping = false;

/** Sleeps through most of what the last wait took, and then in small parts of the time gone by. */
function nap(): void {
  const [oldest] = waits;
  napping = oldest !== undefined;
  if (!napping) return;
  const waited = performance.now() - oldest.since;
  Atomics.wait(PILLOW, 0, 0, Math.min(Math.max(0.7 * lastWait - waited, waited / 50, SHORTEST), LONGEST));
  setImmediate(nap);
}

export function napUntil<T>(result: Promise<T>): Promise<T> {
  const wait = { since: performance.now() };
  waits.add(wait);
  if (!napping) setImmediate(nap);
  napping = true;
  return result.finally(() => {
    waits.delete(wait);
    lastWait = performance.now() - wait.since;
  });
}
