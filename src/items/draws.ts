import type { Random } from '../base/random.ts';
import { clamp } from '../base/vector.ts';
import type { ItemKind } from './kind.ts';

/** The metres behind the leader at which a kind's four `weights` hold. Between them, weights are interpolated. */
export const DRAW_DISTANCES = [0, 40, 130, 300];

export function weightAt(kind: ItemKind, behind: number): number {
  const past = DRAW_DISTANCES.findLastIndex((distance) => distance <= behind);
  const low = clamp(past, 0, DRAW_DISTANCES.length - 2);
  const t = clamp((behind - DRAW_DISTANCES[low]) / (DRAW_DISTANCES[low + 1] - DRAW_DISTANCES[low]), 0, 1);
  return kind.weights[low] * (1 - t) + kind.weights[low + 1] * t;
}

/** What comes out of the boxes. */
export class Draws {
  readonly #restsUntil = new Map<ItemKind, number>();

  constructor(
    private readonly kinds: readonly ItemKind[],
    private readonly random: Random,
  ) {}

  /** `now` is in seconds. */
  draw(behind: number, now: number): ItemKind {
    const weights = this.kinds.map((kind) => ((this.#restsUntil.get(kind) ?? 0) > now ? 0 : weightAt(kind, behind)));
    let ticket = this.random.next() * weights.reduce((sum, weight) => sum + weight, 0);
    const index = weights.findIndex((weight) => {
      ticket -= weight;
      return ticket < 0;
    });
    const kind = this.kinds[index] ?? this.random.pick(this.kinds);
    this.rest(kind, now);
    return kind;
  }

  rest(kind: ItemKind, now: number): void {
    if (kind.cooldown) this.#restsUntil.set(kind, now + kind.cooldown);
  }
}
