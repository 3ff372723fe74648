import { Random } from '../base/random.ts';
import { add, axisAngle, type Vec3 } from '../base/vector.ts';
import { LOOSE_KINDS, type LooseName, type LooseOptions } from '../items/litter/kinds.ts';
import { mixedLoose } from '../items/litter/mix.ts';
import type { Report } from '../karts/report.ts';
import type { Handle } from '../physics/bodies.ts';
import type { Chute, Prop } from '../track/track.ts';
import type { RaceContext } from './context.ts';

/** The most that props and the chutes' balls may take of the loose objects. The rest lie in drifts. */
const PROP_SHARE = 0.25;
const CHUTE_SHARE = 0.3;
/** Balls for each chute: with these, a ball rolls for about twenty seconds before it is poured again. */
const BALLS_PER_CHUTE = 100;
/** Other balls soon come to rest. These must roll down a hill. */
export const CHUTE_BALL = { rollingResistance: 0.04, drag: 0.08 };
/** In ticks: a chute pours a ball `every` so often, for `pouring` out of each `period`, `stagger` after the last. */
const POUR = { every: 8, pouring: 200, period: 300, stagger: 77 };
/** Metres a second of scatter, so that a stream fans out. */
const SPRAY = 1.2;
/** Objects added or removed in one tick when the count changes, and the metres from which new ones drop. */
const CHANGE_PER_TICK = 256;
const DROP_HEIGHT = 3;
/** Up to this many missing objects are taken to have fallen off the world. */
const STRAYS = 8;
/** Metres from the road to the middle of an item box. */
const BOX_HEIGHT = 1.1;

/** What lies on the track: item boxes, props, drifts of loose objects, and the balls that pour from chutes. */
export class Field {
  /** The loose objects that it made, but for those found dead since. */
  readonly bodies = new Set<Handle>();
  /** Those that are in a pile. */
  readonly stuck = new Set<Handle>();
  readonly #race: RaceContext;
  readonly #random: Random;
  /** Longest since pouring first. */
  readonly #chuteBalls = new Set<Handle>();
  #count: number;
  #points: Vec3[];

  constructor(race: RaceContext, random: Random) {
    const { track, items: count, mode } = race.setup;
    this.#race = race;
    this.#random = random;
    this.#count = count;
    if (mode !== 'trial') for (const at of track.boxRows.flat()) race.items.boxes.add(add(at, [0, BOX_HEIGHT, 0]));
    const props = track.props.slice(0, Math.floor(count * PROP_SHARE));
    for (const prop of props) this.#stand(prop);
    this.#points = this.#litter(count - props.length);
    for (const point of this.#points) this.#lay(point, 0);
  }

  setCount(count: number): void {
    this.#count = Math.max(0, Math.min(Math.floor(count) || 0, this.#race.setup.maxItems));
    if (this.#count > this.#points.length) this.#points = this.#litter(this.#count);
  }

  tick(report: Report | null): void {
    const { world, items, setup } = this.#race;
    for (const event of report?.events ?? []) {
      if (event.type === 'stuck' && this.bodies.has(event.body)) this.stuck.add(event.body);
      if (event.type === 'shed') this.stuck.delete(event.body);
      if (event.type === 'lost') this.forget(event.body);
    }
    setup.track.chutes.forEach((chute, index) => {
      const beat = world.tick + index * POUR.stagger;
      if (beat % POUR.period < POUR.pouring && beat % POUR.every === 0) this.#pour(chute);
    });
    const missing = this.#count - items.litter.lastingCount;
    for (let i = 0; i < Math.min(missing, CHANGE_PER_TICK, world.freeSlots); i++) {
      // Strays go back anywhere; a larger field fills its further points in order.
      const next = missing > STRAYS ? items.litter.lastingCount : this.#random.below(this.#points.length);
      this.#lay(this.#points[next % this.#points.length], DROP_HEIGHT);
    }
    if (missing < 0) this.#thin(Math.min(-missing, CHANGE_PER_TICK));
  }

  forget(body: Handle): void {
    this.bodies.delete(body);
    this.stuck.delete(body);
    this.#chuteBalls.delete(body);
  }

  #litter(count: number): Vec3[] {
    const { track, seed } = this.#race.setup;
    return track.litter(count, new Random(seed));
  }

  #add(name: LooseName, ground: Vec3, lift: number, heading: number, options: LooseOptions = {}): Handle | null {
    const position = add(ground, [0, LOOSE_KINDS[name].height + lift, 0]);
    const body = this.#race.items.litter.add(name, {
      ...options,
      position,
      orientation: axisAngle([0, 1, 0], heading),
    });
    if (body !== null) this.bodies.add(body);
    return body;
  }

  #stand({ kind, position, heading, tier }: Prop): void {
    this.#add(kind, position, 2 * tier * LOOSE_KINDS[kind].height, heading);
  }

  #lay(point: Vec3, lift: number): void {
    const name = mixedLoose(this.#random);
    const heading = this.#random.between(0, 2 * Math.PI);
    const wanted = Math.min(this.#race.setup.track.chutes.length * BALLS_PER_CHUTE, this.#count * CHUTE_SHARE);
    // They are drawn from all the drifts alike, so that none of those empties.
    const chosen =
      name === 'ball' && this.#chuteBalls.size < wanted && this.#random.next() < (2 * wanted) / this.#count;
    const body = this.#add(name, point, lift, heading, chosen ? CHUTE_BALL : {});
    if (body !== null && chosen) this.#chuteBalls.add(body);
  }

  #pour({ position, velocity }: Chute): void {
    const { world } = this.#race;
    const [body] = this.#chuteBalls;
    if (body === undefined) return;
    this.#chuteBalls.delete(body);
    if (!world.isAlive(body)) return;
    this.#chuteBalls.add(body);
    if (this.stuck.has(body)) return;
    const spray = velocity.map(() => this.#random.between(-SPRAY, SPRAY));
    world.command({ type: 'teleport', body, position, velocity: add(velocity, spray) });
  }

  #thin(count: number): void {
    let left = count;
    for (const body of this.bodies) {
      if (left-- === 0) return;
      this.#race.items.litter.remove(body);
      this.forget(body);
    }
  }
}
