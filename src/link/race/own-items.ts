import { clamp, distance, length } from '../../base/vector.ts';
import type { Ending, Item } from '../../items/kind.ts';
import type { Race } from '../../race/race.ts';
import { ITEMS_PER_FRAME, type ItemWord, LINKED_KINDS } from '../frame.ts';
import { MAX_METRES } from '../limits.ts';
import type { EventOf } from '../messages.ts';

/** Ticks between words of an item that moves at `speed` m/s or more, and of one that lies. */
const EVERY = { moving: 2, lying: 60, speed: 0.5 };

interface Tracked {
  id: number;
  /** Its phase, and the step from which it has had it. */
  phase: Item['phase'];
  since: number;
  /** The step from which it is due to be told of again. */
  due: number;
}

/** The kart that an item's body touched in the latest report. */
export function victimOf({ report }: Race, { body }: Item): number | null {
  const hit = report?.events.find((event) => event.type === 'hit' && event.body === body);
  return hit?.type === 'hit' ? hit.kart : null;
}

/** Tells the other machines of the items of this one's karts. */
export class OwnItems {
  readonly #tracked = new Map<Item, Tracked>();
  #count = 0;

  constructor(private readonly race: Race) {}

  /** Call after each step. */
  tick(): void {
    const { items, racers, tick } = this.race;
    for (const item of items.inPlay) {
      if (item.owner < 0 || racers[item.owner].remote) continue;
      const { id = this.#count++, phase } = this.#tracked.get(item) ?? {};
      if (phase !== item.phase) this.#tracked.set(item, { id, phase: item.phase, since: tick, due: 0 });
    }
  }

  /** Those that are most overdue, for the frame that shows the step `shown`. */
  words(shown: number): ItemWord[] {
    const { tick } = this.race;
    const known = (item: Item, since: number) => item.body === null || item.phase === 'trailed' || item.seenAt >= since;
    const waiting = [...this.#tracked].filter(([item, { due, since }]) => due <= tick && known(item, since));
    waiting.sort(([, a], [, b]) => a.due - b.due);
    return waiting.slice(0, ITEMS_PER_FRAME).map(([item, tracked]) => {
      const moving = item.body !== null && item.phase === 'free' && length(item.velocity) > EVERY.speed;
      const pouring = item.kind.area?.model && tick - tracked.since < EVERY.lying;
      tracked.due = tick + (moving || pouring ? EVERY.moving : EVERY.lying);
      return this.#wordOf(item, tracked.id, shown);
    });
  }

  /** Null for an item that is not this machine's. */
  ended(item: Item, why: Ending): EventOf<'gone'> | null {
    const tracked = this.#tracked.get(item);
    if (!tracked) return null;
    this.#tracked.delete(item);
    const { race } = this;
    const point = item.position.map((metres) => clamp(metres, -MAX_METRES, MAX_METRES));
    const about = { kart: item.owner, id: tracked.id, kind: LINKED_KINDS.indexOf(item.kind) };
    return { type: 'gone', ...about, why, point, tick: race.report?.tick ?? 0, victim: victimOf(race, item) };
  }

  spent({ owner, id }: EventOf<'spent'>): void {
    const [item] = [...this.#tracked].find(([, tracked]) => tracked.id === id) ?? [];
    if (item?.owner === owner && item.body !== null) this.race.items.end(item, 'hit');
  }

  #wordOf(item: Item, id: number, shown: number): ItemWord {
    const { items, racers } = this.race;
    const area = item.kind.area?.model && items.areas.all.get(item);
    const target = racers.findIndex(({ state, items: { effects } }) => {
      const { kind, distance: range = 0 } = effects.warning ?? {};
      return kind === item.kind && Math.abs(distance(item.position, state.position) - range) < 1;
    });
    return {
      kart: item.owner,
      id,
      kind: LINKED_KINDS.indexOf(item.kind),
      trailed: item.phase === 'trailed',
      target,
      secondsLeft: item.lifetime - item.age,
      placed: Boolean(area) || (item.body !== null && item.phase === 'free'),
      age: shown - item.seenAt,
      position: area ? area.position : item.position,
      velocity: item.velocity,
    };
  }
}
