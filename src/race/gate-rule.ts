import type { Gate } from './gates.ts';
import { type DriverKind, isHuman } from './participants.ts';

/** Metres before a gate from which those who would miss it are warned. */
const WARNING_METRES = 200;

/** Who went out as a gate closed, with the places that this gives them, and the race clock. */
export interface GateVerdict {
  seconds: number;
  out: { kart: number; place: number }[];
}

export interface Runner {
  readonly kart: number;
  readonly driver: DriverKind;
  readonly progress: number;
}

/** Who would miss a knockout's next gate. A race goes by it, and so does the room that referees a linked one. */
export class GateRule {
  /** Whether the next gate spares humans. That is settled once its warning is due, so that none goes out unwarned. */
  #sparing = true;
  #warning = false;

  constructor(private readonly safeSeconds: number) {}

  /** `running` are those still in, leader first. There is a verdict once the gate is `metres` 0 or less away. */
  weigh<Who extends Runner>(gate: Pick<Gate, 'metres' | 'quota'>, running: readonly Who[], clock: number) {
    if (!this.#warning) this.#sparing = clock < this.safeSeconds;
    // A human who is still safe has a place kept, however far back they are.
    const contenders = running.filter((runner) => !this.#sparing || !isHuman(runner));
    const places = Math.max(gate.quota - (running.length - contenders.length), 0);
    const doomed = contenders.slice(places);
    const metres = gate.metres - (contenders[places - 1] ?? running[0]).progress;
    this.#warning = metres > 0 && metres < WARNING_METRES;
    const out = doomed.map(({ kart }, index) => ({ kart, place: running.length - doomed.length + index + 1 }));
    const verdict: GateVerdict | null = metres > 0 ? null : { seconds: clock, out };
    return { doomed, metres, warning: this.#warning, verdict };
  }
}
