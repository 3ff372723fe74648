import { Random } from '../base/random.ts';
import { zero } from '../base/vector.ts';
import type { Report, WorldEvent } from '../karts/report.ts';
import type { World } from '../karts/world.ts';
import type { Handle } from '../physics/bodies.ts';
import { DT, MAX_MEMBERS } from '../physics/settings.ts';
import { Areas } from './areas.ts';
import { Blasts } from './blasts.ts';
import { type Box, Boxes } from './boxes.ts';
import { dropTrailed, workButton } from './button.ts';
import type { ItemCore } from './core.ts';
import type { ItemCueType } from './cue-type.ts';
import type { ItemCue } from './cues.ts';
import { Draws } from './draws.ts';
import { keepReserve, makeRoom } from './headroom.ts';
import type { ItemHost, ItemInput } from './host.ts';
import { InPlay } from './in-play.ts';
import { type KartItems, noEffects, noItems } from './kart-items.ts';
import type { Ending, Item, ItemContext, ItemKind, Penalty, Whereabouts } from './kind.ts';
import { Litter } from './litter/litter.ts';
import { firePoppers } from './litter/poppers.ts';
import { hurt } from './penalties.ts';
import { ITEM_KINDS } from './registry.ts';

/** Body slots to allow beyond karts, boxes and lasting loose objects: an avalanche, a rain, hazards and a reserve. */
export const ITEM_HEADROOM = 768;
/** Seconds that the HUD's roulette turns. */
const ROULETTE = 0.9;
const FLATTENED_PACE = 0.65;
/** Metres a second at which spilled members fly outward. */
const SPILL_SPEED = 6;

export interface ItemOptions {
  seed: number;
  /** For each kart, its player's seat (0 to 3), or -1 for a rival. */
  seats: readonly number[];
  /** Every kart gathers a pile all the time. */
  sticky?: boolean;
  /** Otherwise, a kart gathers one up to so many members. Default 0. */
  pileLimit?: number;
  /** What the boxes give. Default: every kind. */
  kinds?: readonly ItemKind[];
}

/**
 * The items and loose objects of one world. Between one step and the next, call `update` with the report that was
 * handed out, then `input` for each kart. This sets the `scale`, `sticky` and `magnet` controls of the karts.
 */
export class Items implements ItemCore {
  readonly karts: readonly KartItems[];
  /** What happened since `update` last began. A reader may take them out. */
  cues: ItemCue[] = [];
  /** Told of each item as it leaves play. */
  onEnd?: (item: Item, why: Ending) => void;
  readonly context: ItemContext;
  readonly litter: Litter;
  readonly boxes: Boxes;
  readonly areas = new Areas(this);
  readonly #blasts = new Blasts(this);
  readonly #inPlay: InPlay;
  readonly #draws: Draws;
  readonly #pileLimit: number;

  constructor(
    readonly world: World,
    readonly host: ItemHost,
    { seed, seats, sticky = false, pileLimit = 0, kinds = ITEM_KINDS }: ItemOptions,
  ) {
    const random = new Random(seed);
    this.karts = seats.map(noItems);
    this.litter = new Litter(world, random.fork(), () => makeRoom(this, false));
    this.boxes = new Boxes(world, seats);
    this.#inPlay = new InPlay(world);
    this.#draws = new Draws(kinds, random.fork());
    this.#pileLimit = sticky ? Number.POSITIVE_INFINITY : pileLimit;
    this.context = {
      host,
      world,
      karts: this.karts,
      random,
      sticky,
      litter: this.litter,
      blasts: this.#blasts,
      areas: this.areas,
      hurt: (kart, cause, penalty) => this.hurt(kart, cause, penalty),
      spawn: (kind, owner, where) => (host.isRemote?.(owner) ? null : this.spawn(kind, owner, where)),
      end: (item, why) => this.end(item, why),
      cue: (type, item, kart) => this.cue(type, item, kart),
    };
  }

  /** Oldest first. */
  get inPlay(): ReadonlySet<Item> {
    return this.#inPlay.all;
  }

  /** Every item with a body, trailed ones included, by that body. */
  get hazards(): ReadonlyMap<Handle, Item> {
    return this.#inPlay.hazards;
  }

  /** Hazards and loose objects. */
  get liveItems(): number {
    return this.hazards.size + this.litter.count;
  }

  /** Items that karts have used. */
  get used(): number {
    return this.karts.reduce((sum, kart) => sum + kart.used, 0);
  }

  /** How many of a kind are in play. */
  countOf(kind: ItemKind): number {
    return this.#inPlay.countOf(kind);
  }

