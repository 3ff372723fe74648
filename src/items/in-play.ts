import { type Vec3, zero } from '../base/vector.ts';
import type { BodyDef, Handle } from '../physics/bodies.ts';
import type { Report } from '../physics/report.ts';
import type { World } from '../physics/world.ts';
import type { Item, ItemKind } from './kind.ts';
import { packLook } from './looks.ts';
import { LOOSE_KINDS } from './loose-kinds.ts';

/** Hazards whose place is read back in one tick. When there are more, they take turns. */
const SIGHTINGS_PER_TICK = 128;

export type Whereabouts = Pick<BodyDef, 'position' | 'velocity' | 'placement' | 'spares' | 'cruise'>;

/** The items in play, and the bodies that they have in the world. */
export class InPlay {
  /** Oldest first. */
  readonly all = new Set<Item>();
  /** Those with a body. */
  readonly hazards = new Map<Handle, Item>();
  readonly bodiless = new Set<Item>();
  readonly #counts = new Map<ItemKind, number>();
  #turns = this.hazards.keys();

  constructor(private readonly world: World) {}

  /** Null if the kind has a body and the world no slot for it. `near` stands in for its place until a report. */
  add(kind: ItemKind, owner: number, near: Vec3, where: Whereabouts): Item | null {
    let body = null;
    if (kind.body) {
      const look = packLook(kind.model ?? LOOSE_KINDS.ball.model);
      body = this.world.spawn({ ...kind.body, ...where, role: 'hazard', look });
      if (body === null) return null;
    }
    const item: Item = {
      kind,
      owner,
      body,
      state: kind.state?.(),
      phase: 'free',
      age: 0,
      lifetime: kind.lifetime,
      position: near,
      velocity: where.velocity ?? zero(),
      seenAt: 0,
    };
    this.all.add(item);
    this.#counts.set(kind, this.countOf(kind) + 1);
    if (body === null) this.bodiless.add(item);
    else this.hazards.set(body, item);
    return item;
  }

  remove(item: Item): void {
    this.all.delete(item);
    this.#counts.set(item.kind, this.countOf(item.kind) - 1);
    this.bodiless.delete(item);
    if (item.body === null) return;
    this.hazards.delete(item.body);
    if (this.world.isAlive(item.body)) this.world.remove(item.body);
  }

  countOf(kind: ItemKind): number {
    return this.#counts.get(kind) ?? 0;
  }

  see({ sightings, tick }: Report): void {
    for (const { body, position, velocity } of sightings) {
      const item = this.hazards.get(body);
      if (!item) continue;
      item.position = position;
      item.velocity = velocity;
      item.seenAt = tick;
    }
  }

  /** Asks where the next few hazards are. */
  look(): void {
    const budget = Math.min(SIGHTINGS_PER_TICK, this.world.settings.maxSightings, this.hazards.size);
    for (let asked = 0; asked < budget; ) {
      const turn = this.#turns.next();
      if (turn.done) {
        this.#turns = this.hazards.keys();
      } else {
        this.world.sight(turn.value);
        asked++;
      }
    }
  }
}
