// A wall that fell by itself would be a different scene, so each engine must hold it up until the balls arrive.
import { distance } from '../src/base/vector.ts';
import type { Gpu } from '../src/gpu/device.ts';
import { smash } from '../src/lab/scenes/smash.ts';
import { type EngineName, type Entrant, enter, PEERS, TURN } from './contest.ts';

/** Metres that any brick may have moved. */
const STANDING = 0.1;
const MOST_EFFORT = 16;

/** Steps an engine to one turn before the hit. A peer starts again with twice the iterations until its wall stands. */
export async function raiseWall(
  options: { items: number; seed: number },
  engine: EngineName,
  gpu: Gpu,
): Promise<Entrant & { sag: number }> {
  for (let effort = 1; ; effort *= 2) {
    const [entrant] = await enter(smash, { ...options, effort }, [engine], gpu);
    for (let step = 0; step < smash.settleTicks - TURN; step++) await entrant.running.step();
    const sag = (await entrant.running.read()).reduce((most, { position }, i) => {
      const { position: start = position, velocity } = entrant.layout.bodies[i];
      return velocity ? most : Math.max(most, distance(position, start));
    }, 0);
    if (sag <= STANDING) return { ...entrant, sag };
    entrant.running.destroy();
    if (!PEERS.includes(engine) || effort === MOST_EFFORT)
      throw new Error(`The wall does not stand in ${engine}: a brick moved ${sag.toFixed(2)} m`);
  }
}
