import { InputError } from '../../base/errors.ts';
import { clamp, unit, zero } from '../../base/vector.ts';
import { type BodyDef, type BodyState, type Handle, LAYER, type PileState, type Placement } from '../bodies.ts';
import type { Cast, Command } from '../commands.ts';
import { FLAG, NONE, OP } from '../flags.ts';
import { idleControls, type KartControls, type KartDef, MAX_KARTS } from '../karts.ts';
import type { Blast, Body, Order } from '../records.ts';
import type { Report } from '../report.ts';
import { MAX_BLASTS, type WorldSettings } from '../settings.ts';
import type { World } from '../world.ts';
import { rotation, vector, within } from './checks.ts';
import { bodyRecord, kartBodyDef, kartRecord, pileRecord, Shapes } from './definitions.ts';
import { type Engine, noRequests, ROUND } from './engine.ts';
import { orderOf, type SlotCommand } from './orders.ts';
import { ReportQueue } from './report-queue.ts';
import { type Asked, ReportWriter } from './reports.ts';
import { generationOf, Slots, slotOf } from './slots.ts';
import { bodyStates, pileStates } from './states.ts';

const RAY = { kind: FLAG.SHAPE_SPHERE, core: zero(), rounding: 0, reach: 0, hull: 0 };
const nothingAsked = (tick: number): Asked => ({
  tick,
  sighted: [],
  blastIds: [],
  refusedBodies: 0,
  refusedQueries: 0,
});

/** The half of a world that is the same on both backends: slots, requests and the lag of reports. */
export class HostWorld implements World {
  tick = 0;
  profiling = false;
  readonly #slots: Slots;
  readonly #shapes = new Shapes();
  readonly #queue: ReportQueue;
  readonly #writer: ReportWriter;
  readonly #karts: Handle[] = [];
  readonly #controls: KartControls[] = [];
  /** The sticky body of each pile record. Kart k has pile k, so other piles are taken from the far end. */
  readonly #roots: (Handle | null)[];
  readonly #piles = new Map<Handle, number>();
  readonly #blasts: { blast: Blast; id: number }[] = [];
  #pileCount = 0;
  #requests = noRequests();
  #asked = nothingAsked(1);

  constructor(
    readonly backend: 'gpu' | 'cpu',
    readonly adapter: string,
    readonly settings: WorldSettings,
    readonly engine: Engine,
  ) {
    this.#slots = new Slots(settings.maxBodies);
    this.#roots = new Array(settings.maxPiles).fill(null);
    this.#queue = new ReportQueue(settings.lag);
    this.#writer = new ReportWriter(settings.track?.materials ?? [], (body) => this.#karts.indexOf(body));
  }

  get liveBodies(): number {
    return this.#slots.live;
  }

  get freeSlots(): number {
    return this.#slots.available;
  }

  get slotCount(): number {
    return this.#slots.count;
  }

  /** Karts that the engine holds: one that was added since the last step is not among them. */
  get kartCount(): number {
    return this.#karts.length - this.#requests.karts.size;
  }

  get gpuBytes(): number {
    return this.engine.gpuBytes;
  }

  get ready(): boolean {
    return this.#queue.ready;
  }

