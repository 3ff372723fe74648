import { itemKind } from '../../src/items/registry.ts';
import { pad } from '../race/drivers.ts';
import { HOLD_A, MANUAL, OVAL, PRESS_A, put } from '../race/support.ts';
import { Row } from './network.ts';

export const FAR = { roundTrip: 100, jitter: 20 };

/** Two players who stand still on a straight, A1 `gap` metres behind B1. `hold` sets what either does from then on. */
export async function duel(gap, { from = 20, ...terms } = {}) {
  const machines = [0, 1].map(() => ({ local: MANUAL, cues: [] }));
  const row = await Row.start({ machines, track: OVAL, karts: 2, network: FAR, ...terms });
  const [a, b] = row.machines;
  const hold = (machine, actions) => Object.assign(machine, { pads: () => [pad(actions), pad(actions)] });
  for (const machine of row.machines) hold(machine, {});
  await row.play(() => a.race.phase === 'racing');
  put(a.race, 0, from);
  put(b.race, 1, from + gap);
  await row.play(30);
  const use = async (name, aim = 0, held = 1) => {
    a.race.items.give(0, itemKind(name));
    hold(a, { item: PRESS_A, aim });
    await row.play(1);
    hold(a, { item: HOLD_A, aim });
    await row.play(held);
    hold(a, { aim });
  };
  return { row, a, b, hold, use };
}
