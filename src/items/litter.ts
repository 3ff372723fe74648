import type { Random } from '../base/random.ts';
import { scale } from '../base/vector.ts';
import type { BodyDef, Handle, Placement, Shape } from '../physics/bodies.ts';
import type { WorldEvent } from '../physics/report.ts';
import { TICKS_PER_SECOND } from '../physics/settings.ts';
import type { World } from '../physics/world.ts';
import { packLook } from './looks.ts';
import { LOOSE_KINDS, type LooseName } from './loose-kinds.ts';

/** Seconds that a passing object has left after it is shed, if its time ran out in the pile. */
const AFTER_SHEDDING = 8;

/** Shares of a mixed drift. Boxes and hulls cost many times what a sphere does, so they are few. */
const MIX: readonly LooseName[] = Object.entries({
  ball: 77,
  scrap: 15,
  crate: 2,
  cone: 1,
  barrel: 1,
  thruster: 3,
  popper: 1,
}).flatMap(([name, share]) => Array<LooseName>(share).fill(name as LooseName));

export const mixedLoose = (random: Random): LooseName => random.pick(MIX);

export interface LooseOptions extends Partial<BodyDef> {
  /** Multiplies the size of a sphere or a box, and its mass by the cube. */
  size?: number;
  /** 0xRRGGBB. Default: one of its kind's. */
  tint?: number;
  /** Seconds after which it goes, unless it is in a pile. Default: it stays. */
  lifetime?: number;
}

function resized(shape: Shape, size: number): Shape {
  if (shape.kind === 'sphere') return { kind: 'sphere', radius: shape.radius * size };
  return shape.kind === 'box' ? { kind: 'box', halfExtents: scale(shape.halfExtents, size) } : shape;
}

/** A loose object's definition, for `World.spawn`. */
export function looseBody(name: LooseName, { size = 1, tint, lifetime: _, ...rest }: LooseOptions = {}): BodyDef {
  const { body, model, tints } = LOOSE_KINDS[name];
  const shape = resized(body.shape, size);
  const mass = (body.mass ?? 1) * (shape === body.shape ? 1 : size ** 3);
  return { ...body, shape, mass, look: packLook(model, tint ?? tints[0]), ...rest };
}

interface Piece {
  name: LooseName;
  /** The tick at which it goes, or `Infinity`. */
  until: number;
}

/** The loose objects of a world. A tick costs only what happened in it, however many there are. */
export class Litter {
  /** Poppers that are in a pile, each with that pile's kart, or -1. */
  readonly poppers = new Map<Handle, number>();
  readonly #pieces = new Map<Handle, Piece>();
  // Each piece is in one of these three, oldest first.
  readonly #passing = new Set<Handle>();
  readonly #lasting = new Set<Handle>();
  readonly #stuck = new Set<Handle>();
  readonly #due = new Map<number, Handle[]>();
  #passingCount = 0;

  constructor(
    private readonly world: World,
    private readonly random: Random,
    private readonly makeRoom: () => boolean,
  ) {}

  /** Those in piles included. */
  get count(): number {
    return this.#pieces.size;
  }

  /** Those with no lifetime. It falls when one is lost off the world or retired. */
  get lastingCount(): number {
    return this.#pieces.size - this.#passingCount;
  }

  /** In a full world it takes the place of older litter. Null when too many have done so in this tick. */
  add(name: LooseName, options: LooseOptions): Handle | null {
    if (!this.makeRoom()) return null;
    const body = this.world.spawn(looseBody(name, { tint: this.random.pick(LOOSE_KINDS[name].tints), ...options }));
    if (body === null) return null;
    const piece = { name, until: Number.POSITIVE_INFINITY };
    this.#pieces.set(body, piece);
    if (options.lifetime !== undefined) {
      this.#passingCount++;
      this.#schedule(body, piece, options.lifetime);
    }
    this.#freeSet(piece).add(body);
    return body;
  }

  remove(body: Handle): void {
    if (this.#forget(body)) this.world.remove(body);
  }

  /** Moves the lasting object that has lain longest. False if all are in piles. */
  recycle(placement: Placement): boolean {
    const [body] = this.#lasting;
    if (body === undefined) return false;
    this.#lasting.delete(body);
    this.#lasting.add(body);
    this.world.command({ type: 'place', body, placement });
    return true;
  }

  /** Removes the oldest object of one sort. False if there is none. */
  retire(sort: 'passing' | 'lasting' | 'stuck'): boolean {
    const [body] = { passing: this.#passing, lasting: this.#lasting, stuck: this.#stuck }[sort];
    if (body !== undefined) this.remove(body);
    return body !== undefined;
  }

  notice(event: Extract<WorldEvent, { type: 'stuck' | 'shed' | 'lost' }>): void {
    const { body } = event;
    const piece = this.#pieces.get(body);
    if (!piece) return;
    if (event.type === 'lost') {
      this.#forget(body);
    } else if (event.type === 'stuck') {
      this.#freeSet(piece).delete(body);
      this.#stuck.add(body);
      if (piece.name === 'popper') this.poppers.set(body, event.kart);
    } else {
      this.#stuck.delete(body);
      this.poppers.delete(body);
      this.#freeSet(piece).add(body);
      if (piece.until <= this.world.tick) this.#schedule(body, piece, AFTER_SHEDDING);
    }
  }

  /** Removes what has had its time. */
  tick(): void {
    for (const body of this.#due.get(this.world.tick) ?? []) {
      const expired = this.#passing.has(body) && this.#pieces.get(body)?.until === this.world.tick;
      if (expired) this.remove(body);
    }
    this.#due.delete(this.world.tick);
  }

  #freeSet(piece: Piece): Set<Handle> {
    return Number.isFinite(piece.until) ? this.#passing : this.#lasting;
  }

  #schedule(body: Handle, piece: Piece, seconds: number): void {
    piece.until = this.world.tick + Math.max(1, Math.round(seconds * TICKS_PER_SECOND));
    const due = this.#due.get(piece.until);
    if (due) due.push(body);
    else this.#due.set(piece.until, [body]);
  }

  #forget(body: Handle): boolean {
    const piece = this.#pieces.get(body);
    if (!piece) return false;
    if (Number.isFinite(piece.until)) this.#passingCount--;
    this.#freeSet(piece).delete(body);
    this.#stuck.delete(body);
    this.poppers.delete(body);
    return this.#pieces.delete(body);
  }
}
