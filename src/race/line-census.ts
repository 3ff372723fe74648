import type { Circuit } from '../track/track.ts';
import type { Race } from './race.ts';

/** Metres to either side of the racing line, and above the road. */
const NEAR = 3;

/** The track's loose objects that lie near the racing line. This stalls the GPU: it is for tools and tests. */
async function countOnLine({ world, field }: Race, track: Circuit): Promise<number> {
  const members = new Set((await world.readPiles()).flatMap((pile) => pile.members));
  const near = (await world.readBodies()).filter(({ handle, position }) => {
    if (!field.bodies.has(handle) || members.has(handle)) return false;
    const { distance, route, offset, height } = track.locate(position);
    return Math.abs(offset - track.routes[route].stationAt(distance).lineOffset) < NEAR && Math.abs(height) < NEAR;
  });
  return near.length;
}

/** Counts what lies on the racing line as the leader starts each lap. */
export class LineCensus {
  /** By lap. An arena has none. */
  readonly counts: number[] = [];

  constructor(private readonly race: Race) {}

  /** Call after each step. */
  async tick(): Promise<void> {
    const { phase, standings, setup } = this.race;
    if (setup.track.kind !== 'circuit' || phase !== 'racing' || standings[0].lap <= this.counts.length) return;
    this.counts.push(await countOnLine(this.race, setup.track));
  }
}
