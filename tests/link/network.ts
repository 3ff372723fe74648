import { Random } from '../../src/base/random.ts';
import { cpuBackend } from '../../src/index.ts';
import { helloFrom } from '../../src/link/identity.ts';
import { SILENCE_SECONDS } from '../../src/link/limits.ts';
import { Link } from '../../src/link/link.ts';
import { Hub, ROOM_FULL } from '../../src/link/room/hub.ts';
import { enterUnattended } from '../../src/link/unattended.ts';
import { RING } from '../race/support.ts';

export const TICK_MS = 1000 / 60;

export const HELLO = { type: 'hello', name: 'test', version: '1', tracks: [] };

/** A room and its lines in memory, on a clock that the test moves. Each line is ordered, as TCP is. */
export class Network {
  now = 0;
  log = [];
  /** Called with each message that the room sends. */
  onSend = () => {};
  #random = new Random(7);
  #flights = [];
  #tickDue = 0;

  /** Milliseconds: `roundTrip` is between each machine and the room, and each way takes up to `jitter` more or less. */
  constructor({ roundTrip = 0, jitter = 0 } = {}) {
    Object.assign(this, { roundTrip, jitter });
    this.hub = new Hub({ now: () => this.now, random: new Random(1), log: (line) => this.log.push(line) });
  }

  /** `attach` is handed the machine's end of a new line, and returns its ear. */
  connect(attach) {
    const ears = {};
    const state = { cut: false, due: { room: 0, machine: 0 } };
    const carry = (to, deliver) => {
      if (state.cut) return;
      const delay = this.roundTrip / 2 + this.#random.between(-this.jitter, this.jitter);
      state.due[to] = Math.max(state.due[to], this.now + delay);
      this.#flights.push({ at: state.due[to], deliver: () => deliver(ears[to]) });
    };
    const lineTo = (to) => ({
      send: (bytes) => {
        if (to === 'machine') this.onSend(ears.machine, bytes);
        carry(to, (ear) => ear?.hear(bytes));
      },
      close: (cause) => carry(to, (ear) => ear?.closed(cause)),
    });
    ears.room = this.hub.admit(lineTo('machine'));
    if (!ears.room) lineTo('machine').close(ROOM_FULL);
    const line = lineTo('room');
    ears.machine = attach(line);
    const cut = () => {
      state.cut = true;
      for (const ear of Object.values(ears))
        this.#flights.push({ at: this.now + SILENCE_SECONDS * 1000, deliver: () => ear.closed('silence') });
    };
    return { line, cut };
  }

  join(hello = HELLO, link = new Link(() => this.now)) {
    return { link, ...this.connect((line) => link.attach(line, hello)) };
  }

  advance(milliseconds) {
    const end = this.now + milliseconds;
    for (;;) {
      this.#flights.sort((a, b) => a.at - b.at);
      const next = Math.min(this.#flights[0]?.at ?? Infinity, this.#tickDue);
      if (next > end) break;
      this.now = Math.max(this.now, next);
      if (next < this.#tickDue) this.#flights.shift().deliver();
      else {
        this.#tickDue += 100;
        this.hub.tick();
      }
    }
    this.now = end;
  }
}

export const OFFER = {
  mode: 'race',
  karts: 4,
  items: 0,
  laps: 1,
  seconds: 10,
  difficulty: 'normal',
  seed: 1,
  intro: 0,
  models: [0],
};

/** Machines in one race. Each has `link`, `linked`, `race`, `cut`, and `pads`, which gives its actions by kart. */
export class Row {
  machines = [];
  everyTick = () => {};

  /** Each of `machines` may set `backend`, `local`, `options` and `models`, and `speed`, its share of real time. */
  static async start({ machines = [{}, {}], track = RING, network, ...terms } = {}) {
    const row = new Row();
    row.network = new Network(network);
    const hello = helloFrom('test', '1', [track]);
    row.machines = machines.map((own) => ({ ...own, ...row.network.join(hello), owed: 0, pads: () => [] }));
    row.idle(120);
    let waiting = [];
    const until = (condition) => new Promise((resolve) => waiting.push({ condition, resolve }));
    const entering = Promise.all(
      row.machines.map(async (machine) => {
        const { link, backend = cpuBackend(), models = OFFER.models, local, options } = machine;
        const offer = { ...OFFER, track: track.name, ...terms, models };
        machine.linked = await enterUnattended(link.enter(machines.length), {
          backend,
          tracks: [track],
          offer,
          local,
          options,
          until,
        });
        machine.race = machine.linked.race;
      }),
    );
    for (let done = false; !done; ) {
      done = await Promise.race([entering, new Promise(setImmediate).then(() => false)]);
      if (waiting.length === row.machines.filter(({ linked }) => !linked).length) row.idle(1);
      waiting = waiting.filter(({ condition, resolve }) => !(condition() && !resolve()));
    }
    return row;
  }

  idle(ticks) {
    for (let i = 0; i < ticks; i++) {
      for (const { link } of this.machines) link.tick();
      this.network.advance(TICK_MS);
    }
  }

  /** For a number of ticks of real time, or until a condition holds. A machine that is `dead` takes none. */
  async play(until) {
    for (let i = 0; typeof until === 'number' ? i < until : !until(); i++) {
      if (i > 60 * 600) throw new Error(`Still waiting for ${until}`);
      for (const machine of this.machines.filter(({ dead }) => !dead)) {
        const { linked, race, speed = Infinity } = machine;
        for (machine.owed += Math.min(linked.rate, speed); machine.owed >= 0.5; machine.owed--) {
          if (!race.ready) await race.whenReady();
          linked.step(machine.pads(race));
          machine.cues?.push(...race.cues);
        }
      }
      await this.everyTick();
      this.idle(1);
    }
  }

  async finish() {
    const living = this.machines.filter(({ dead }) => !dead);
    await this.play(() => living.every(({ race }) => race.results));
    return living.map(({ race }) => race.results.map(({ driver, seat, ...shared }) => shared));
  }
}
