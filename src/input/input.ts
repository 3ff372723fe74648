import { type ControllerId, type InputFrame, MAX_CONTROLLERS, MAX_PADS, type Takings } from './actions.ts';
import {
  type Bindings,
  CONTROLS,
  defaultBindings,
  type Layout,
  type Source,
  savedLayout,
  sourcesOf,
} from './bindings.ts';
import { CoinSwitch } from './coin-switch.ts';
import { Controller, type Levels, restingLevels } from './controller.ts';
import type { Devices, KeyReading, Rumble } from './devices.ts';
import { keyLayouts } from './key-layouts.ts';
import { Pad } from './pad.ts';
import { builtInLayout, type LayoutOrigin } from './pad-layouts.ts';
import { Seating } from './seating.ts';
import { padLevel, sameSource, sourceName } from './sources.ts';

/** A button or key that went down, whatever it is bound to. `pad` is null for a key. */
export interface Press {
  pad: Pad | null;
  source: Source;
}

/** A controller with what drives it. */
interface Station {
  controller: Controller;
  layout: Layout;
  origin: LayoutOrigin;
  coin: CoinSwitch;
  service: CoinSwitch;
}

/** The most raw presses kept between two ticks. */
const MAX_PRESSES = 64;

/** Pads and keys in, each controller's actions out. */
export class Input {
  /** The keys that are down. */
  readonly keys = new Set<string>();
  /** The raw presses that the last `sample` covered, for the binding and test screens. */
  presses: readonly Press[] = [];
  /** Told of each change of bindings, so that they can be saved. */
  onRebind: (bindings: Bindings) => void = () => {};
  readonly #devices: Devices;
  readonly #slots = new Map<number, Pad>();
  readonly #stations: Station[];
  /** The ids of the pads that have had their chance to ask for binding. */
  readonly #offered = new Set<string>();
  #seating = new Seating();
  #bindings = defaultBindings();
  #boundKeys = new Set<string>();
  #pending = { coins: 0, serviceCredits: 0, operator: false, presses: [] as Press[] };

