import { helloFrom } from '../../src/link/identity.ts';
import { Link } from '../../src/link/link.ts';
import { openCabinet } from './cabinets.ts';
import { Network, TICK_MS } from './network.ts';

/** Cabinets in one room, in memory. Each has `cut`. `run` takes a number of ticks, or a condition. */
export async function openVenue(count, options = () => ({})) {
  const network = new Network({ roundTrip: 20, jitter: 4 });
  const halls = [];
  for (let i = 0; i < count; i++) {
    const link = new Link(() => network.now);
    const hall = await openCabinet(() => link, { seed: i + 1, ...options(i) });
    halls.push(Object.assign(hall, network.join(helloFrom(`cabinet ${i}`, '1', []), link), { owed: 0 }));
  }
  const run = async (until) => {
    for (let i = 0; typeof until === 'number' ? i < until : !until(); i++) {
      if (i > 60 * 900) throw new Error(`Still waiting after ${halls.map(({ visited }) => visited).join(' and ')}`);
      for (const hall of halls) for (hall.owed += hall.arcade.rate; hall.owed >= 0.5; hall.owed--) await hall.run(1);
      network.advance(TICK_MS);
    }
  };
  await run(10);
  return { halls, run };
}