  update(report: Report | null): void {
    this.cues = [];
    for (const kart of this.karts) {
      kart.roulette = Math.max(0, kart.roulette - DT);
      kart.protection = Math.max(0, kart.protection - DT);
      kart.flattened = Math.max(0, kart.flattened - DT);
      kart.effects = noEffects();
    }
    if (report) this.#inPlay.see(report);
    // Effects come before hits, so that a shield raised in the last tick is up.
    this.#inPlay.tick((item, seconds) => this.#tickItem(item, seconds));
    this.areas.tick();
    if (report) this.#readReport(report);
    this.boxes.tick((kart, box) => this.#pickUp(kart, box));
    this.litter.tick();
    keepReserve(this);
    firePoppers(this.context, this.litter.poppers);
    this.#inPlay.look();
    this.karts.forEach(({ effects, flattened }, kart) => {
      if (flattened > 0) effects.pace *= FLATTENED_PACE;
      const { scale, magnet, sticky } = effects;
      const hasRoom = this.host.kartState(kart).pileCount < this.#pileLimit;
      this.world.setControls(kart, { scale, magnet, sticky: sticky || hasRoom });
    });
  }

  input(kart: number, input: ItemInput): void {
    workButton(this, kart, input);
  }

  give(kart: number, kind: ItemKind): void {
    this.karts[kart].inventory = kind;
  }

  /** Starts a kind's cooldown, as a draw does. */
  rest(kind: ItemKind): void {
    this.#draws.rest(kind, this.world.tick * DT);
  }

  /** The trailed item falls where it is, as when a pad is unplugged or a rescue begins. */
  drop(kart: number): void {
    dropTrailed(this, kart);
  }

  /** Takes a kart out of the game: it loses its items, those at work on it, and its pile. */
  dismiss(kart: number): void {
    this.drop(kart);
    this.karts[kart].inventory = null;
    for (const item of this.#inPlay.bodiless) if (item.owner === kart) this.end(item, 'retired');
    const body = this.world.kartBody(kart);
    this.world.command({ type: 'shed', body, count: MAX_MEMBERS, scatter: SPILL_SPEED, velocity: [0, 3, 0] });
  }

  protect(kart: number, seconds: number): void {
    this.karts[kart].protection = Math.max(this.karts[kart].protection, seconds);
  }

  hurt(kart: number, cause: Item, penalty: Penalty): boolean {
    return hurt(this, kart, cause, penalty);
  }

  /** Scatters a fraction of a kart's pile, for others to take. */
  spill(kart: number, fraction: number): void {
    const count = Math.ceil(this.host.kartState(kart).pileCount * fraction);
    if (count === 0) return;
    const body = this.world.kartBody(kart);
    this.world.command({ type: 'shed', body, count, scatter: SPILL_SPEED, velocity: [0, 3, 0] });
  }

  /** Puts an item in play without using it. Null when the world has no room, which for a press is never. */
  spawn(kind: ItemKind, owner: number, where: Whereabouts, forPress = false): Item | null {
    if (kind.body && !makeRoom(this, forPress)) return null;
    const above = where.placement && 'above' in where.placement ? where.placement.above : undefined;
    const near = where.position ?? above ?? (owner < 0 ? zero() : this.host.kartState(owner).position);
    return this.#inPlay.add(kind, owner, near, where);
  }

  end(item: Item, why: Ending = 'expired'): void {
    if (item.phase === 'gone') return;
    if (item.phase === 'trailed') this.karts[item.owner].trailing = null;
    item.phase = 'gone';
    this.onEnd?.(item, why);
    item.kind.end?.(item, this.context, why);
    this.areas.close(item);
    this.#inPlay.remove(item);
    if (why === 'expired' && item.body !== null) this.cue('expire', item);
  }

  cue(type: ItemCueType, { kind, owner, position }: Item, kart = owner): void {
    this.cues.push({ type, kart, kind, point: position });
  }

  #tickItem(item: Item, seconds: number): void {
    if (item.phase !== 'free') return;
    if (item.body === null && item.owner >= 0) item.position = this.host.kartState(item.owner).position;
    item.age += seconds;
    if (item.age > item.lifetime) this.end(item);
    else item.kind.tick(item, this.context);
  }

  #readReport({ events, karts }: Report): void {
    for (const event of events) this.#notice(event);
    for (const item of this.#inPlay.bodiless) {
      for (const other of karts[item.owner]?.touching ?? []) item.kind.hitByPlayer(item, this.context, other);
    }
  }

  #notice(event: WorldEvent): void {
    if (event.type === 'enter' || event.type === 'leave') this.boxes.notice(event);
    if (event.type === 'stuck' || event.type === 'shed' || event.type === 'lost') this.litter.notice(event);
    if (event.type === 'blast') this.#blasts.notice(event);
    if (event.type !== 'hit' && event.type !== 'clash' && event.type !== 'lost') return;
    const item = this.hazards.get(event.body);
    if (!item) return;
    item.position = event.point;
    if (event.type === 'clash') this.cue('clash', item);
    if (event.type === 'hit') item.kind.hitByPlayer(item, this.context, event.kart);
    this.end(item, event.type);
  }

  #pickUp(kart: number, box: Box): boolean {
    const held = this.karts[kart];
    if (held.inventory || this.host.isRemote?.(kart)) return false;
    held.inventory = this.#draws.draw(this.host.behind(kart), this.world.tick * DT);
    held.roulette = ROULETTE;
    this.cues.push({ type: 'pickup', kart, kind: held.inventory, point: box.position });
    return true;
  }
}
