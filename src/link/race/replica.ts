import { addScaled, distance, type Vec3 } from '../../base/vector.ts';
import { type Item, type ItemKind, nothing } from '../../items/kind.ts';
import { DT } from '../../physics/settings.ts';
import type { Race } from '../../race/race.ts';
import { type ItemWord, LINKED_KINDS } from '../frame.ts';

/** Metres from its owner's at which a copy is put right. */
const TOLERANCE = 0.5;
/** Sightings of a copy that are kept, to compare with its owner's of the same step. */
const TRAIL = 90;
/** A frictionless hazard at this many m/s is cruising. */
const CRUISING = 30;
/** Seconds that a copy outlasts its owner's, whose end is on its way. */
const GRACE = 2;
const FOR_EVER = 1e5;

/** Each kind with a body, with no will of its own: its owner's machine steers it and ends it. */
const LIKENESSES = new Map<ItemKind, ItemKind>(
  LINKED_KINDS.map((kind) => [kind, { ...kind, use: nothing, tick: nothing, hitByPlayer: nothing, end: nothing }]),
);

type Timed = ItemWord & { tick: number };

/** This world's copy of another machine's item. One with no body runs by its kind's own rules. */
export class Replica {
  readonly kind: ItemKind;
  item: Item | null = null;
  /** It was spent here, and must not come back while that news travels. */
  spent = false;
  word: Timed;
  /** The step in which it was let go, and in which it was last put right. */
  freedAt = Infinity;
  #placedAt = 0;
  /** The oldest word that this world has not yet reached. */
  #unchecked: Timed | null = null;
  #trail: { tick: number; position: Vec3; velocity: Vec3 }[] = [];

  constructor(
    private readonly race: Race,
    word: ItemWord,
  ) {
    this.kind = LINKED_KINDS[word.kind];
    this.word = { ...word, tick: 0 };
  }

  hear(word: ItemWord, tick: number): void {
    const { items } = this.race;
    const { kind } = this;
    if (this.spent) return;
    if (word.target >= 0 && word.target !== this.word.target && this.item) items.cue('warn', this.item, word.target);
    // A first word has nothing to be compared with, so its warning sounds with the second.
    this.word = { ...word, tick: tick - word.age, target: this.item ? word.target : -1 };
    if (!kind.body) this.#use();
    else if (word.trailed) this.#trailBehind();
    else if (this.item?.phase === 'free') this.#unchecked ??= this.word;
    else this.#free();
  }

  /** Call after each step. */
  tick(): void {
    const { item, word } = this;
    const { items, racers } = this.race;
    if (item?.phase !== 'free') return;
    const area = items.areas.all.get(item);
    if (area && word.placed && distance(area.position, word.position) > 0) items.areas.place(item, word.position);
    if (item.body === null) return;
    const target = word.target >= 0 ? racers.at(word.target) : undefined;
    const range = target ? distance(item.position, target.state.position) : Infinity;
    if (target && range < (target.items.effects.warning?.distance ?? Infinity)) {
      target.items.effects.warning = { kind: this.kind, distance: range };
    }
    this.#check(item);
  }

  #use(): void {
    const { items } = this.race;
    if (this.item) return;
    this.item = items.spawn(this.kind, this.word.kart, {});
    if (!this.item) return;
    items.rest(this.kind);
    items.cue('use', this.item);
    this.kind.use(this.item, items.context, 0);
  }

  #trailBehind(): void {
    const { items } = this.race;
    const { kart } = this.word;
    if (this.item && this.item.phase !== 'gone') return;
    items.drop(kart);
    items.give(kart, LIKENESSES.get(this.kind) ?? this.kind);
    items.input(kart, { pressed: true, held: true, aim: 0 });
    items.rest(this.kind);
    this.item = items.karts[kart].trailing;
  }

  /** Also brings back a copy that touched something which its owner's did not. */
  #free(): void {
    const { items, tick } = this.race;
    const { kart, position } = this.word;
    if (this.item?.phase === 'trailed') items.input(kart, { pressed: false, held: false, aim: 0 });
    else this.item = items.spawn(LIKENESSES.get(this.kind) ?? this.kind, kart, { position });
    this.freedAt = Math.min(this.freedAt, tick);
    if (this.item) this.#place(this.item);
  }

  #check(item: Item): void {
    const { seenAt: tick, position, velocity } = item;
    if (tick >= this.#placedAt) this.#trail = [...this.#trail.slice(1 - TRAIL), { tick, position, velocity }];
    const word = this.#unchecked;
    if (!word || word.tick > tick) return;
    this.#unchecked = null;
    const then = this.#trail.findLast((seen) => seen.tick <= word.tick);
    const off = then && distance(addScaled(then.position, then.velocity, (word.tick - then.tick) * DT), word.position);
    if (off && off > TOLERANCE) this.#place(item);
  }

  #place(item: Item): void {
    const { world } = this.race;
    const { kart, tick, position, velocity, secondsLeft } = this.word;
    const { body } = item;
    if (body === null) return;
    const speed = Math.hypot(velocity[0], velocity[2]);
    // What falls may have landed by now, so it goes down no faster than a road does.
    const onward = [velocity[0], Math.max(velocity[1], -0.15 * speed), velocity[2]];
    const seconds = Math.max(Math.min((world.tick - tick) * DT, 0.5), 0);
    world.command({ type: 'teleport', body, position: addScaled(position, onward, seconds), velocity });
    world.command({ type: 'spare', body, kart, seconds: FOR_EVER });
    if (this.kind.body?.friction === 0 && speed > CRUISING) world.command({ type: 'cruise', body, speed });
    item.lifetime = item.age + secondsLeft + GRACE;
    [this.#placedAt, this.#trail, this.#unchecked] = [world.tick + 1, [], null];
  }
}