  constructor(devices: Devices, bindings = defaultBindings()) {
    this.#devices = devices;
    this.#stations = Array.from({ length: MAX_CONTROLLERS }, () => ({
      controller: new Controller(),
      layout: {},
      origin: 'standard',
      coin: new CoinSwitch(),
      service: new CoinSwitch(),
    }));
    this.bindings = bindings;
  }

  get bindings(): Bindings {
    return this.#bindings;
  }

  /** Applies them at once, seating the pads afresh if the saved seats differ. */
  set bindings(bindings: Bindings) {
    if (bindings.seats !== this.#bindings.seats) this.#seating = new Seating();
    this.#bindings = bindings;
    const layouts = keyLayouts(bindings);
    for (const [seat, layout] of layouts.entries()) this.#stations[MAX_PADS + seat].layout = layout;
    this.#boundKeys = new Set(layouts.flatMap(sourcesOf).map((source) => (source.type === 'key' ? source.code : '')));
    for (const [seat, pad] of this.#seating.pads.entries())
      if (pad && !this.#deservesSeat(pad)) this.#seating.leave(seat);
    this.#seating.admit(this.#waitingPads(), this.pads, bindings.seats);
    for (const [id, { controller, layout }] of this.#stations.entries()) {
      this.#release(id);
      if (id < MAX_PADS) this.#fit(id);
      else controller.connected &&= Boolean(layout.item?.length);
      controller.adopt(this.#levels(id));
      this.#read(id, this.#devices.now(), true);
    }
    this.onRebind(bindings);
  }

  /** Whether the keyboard is the encoder behind a cabinet's panel. */
  get panel(): boolean {
    return this.#bindings.keyboard === 'mame' || this.#bindings.keys.length > 0;
  }

  /** Every device that is plugged in, in slot order, whether or not it is a pad. */
  get pads(): Pad[] {
    return [...this.#slots.values()].sort((a, b) => a.slot - b.slot);
  }

  padOf(id: ControllerId): Pad | null {
    return this.#seating.pads[id] ?? null;
  }

  controllerOf(pad: Pad): ControllerId | null {
    return this.#seating.seatOf(pad);
  }

  /** How a controller is wired and what it reads now, for the input test. */
  inspect(id: ControllerId): { layout: Layout; origin: LayoutOrigin; levels: Levels } {
    const { layout, origin, controller } = this.#stations[id];
    return { layout, origin, levels: controller.levels };
  }

  /** One line for each fault that an operator should see to. */
  problems(): string[] {
    return this.#stations.flatMap((station, id) =>
      (['coin', 'service'] as const)
        .filter((name) => station[name].stuck)
        .map(
          (name) => `The ${name} switch of ${controllerName(id)} is stuck closed. It counts again once it is freed.`,
        ),
    );
  }

  /** Reads the pads. Call it every few milliseconds, so that short presses and coin pulses are not missed. */
  poll(): void {
    const readings = this.#devices.pads();
    for (const [slot, pad] of this.#slots) {
      const reading = readings[slot];
      if (!reading || reading.connected === false || !pad.matches(reading)) this.#unplug(pad);
    }
    const found: Pad[] = [];
    for (const [slot, reading] of Array.from(readings).entries()) {
      if (!reading || reading.connected === false) continue;
      let pad = this.#slots.get(slot);
      if (!pad) {
        pad = new Pad(slot, reading, (from, index) => this.#note(from, { type: 'button', index }));
        this.#slots.set(slot, pad);
        found.push(pad);
      }
      pad.update(reading);
    }
    const waiting = this.#waitingPads();
    if (waiting.length > 0) this.#seating.admit(waiting, this.pads, this.#bindings.seats);
    const now = this.#devices.now();
    for (const [id, pad] of this.#seating.pads.entries()) {
      if (pad && waiting.includes(pad)) this.#fit(id);
      if (pad) this.#read(id, now, found.length > 0);
    }
  }

  keyDown(event: KeyReading): void {
    this.#guard(event);
    if (this.keys.has(event.code)) return;
    this.keys.add(event.code);
    if (!event.repeat) this.#note(null, { type: 'key', code: event.code });
    this.#readKeys(event.timeStamp, event.repeat);
  }

  keyUp(event: KeyReading): void {
    this.#guard(event);
    if (this.keys.delete(event.code)) this.#readKeys(event.timeStamp);
  }

  /** The window lost focus, so the releases of the keys that are down will never come. */
  blur(): void {
    this.keys.clear();
    for (let id = MAX_PADS; id < MAX_CONTROLLERS; id++) this.#release(id);
  }

  /** Call once a tick. */
  sample(): InputFrame {
    this.poll();
    const now = this.#devices.now();
    // A key that stays down sends no more news, so only the passing of time shows that it is stuck.
    if (this.keys.size > 0 || this.problems().length > 0) this.#readKeys(now);
    const { presses, ...switches } = this.#pending;
    this.#pending = { coins: 0, serviceCredits: 0, operator: false, presses: [] };
    this.presses = presses;
    const controllers = this.#stations.map(({ controller }) => controller.take(now));
    return {
      ...switches,
      controllers,
      connected: controllers.flatMap(({ connected }, id) => (connected ? [id] : [])),
      operatorHold: Math.max(...this.#stations.map(({ controller }) => controller.takeOperatorHold(now))),
      unrecognised: this.#takeOffer(presses),
    };
  }

  /** For when no ticks run: the pulses alone. Every press still waits for the next `sample`. */
  takeCoins(): Takings {
    const { coins, serviceCredits } = this.#pending;
    this.#pending = { ...this.#pending, coins: 0, serviceCredits: 0 };
    return { coins, serviceCredits };
  }

  rumble(id: ControllerId, rumble: Rumble): void {
    this.padOf(id)?.rumble(rumble, this.#devices.now());
  }

  /** The pads that should have a seat and have none. */
  #waitingPads(): Pad[] {
    return this.pads.filter((pad) => this.controllerOf(pad) === null && this.#deservesSeat(pad));
  }

  /** A UPS or a mouse can take a slot, and pedals may belong to a wheel. None of them is a player. */
  #deservesSeat(pad: Pad): boolean {
    const { pads, seats } = this.#bindings;
    if (pads.some(({ id }) => id === pad.id)) return true;
    if (pads.some(({ layout }) => sourcesOf(layout).some((s) => s.type !== 'key' && s.pad === pad.id))) return false;
    if (pad.buttons.length === 0 || (pad.axes.length === 0 && !(pad.standard && pad.buttons.length > 15))) return false;
    return pad.touched || seats.some(({ id }) => id === pad.id) || builtInLayout(pad).origin !== 'guessed';
  }

  /** Gives a pad's station the layout of whatever sits there. */
  #fit(id: ControllerId): void {
    const pad = this.padOf(id);
    const saved = pad && savedLayout(this.#bindings, pad.id, id);
    const station = this.#stations[id];
    station.controller.connected = pad !== null;
    if (saved) Object.assign(station, { origin: 'saved', layout: saved });
    else Object.assign(station, pad ? builtInLayout(pad) : { layout: {} });
  }

  #unplug(pad: Pad): void {
    this.#slots.delete(pad.slot);
    const id = this.controllerOf(pad);
    if (id === null) return;
    this.#release(id);
    this.#seating.leave(id);
    this.#fit(id);
  }

  #release(id: ControllerId): void {
    const { controller, coin, service } = this.#stations[id];
    controller.cancel();
    for (const line of [coin, service]) line.forget(this.#devices.now());
  }

  #levels(id: ControllerId): Levels {
    const levels = restingLevels();
    const { layout } = this.#stations[id];
    for (const control of CONTROLS) {
      for (const source of layout[control] ?? []) levels[control] = Math.max(levels[control], this.#level(id, source));
    }
    return levels;
  }

  #level(id: ControllerId, source: Source): number {
    if (source.type === 'key') return Number(this.keys.has(source.code));
    const pad = this.#padWith(id, source);
    return pad ? padLevel(pad, source) : 0;
  }

  /** The pad that one of a controller's sources is on: its own, or one that lends it. */
  #padWith(id: ControllerId, source: Source): Pad | null {
    if (source.type === 'key') return null;
    return source.pad === undefined ? this.padOf(id) : (this.pads.find((other) => other.id === source.pad) ?? null);
  }

  #read(id: ControllerId, now: number, found = false): void {
    const { controller, coin, service } = this.#stations[id];
    const pending = this.#pending;
    if (controller.read(this.#levels(id)).has('operator')) pending.operator = true;
    if (coin.read(this.#isClosed(id, 'coin'), now, found)) pending.coins++;
    if (service.read(this.#isClosed(id, 'service'), now, found)) pending.serviceCredits++;
  }

  /** Several players may be set up with the one coin door. Its switches then count at the first of them alone. */
  #isClosed(id: ControllerId, name: 'coin' | 'service'): boolean {
    const { controller, layout } = this.#stations[id];
    if (!controller.isDown(name)) return false;
    const wire = (at: ControllerId, source: Source) => `${this.#padWith(at, source)?.slot} ${sourceName(source)}`;
    const earlier = this.#stations.slice(0, id);
    const taken = earlier.flatMap((station, at) => station.layout[name]?.map((source) => wire(at, source)) ?? []);
    return (layout[name] ?? []).some((source) => this.#level(id, source) > 0 && !taken.includes(wire(id, source)));
  }

  #readKeys(now: number, found = false): void {
    for (let id = MAX_PADS; id < MAX_CONTROLLERS; id++) this.#read(id, now, found);
  }

  /** Play on a MAME panel types Ctrl+W, Ctrl+R and Alt+Left, so there the browser gets no key at all. */
  #guard(event: KeyReading): void {
    if (this.panel || this.#boundKeys.has(event.code)) event.preventDefault();
  }

  #note(pad: Pad | null, source: Source): void {
    if (this.#pending.presses.length < MAX_PRESSES) this.#pending.presses.push({ pad, source });
  }

  /** An encoder whose first press is the expected A or Start is taken to be wired as expected. */
  #takeOffer(presses: readonly Press[]): ControllerId | null {
    for (const { pad, source } of presses) {
      const id = pad && this.controllerOf(pad);
      if (!pad || id === null || this.#offered.has(pad.id)) continue;
      const { origin, layout } = this.#stations[id];
      if (origin !== 'guessed' && origin !== 'likely') continue;
      this.#offered.add(pad.id);
      const expected = [...(layout.item ?? []), ...(layout.start ?? [])].some((bound) => sameSource(bound, source));
      if (origin === 'guessed' || !expected) return id;
    }
    return null;
  }
}

const controllerName = (id: ControllerId): string =>
  id < MAX_PADS ? `pad ${id + 1}` : `keyboard player ${id - MAX_PADS + 1}`;
