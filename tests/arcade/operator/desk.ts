import * as v from 'valibot';
import { firstBooks } from '../../../src/arcade/books.ts';
import { OperatorMenu } from '../../../src/arcade/operator/menu.ts';
import { defaultSettings, settingsSchema } from '../../../src/arcade/settings.ts';
import { SYSTEM_SOUND } from '../../../src/storage/sound-outputs.ts';
import { Rig } from '../../support/rig.ts';
import { stoppedCheck } from '../../support/self-check.ts';

const BUTTONS = { A: 0, B: 1, up: 12, down: 13, left: 14, right: 15 };

/** Lets a save be answered. */
export const settled = () => new Promise((resolve) => setImmediate(resolve));

/** A cabinet that records what the menu does to it. */
export function recordingHost(settings = {}) {
  const host = {
    done: [],
    present: [],
    faults: [],
    scores: [],
    settings: { ...defaultSettings(), ...settings },
    books: firstBooks(3),
    credits: 3,
    heldCredits: 0,
    now: () => '2027-01-31 18:05',
    whyUnsaved: async () => undefined,
    changePin: async (pin) => void host.changeSettings({ pin }),
    powerActions: ['exit', 'reboot', 'shut-down'],
    changeSettings: (change) => (host.settings = v.parse(settingsSchema, { ...host.settings, ...change })),
    scoreRows: () => host.scores,
    reset: (what) => host.done.push(`reset ${what}`),
    problems: () => host.present,
    about: () => [['Version', '1.2.3']],
    exportPlaces: ['usb', 'folder'],
    exportFiles: async (place, files) => host.done.push(Object.values(files)) && place,
    power: async (action) => host.done.push(action),
    soundOutputs: SYSTEM_SOUND,
    linkState: () => null,
    selfCheck: stoppedCheck,
    openLab: () => host.done.push('lab'),
  };
  return host;
}

/** The operator menu on the real input, worked through the screen as a person would work it. */
export class Visit {
  heard = [];

  /** `pad` is the standard pad in hand. */
  constructor({ rig = new Rig(), pad = rig.plug(3), host = recordingHost(), offer } = {}) {
    Object.assign(this, { rig, pad, host });
    const sound = { play: (cue) => this.heard.push(cue), test: (test) => this.heard.push(`test ${test}`) };
    this.menu = new OperatorMenu(host, rig.input, { sound, offer });
    this.ticks(1);
  }

  get view() {
    return this.menu.view();
  }

  get row() {
    return this.view.body.rows[this.view.body.selected];
  }

  ticks(count) {
    for (let i = 0; i < count; i++) this.menu.update(this.rig.tick());
  }

  seconds(count) {
    this.ticks(count * 60);
  }

  tap(...names) {
    for (const name of names) this.press(this.pad, BUTTONS[name], 1);
  }

  press(pad, button, pause = 30) {
    pad.set(button, 1);
    this.ticks(2);
    pad.set(button, 0);
    this.ticks(pause);
  }

  type(code) {
    this.rig.key(code, true);
    this.ticks(2);
    this.rig.key(code, false);
    this.ticks(30);
  }

  /** Moves an axis through these values, and leaves it at the last. */
  move(pad, axis, ...values) {
    for (const value of values) {
      pad.axes[axis] = value;
      this.ticks(5);
    }
    this.ticks(40);
  }

  goTo(label) {
    for (let tries = 0; this.row.label !== label; tries++) {
      if (tries > 40) throw new Error(`"${this.view.title}" has no row "${label}"`);
      this.tap('down');
    }
  }

  open(...labels) {
    for (const label of labels) {
      this.goTo(label);
      this.tap('A');
    }
    return this;
  }

  dial(pin) {
    for (const digit of pin) this.tap(...Array(Number(digit)).fill('up'), 'A');
  }
}
