import type { Random } from '../base/random.ts';
import type { Vec3 } from '../base/vector.ts';
import { LITTER_RADIUS } from './track.ts';

/** Between the places of loose objects, and how far each may stray from its place, in metres. */
export const LITTER_PITCH = 2 * LITTER_RADIUS + 0.36;
const JITTER = 0.11;
/** Above the ideal surface, which the mesh only approaches. */
const LIFT = 0.12;
/** Roughens the edges of drifts, as a share of their size. */
const RAGGEDNESS = 0.7;
/** The share of the ground that litter may cover before it is stacked. */
const COVER = 0.7;

/** A place for one object. `remoteness` is 0 at the heart of a drift and 1 at its usual edge. */
export interface Cell {
  position: Vec3;
  remoteness: number;
}

/** Fills the cells nearest to the hearts of drifts first, so that drifts grow with the count. */
export function scatter(cells: readonly Cell[], count: number, random: Random): Vec3[] {
  const ranked = cells
    .map(({ position, remoteness }) => ({ position, rank: remoteness * (1 + RAGGEDNESS * random.next()) }))
    .sort((a, b) => a.rank - b.rank);
  const perLayer = Math.ceil(COVER * cells.length);
  return Array.from({ length: count }, (_, i) => {
    const [x, y, z] = ranked[i % perLayer].position;
    const height = LIFT + Math.floor(i / perLayer) * (LITTER_PITCH + 2 * JITTER);
    return [x + random.between(-JITTER, JITTER), y + height, z + random.between(-JITTER, JITTER)];
  });
}
