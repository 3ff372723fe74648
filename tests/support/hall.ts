import { Arcade } from '../../src/arcade/arcade.ts';
import { Cabinet } from '../../src/arcade/cabinet.ts';
import { FieldGovernor } from '../../src/arcade/field-governor.ts';
import { cpuBackend } from '../../src/index.ts';
import { NO_KIOSK } from '../../src/storage/kiosk.ts';
import { MemoryBackend } from '../../src/storage/memory-backend.ts';
import { Store } from '../../src/storage/store.ts';
import { Rig } from './rig.ts';
import { stoppedCheck } from './self-check.ts';

export const BUTTONS = { A: 0, B: 1, start: 9, up: 12, down: 13, left: 14, right: 15 };

/** The shortest game that the settings allow. */
const QUICK = { laps: 1, karts: 4, objects: 0 };

/** A whole cabinet with no window: the real arcade, input and store, on scripted pads and files in memory. */
export class Hall {
  rig = new Rig();
  cues = [];
  /** The name of each screen that has been up, in order. */
  visited = [];
  /** The kind of each scene that has been behind them, in order. */
  presented = [];
  /** The worlds that have been made and not destroyed. */
  worlds = new Set();
  /** Called before each tick. */
  everyTick = () => {};
  /** What the operator's Link page is told. */
  linkState = null;

  /** A second hall on the same storage backend is the cabinet after a power cut. */
  static async open({
    settings = {},
    pads = 1,
    storage = new MemoryBackend(),
    start,
    seed = 1,
    lag = 2,
    backend = cpuBackend(),
    field = new FieldGovernor(),
    link,
    time = '2027-01-31 18:05',
  } = {}) {
    const hall = new Hall();
    hall.storage = storage;
    hall.time = time;
    hall.cabinet = await Cabinet.open(new Store(storage), () => hall.time);
    if (!storage.files.has('settings.json')) hall.cabinet.changeSettings({ ...QUICK, ...settings });
    for (let slot = 0; slot < pads; slot++) hall.rig.plug(slot);
    const machine = {
      backend: hall.#watched(backend),
      field,
      seed,
      link: link?.(hall.cabinet),
      services: {
        linkState: () => hall.linkState,
        input: hall.rig.input,
        kiosk: NO_KIOSK,
        about: () => [],
        selfCheck: stoppedCheck,
      },
      now: () => hall.rig.now,
      lag: () => lag,
      present: async ({ kind }) => hall.presented.push(kind),
      presentRun: async () => {},
      cue: (cue) => hall.cues.push(cue),
      stepped: () => {},
    };
    hall.arcade = new Arcade(hall.cabinet, machine, start?.(hall.cabinet.tracks));
    await hall.run(1);
    return hall;
  }

  get screen() {
    return this.arcade.screen;
  }

  get till() {
    return this.cabinet.till;
  }

  async run(ticks) {
    const { arcade } = this;
    for (let i = 0; i < ticks; i++) {
      if (arcade.context.backdrop.loading) await arcade.context.backdrop.settled();
      if (!arcade.ready) await arcade.whenReady();
      this.everyTick();
      arcade.tick(this.rig.tick());
      if (this.visited.at(-1) !== arcade.screen.name) this.visited.push(arcade.screen.name);
    }
  }

  /** Returns the seconds that it took. */
  async until(name, maxSeconds = 200) {
    let ticks = 0;
    for (; this.screen.name !== name; ticks++) {
      if (ticks > maxSeconds * 60) throw new Error(`No ${name} screen came after ${this.visited.join(', ')}`);
      await this.run(1);
    }
    return ticks / 60;
  }

  /** Each in turn, on one pad. */
  async tap(slot, ...names) {
    for (const name of names) {
      for (const down of [1, 0]) {
        this.rig.slots[slot].set(BUTTONS[name], down);
        await this.run(3);
      }
    }
  }

  async key(code, times = 1) {
    const key = code.replace(/^(?:Key|Digit)(.)/, (_, char) => char.toLowerCase());
    for (let i = 0; i < times; i++) {
      for (const down of [true, false]) {
        this.rig.key(code, down, { key });
        await this.run(5);
      }
    }
  }

  async keys(...codes) {
    for (const code of codes) await this.key(code);
  }

  coins(count) {
    return this.key('Digit5', count);
  }

  /** Takes these pads from attract to the start of a game. `mode` and `track` count steps to the right. */
  async begin({ slots = [0], mode = 0, track = 0 } = {}) {
    const all = async (steps) => {
      for (const slot of slots) await this.tap(slot, ...Array(steps).fill('right'), 'A');
    };
    for (const steps of [0, 0, 0, mode]) await all(steps);
    if (this.screen.name === 'track') await all(track);
    await this.until('race');
  }

  /** Every seated pad steers along the racing line, or in circles in an arena, until the results are up. */
  async finishRace() {
    const near = [];
    this.everyTick = () => {
      const { game, race } = this.screen;
      for (const { seat, player } of race ? game.seated : []) {
        const pad = this.rig.slots[player.controller];
        if (pad) pad.axes[0] = steering(race, seat, near);
      }
    };
    await this.until('results');
    this.everyTick = () => {};
    for (const pad of this.rig.slots) pad?.axes.fill(0);
    await this.run(60);
  }

  async restart(options = {}) {
    await this.cabinet.store.settled();
    return Hall.open({ time: this.time, field: this.arcade.context.field, ...options, storage: this.storage });
  }

  #watched(backend) {
    const createWorld = async (options) => {
      const world = await backend.createWorld(options);
      const destroy = world.destroy.bind(world);
      this.worlds.add(world);
      world.destroy = () => this.worlds.delete(world) && destroy();
      return world;
    };
    return { name: backend.name, adapter: backend.adapter, maxBodies: backend.maxBodies, createWorld };
  }
}

/** A stick that is never still for long, as a hand's is not. `near` remembers each seat's place along the lap. */
export function steering({ setup: { track }, racers, tick }, seat, near) {
  const tremor = tick % 120 < 4 ? 1 : 0;
  if (track.kind === 'arena') return tremor || -0.4;
  const { position, forward } = racers.find((racer) => racer.seat === seat).state;
  near[seat] = track.locate(position, near[seat]).distance;
  const [x, , z] = track.lineAt(near[seat] + 18);
  const turn = Math.atan2(forward[0], forward[2]) - Math.atan2(x - position[0], z - position[2]);
  return tremor || Math.max(-1, Math.min(1, 2 * Math.atan2(Math.sin(turn), Math.cos(turn))));
}