  spawn(def: BodyDef): Handle | null {
    const body = bodyRecord(def, this.#shapes, this.tick + 1);
    const commands: SlotCommand[] = [];
    if (def.spares) commands.push({ type: 'spare', body: 0, ...def.spares });
    if (def.placement && this.#canPlace(def.placement))
      commands.push({ type: 'place', body: 0, placement: def.placement });
    const orders = commands.map((command) => orderOf(command, 0, this.#checkKart));
    const handle = this.#admit(body, def.sticky ? this.#roots.lastIndexOf(null) : NONE);
    if (handle === null) this.#asked.refusedBodies++;
    else for (const order of orders) this.#order(handle, { ...order, slot: slotOf(handle) });
    return handle;
  }

  addKart(def: KartDef): number {
    const kart = this.#karts.length;
    const body = bodyRecord(kartBodyDef(def), this.#shapes, this.tick + 1);
    for (const figure of ['topSpeed', 'acceleration', 'turning'] as const) within(figure, def[figure] ?? 1, 0.01, 10);
    body.flags |= FLAG.FLAG_KART;
    const handle = kart < MAX_KARTS && this.#roots[kart] === null ? this.#admit(body, kart) : null;
    if (handle === null)
      throw new InputError(`no room for kart ${kart + 1}: at most ${MAX_KARTS}, within maxPiles and maxBodies`);
    this.#requests.karts.set(kart, kartRecord(def, body, slotOf(handle)));
    this.#karts.push(handle);
    this.#controls.push(idleControls());
    return kart;
  }

  remove(body: Handle): void {
    if (!this.isAlive(body)) return;
    if (this.#karts.includes(body)) throw new InputError('a kart cannot be removed; hold it instead');
    this.#order(body, orderOf({ type: 'remove', body }, slotOf(body), this.#checkKart));
    this.#slots.release(body);
  }

  isAlive(body: Handle): boolean {
    return this.#slots.holds(body);
  }

  kartBody(kart: number): Handle {
    return this.#karts[this.#checkKart(kart)];
  }

  setControls(kart: number, changes: Partial<KartControls>): void {
    const old = this.#controls[this.#checkKart(kart)];
    this.#controls[kart] = {
      steer: clamp(within('steer', changes.steer ?? old.steer), -1, 1),
      throttle: clamp(within('throttle', changes.throttle ?? old.throttle), 0, 1),
      brake: clamp(within('brake', changes.brake ?? old.brake), 0, 1),
      drift: changes.drift ?? old.drift,
      pace: within('pace', changes.pace ?? old.pace, 0, 10),
      scale: within('scale', changes.scale ?? old.scale, 0.1, 10),
      sticky: changes.sticky ?? old.sticky,
      magnet: within('magnet', changes.magnet ?? old.magnet, 0, 1000),
      held: changes.held ?? old.held,
    };
  }

  command(command: Command): void {
    if (command.type === 'blast') {
      const { at, id } = command;
      const [radius, speed] = [within('radius', command.radius, 0.01), within('speed', command.speed)];
      const place =
        typeof at === 'number' ? { center: zero(), slot: slotOf(at) } : { center: vector('at', at), slot: NONE };
      if (typeof at !== 'number' || this.#hasRecord(at)) this.#blasts.push({ blast: { ...place, radius, speed }, id });
      return;
    }
    if (command.type === 'place' && !this.#canPlace(command.placement)) return;
    const body = 'body' in command ? command.body : this.kartBody(command.kart);
    if (this.isAlive(body)) this.#order(body, orderOf(command, slotOf(body), this.#checkKart));
  }

  cast(cast: Cast): number {
    const shape = cast.shape ? this.#shapes.describe(cast.shape) : RAY;
    const probe = {
      ...shape,
      // Separating axes do not say where two sharp boxes touch. The least rounding sends the pair through GJK, which does.
      rounding: shape.kind === FLAG.SHAPE_BOX ? Math.max(shape.rounding, 1e-6) : shape.rounding,
      origin: vector('origin', cast.origin),
      direction: unit(vector('direction', cast.direction)),
      distance: within('distance', cast.distance, 0, 10_000),
      orientation: rotation(cast.orientation),
      mask: (cast.mask ?? ~LAYER.phantom) & LAYER.all,
      ignore: cast.ignore !== undefined && this.isAlive(cast.ignore) ? slotOf(cast.ignore) : NONE,
    };
    if (this.#requests.probes.length < this.settings.maxCasts) return this.#requests.probes.push(probe) - 1;
    this.#asked.refusedQueries++;
    return -1;
  }

  sight(body: Handle): void {
    if (!this.isAlive(body)) return;
    if (this.#asked.sighted.length < this.settings.maxSightings) this.#asked.sighted.push(body);
    else this.#asked.refusedQueries++;
  }

  whenReady(): Promise<void> {
    return this.#queue.whenReady();
  }

  finished(): Promise<Report | null> {
    return this.#queue.newest();
  }

  step(): Report | null {
    const due = this.#queue.take();
    const asked = this.#asked;
    const blasts = this.#blasts.splice(0, MAX_BLASTS);
    asked.blastIds = blasts.map(({ id }) => id);
    const output = this.engine.step({
      ...this.#requests,
      blasts: blasts.map(({ blast }) => blast),
      sightings: asked.sighted.map(slotOf),
      tick: ++this.tick,
      slotCount: this.#slots.count,
      pileCount: this.#pileCount,
      controls: this.#controls,
      hulls: this.#shapes.hulls,
      profiling: this.profiling,
    });
    this.#queue.push(output, (arrived) => this.#writer.write(asked, arrived));
    this.#requests = noRequests();
    this.#asked = nothingAsked(this.tick + 1);
    this.#slots.stepTaken();
    for (const [root, pile] of this.#piles) {
      if (this.isAlive(root)) continue;
      this.#roots[pile] = null;
      this.#piles.delete(root);
    }
    for (const event of due?.events ?? []) {
      if (event.type === 'hit' || event.type === 'clash' || event.type === 'lost') this.remove(event.body);
    }
    return due;
  }

  async readBodies(): Promise<BodyState[]> {
    return bodyStates(...(await this.#readRecords())).filter(({ handle }) => this.isAlive(handle));
  }

  async readPiles(): Promise<PileState[]> {
    return pileStates(...(await this.#readRecords()));
  }

  destroy(): void {
    this.engine.destroy();
  }

  /** Bodies spawned since the last step are shown as they were defined. */
  async #readRecords() {
    const spawned = [...this.#requests.bodies];
    const records = await Promise.all([
      this.engine.readBodies(this.#slots.count),
      this.engine.readPiles(this.#pileCount),
    ]);
    for (const [slot, body] of spawned) records[0][slot] = body;
    return records;
  }

  /** Whether the next step can read where a body is. One that was just removed is still there. */
  #hasRecord(body: Handle): boolean {
    return this.isAlive(body) || this.#slots.justReleased(body);
  }

  #canPlace(placement: Placement): boolean {
    return !('member' in placement) || this.#hasRecord(placement.member);
  }

  readonly #checkKart = (kart: number): number => {
    if (this.#karts[kart] === undefined) throw new InputError(`there is no kart ${kart}`);
    return kart;
  };

  /** `pile` is NONE for a body that needs no pile record, and negative when none is free. */
  #admit(body: Body, pile: number): Handle | null {
    const handle = pile < 0 ? null : this.#slots.take();
    if (handle === null) return null;
    body.identity |= generationOf(handle);
    body.pile = pile;
    this.#requests.bodies.set(slotOf(handle), body);
    if (pile !== NONE) {
      this.#roots[pile] = handle;
      this.#piles.set(handle, pile);
      this.#pileCount = Math.max(this.#pileCount, pile + 1);
      this.#requests.piles.set(pile, pileRecord(body, slotOf(handle)));
    }
    return handle;
  }

  #order(body: Handle, order: Order): void {
    const round = order.op === OP.OP_REMOVE ? ROUND.removals : ROUND.bodies;
    const orders = this.#requests.orders[this.#piles.has(body) ? ROUND.piles : round];
    const earlier = orders.get(order.slot);
    if (earlier) earlier.push(order);
    else orders.set(order.slot, [order]);
  }
}
