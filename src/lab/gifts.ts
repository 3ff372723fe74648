import type { Items } from '../items/items.ts';
import { ITEM_KINDS } from '../items/registry.ts';

/** Ticks for which hands stay empty. */
const GIFT_TICKS = 20;

/** Hands out every kind of item in turn. Boxes alone would take minutes to give them all. */
export class Gifts {
  #given = 0;
  #waited = 0;

  /** With `rationed`, the spectacles keep to about their usual rarity after the first round. */
  constructor(
    private readonly items: Items,
    private readonly rationed: boolean,
  ) {}

  /** Call in each tick, with a kart that may be given something. */
  offer(kart: number): void {
    const { inventory, trailing } = this.items.karts[kart];
    if (inventory || trailing || ++this.#waited < GIFT_TICKS) return;
    this.#waited = 0;
    const round = Math.floor(this.#given / ITEM_KINDS.length);
    const kind = ITEM_KINDS[this.#given++ % ITEM_KINDS.length];
    if (!this.rationed || round % Math.ceil((kind.cooldown ?? 1) / 3) === 0) this.items.give(kart, kind);
  }
}
