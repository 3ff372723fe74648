// Stage: settle. A moving kart meets everything with its foremost member, so its pile would grow as a lance. A member
// that sticks out too far therefore rolls to a seat in a heap about the kart. `stages/settle.wgsl` is its twin.
import { length, lerp, type Vec3 } from '../../base/vector.ts';
import { FLAG } from '../flags.ts';
import { HEAP } from '../handling.ts';
import type { Kart } from '../records.ts';
import { has, type State } from './state.ts';

const fraction = (value: number): number => value - Math.floor(value);

/** Each member adds as much volume, and the newest lie outermost, so that a pile which sheds stays whole. */
const heapRadius = (index: number, size: number): number =>
  Math.cbrt((HEAP.HEAP_CORE * size) ** 3 + HEAP.HEAP_GROWTH * index);

/** The two multipliers are those of the R2 sequence, which spreads any run of indices evenly. */
function seatOf(index: number, size: number): Vec3 {
  const around = (2 * fraction(index * 0.754877) - 1) * HEAP.HEAP_SWEEP;
  const rise = fraction(index * 0.56984);
  const radius = heapRadius(index, size);
  const level = radius * Math.sqrt(1 - rise * rise);
  return [
    level * Math.sin(around),
    radius * rise * HEAP.HEAP_HEIGHT - HEAP.HEAP_FLOOR * size,
    level * Math.cos(around),
  ];
}

/** A member's `calm` counts the ticks that are left of its roll. */
export function settle(state: State, kart: Kart): void {
  const pile = state.piles[state.bodies[kart.slot].pile];
  pile.members = pile.members.map((member, index) => {
    const body = state.bodies[member.slot];
    const sticksOut = length(member.offset) > heapRadius(index, kart.scale) + HEAP.HEAP_OVERHANG * kart.scale;
    const ticks = body.calm === 0 && sticksOut ? HEAP.HEAP_TICKS : body.calm;
    if (ticks === 0 || !has(body, FLAG.FLAG_MEMBER)) return member;
    body.calm = ticks - 1;
    pile.dirty = 1;
    return { ...member, offset: lerp(member.offset, seatOf(index, kart.scale), 1 / ticks) };
  });
}
