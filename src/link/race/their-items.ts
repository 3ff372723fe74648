import { addScaled, distance, length, type Vec3, zero } from '../../base/vector.ts';
import type { Ending, Item, ItemKind } from '../../items/kind.ts';
import { KART } from '../../karts/karts.ts';
import { DT } from '../../physics/settings.ts';
import type { Race } from '../../race/race.ts';
import { type ItemWord, LINKED_KINDS } from '../frame.ts';
import type { EventOf } from '../messages.ts';
import { victimOf } from './own-items.ts';
import { Replica } from './replica.ts';

/** The most items that one kart may have in this world: a rain of bananas and more, and a few with no body. */
const MOST = { hazards: 160, others: 8 };
/** Metres beyond a kart and its pile within which its machine believes a thrower's hit. */
const BENEFIT = 1.8;
/** A hazard that lay here for so many ticks, at less than this speed, could be dodged: only a touch here counts. */
const DODGED = { ticks: 30, speed: 5 };

/** The other machines' items. A hit counts only where its victim's machine confirms it. */
export class TheirItems {
  /** By kart, and then by id. */
  readonly #replicas: Map<number, Replica>[];

  constructor(private readonly race: Race) {
    this.#replicas = race.racers.map(() => new Map());
  }

  hear(word: ItemWord, tick: number): void {
    const replicas = this.#replicas[word.kart];
    if (!replicas.has(word.id)) {
      const bodiless = [...replicas.values()].filter(({ kind }) => !kind.body).length;
      if (replicas.size >= MOST.hazards || (!LINKED_KINDS[word.kind].body && bodiless >= MOST.others)) return;
      replicas.set(word.id, new Replica(this.race, word));
    }
    replicas.get(word.id)?.hear(word, tick);
  }

  tick(): void {
    for (const replicas of this.#replicas) for (const replica of replicas.values()) replica.tick();
  }

  /** A copy has left play here. Returns what its owner must be told, if it was spent for good. */
  ended(item: Item, why: Ending): Omit<EventOf<'spent'>, 'kart'> | null {
    if (item.body === null || item.owner < 0) return null;
    const replica = [...this.#replicas[item.owner].values()].find((other) => other.item === item);
    const victim = victimOf(this.race, item);
    const ours = victim !== null && !this.race.racers[victim].remote;
    if (!replica || (!ours && why !== 'clash')) return null;
    replica.spent = true;
    this.#playOut(replica.kind, item.owner, item.position, why, victim);
    return { type: 'spent', owner: item.owner, id: replica.word.id };
  }

  gone(event: EventOf<'gone'>): void {
    const { kart, id, why, point, victim } = event;
    const replica = this.#replicas[kart].get(id);
    const kind = replica?.kind ?? LINKED_KINDS[event.kind];
    this.#replicas[kart].delete(id);
    if (replica?.item) this.race.items.end(replica.item, why);
    if (kind.body && !replica?.spent)
      this.#playOut(kind, kart, point, why, this.#confirms(event, replica) ? victim : null);
  }

  /** A kart has changed hands, and what its old machine threw goes with that machine. */
  retire(kart: number): void {
    const replicas = [...this.#replicas[kart].values()];
    this.#replicas[kart].clear();
    for (const { item } of replicas) if (item) this.race.items.end(item, 'retired');
  }

  #confirms({ victim, point, tick }: EventOf<'gone'>, replica?: Replica): boolean {
    const { racers, report } = this.race;
    const racer = victim === null ? undefined : racers.at(victim);
    if (!racer || racer.remote || racer.knockedOut || !report) return false;
    if (replica && tick - replica.freedAt > DODGED.ticks && length(replica.word.velocity) < DODGED.speed) return false;
    const { position, velocity, scale, pileRadius } = racer.state;
    const then = addScaled(position, velocity, (tick - report.tick) * DT);
    return distance(then, point) < Math.max(KART.halfExtents[2] * scale, pileRadius) + BENEFIT;
  }

  /** What the kind itself does as it hits and ends, such as a bomb's blast. */
  #playOut(kind: ItemKind, owner: number, position: Vec3, why: Ending, victim: number | null): void {
    const { context } = this.race.items;
    const times = { age: 0, lifetime: kind.lifetime, seenAt: 0 };
    const item: Item = {
      kind,
      owner,
      body: null,
      state: kind.state?.(),
      phase: 'gone',
      position,
      velocity: zero(),
      ...times,
    };
    if (victim !== null) kind.hitByPlayer(item, context, victim);
    kind.end?.(item, context, why);
  }
}
