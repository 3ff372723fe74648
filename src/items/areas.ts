import { addScaled, distance, type Quat, type Vec3 } from '../base/vector.ts';
import { KART } from '../karts/karts.ts';
import type { Handle } from '../physics/bodies.ts';
import { DT } from '../physics/settings.ts';
import type { ItemCore } from './core.ts';
import type { AreaKind, Item } from './kind.ts';
import { packLook } from './looks.ts';
import { payBounty } from './penalties.ts';

/** A stretch of ground on which an item works, for as long as the item lasts. */
export interface Area {
  readonly kind: AreaKind;
  position: Vec3;
  /** What shows it, if its kind has a model. */
  readonly body: Handle | null;
  /** By kart, the tick until which the effect clings to it. */
  readonly caught: Map<number, number>;
}

/** The lasting areas of a world. They stun nobody, and spare their owner and any kart that a hit would not hurt. */
export class Areas {
  readonly all = new Map<Item, Area>();

  constructor(private readonly items: ItemCore) {}

  place(item: Item, position: Vec3, orientation?: Quat): void {
    const { area: kind, name } = item.kind;
    if (!kind) throw new Error(`The kind "${name}" has no area`);
    const area = this.all.get(item);
    if (!area) {
      this.all.set(item, { kind, position, body: this.#show(kind, position, orientation), caught: new Map() });
      return;
    }
    area.position = position;
    if (area.body !== null) this.items.world.command({ type: 'teleport', body: area.body, position, orientation });
  }

  close(item: Item): void {
    const body = this.all.get(item)?.body ?? null;
    if (body !== null) this.items.world.remove(body);
    this.all.delete(item);
  }

  /** Call after the items' own ticks, which say who is immune or shielded. */
  tick(): void {
    const { karts, world } = this.items;
    for (const [item, area] of this.all) {
      karts.forEach(({ effects, protection }, kart) => {
        if (kart === item.owner || protection > 0 || effects.immune || effects.shield) return;
        if (this.#isIn(area, kart)) this.#catch(item, area, kart);
        if ((area.caught.get(kart) ?? -1) >= world.tick) area.kind.affect(effects);
      });
    }
  }

  /** By now, which is a report's lag after the kart was seen. */
  #isIn({ kind, position }: Area, kart: number): boolean {
    const { host, world } = this.items;
    const state = host.kartState(kart);
    const now = addScaled(state.position, state.velocity, world.settings.lag * DT);
    return distance(now, position) < kind.radius + KART.radius;
  }

  #catch({ kind, owner }: Item, area: Area, kart: number): void {
    const { cues, host, world } = this.items;
    if (!area.caught.has(kart)) {
      cues.push({ type: 'slip', kart, kind, by: owner, point: host.kartState(kart).position });
      payBounty(this.items, owner, kart, area.kind.lingers);
    }
    area.caught.set(kart, world.tick + Math.round(area.kind.lingers / DT));
  }

  #show({ model, radius }: AreaKind, position: Vec3, orientation?: Quat): Handle | null {
    if (!model) return null;
    const shape = { kind: 'sphere', radius } as const;
    return this.items.world.spawn({ shape, position, orientation, role: 'phantom', mask: 0, look: packLook(model) });
  }
}
