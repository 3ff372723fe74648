import type { ControllerId, InputFrame } from '../../input/actions.ts';
import type { Input } from '../../input/input.ts';
import type { SelfCheck } from '../../lab/self-check/self-check.ts';
import type { Kiosk } from '../../storage/kiosk.ts';
import type { Cabinet } from '../cabinet.ts';
import { OperatorMenu } from '../operator/menu.ts';
import type { OperatorSound } from '../operator/page.ts';
import type { LinkState, OperatorHost } from '../operator-host.ts';

/** What the operator menu needs besides the cabinet. */
export interface OperatorServices {
  readonly input: Input;
  readonly kiosk: Kiosk;
  readonly sound?: OperatorSound;
  /** Pairs of label and value. */
  about(): [string, string][];
  selfCheck(): SelfCheck;
  linkState?(): LinkState | null;
}

function hostFor(cabinet: Cabinet, services: OperatorServices, openLab: () => void): OperatorHost {
  const { kiosk, about, selfCheck, linkState = () => null } = services;
  const { store, till, log } = cabinet;
  const resets = {
    settings: () => cabinet.resetSettings(),
    scores: () => cabinet.resetScores(),
    audits: () => till.resetAudits(),
    credits: () => till.clearCredits(),
  };
  return {
    get settings() {
      return cabinet.settings;
    },
    get outOfService() {
      return cabinet.outOfService;
    },
    get books() {
      return till.books;
    },
    get heldCredits() {
      return till.held;
    },
    get faults() {
      return log.faults;
    },
    get credits() {
      return till.credits;
    },
    changeSettings: (change) => cabinet.changeSettings(change),
    changePin: (pin) => cabinet.changePin(pin),
    whyUnsaved: (name) => store.settled().then(() => store.whyUnsaved(name)),
    now: cabinet.clock,
    clearWarnings: () => log.clearWarnings(),
    scoreRows: () =>
      cabinet.tables.flatMap(({ mode, track, laps, scores }) =>
        scores.map(({ initials, value }, index) => {
          return { mode: laps > 0 ? `${mode}, ${laps}-lap` : mode, track, rank: index + 1, initials, value };
        }),
      ),
    reset: (what) => resets[what](),
    problems: () => [...store.problems, ...cabinet.refusedTracks],
    about: () => [...about(), ['Data is kept in', store.place]],
    exportPlaces: kiosk.exportToUsb ? ['usb', 'folder'] : ['folder'],
    async exportFiles(place, files) {
      if (place === 'usb' && kiosk.exportToUsb) return kiosk.exportToUsb(files);
      const [first, ...others] = await Promise.all(
        Object.entries(files).map(([name, text]) => store.exportFile(name, text)),
      );
      return `${first}, with ${others.length} more`;
    },
    powerActions: kiosk.actions.filter((action) => action !== 'restart-browser'),
    async power(action) {
      const refusal = await kiosk.request(action);
      if (refusal) throw new Error(refusal);
    },
    soundOutputs: kiosk.soundOutputs,
    linkState,
    selfCheck,
    openLab,
  };
}

/** The operator menu, or the offer to bind an unrecognised pad. Whatever it covers waits beneath it. */
export class OperatorScreen {
  readonly name = 'operator';
  readonly menu: OperatorMenu;
  #labChosen = false;

  constructor(cabinet: Cabinet, services: OperatorServices, offer: ControllerId | null) {
    const host = hostFor(cabinet, services, () => {
      this.#labChosen = true;
    });
    this.menu = new OperatorMenu(host, services.input, { sound: services.sound, offer });
  }

  tick(frame: InputFrame): 'closed' | 'lab' | undefined {
    this.menu.update(frame);
    if (this.#labChosen) return 'lab';
    if (this.menu.closed) return 'closed';
  }
}
