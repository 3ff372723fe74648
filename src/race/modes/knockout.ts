import type { Report } from '../../karts/report.ts';
import type { Circuit } from '../../track/track.ts';
import type { RaceContext } from '../context.ts';
import type { Field } from '../field.ts';
import { GateRule, type GateVerdict } from '../gate-rule.ts';
import { isHuman } from '../participants.ts';
import type { Racer } from '../racer.ts';
import type { LiveSetPieces } from '../set-pieces/live.ts';
import { wreck } from '../wreck.ts';
import { CircuitRace } from './circuit-race.ts';

/** Seconds from the start in which no human is knocked out, so that a paid game lasts this long at least. */
export const SAFE_SECONDS = 60;
/** Seconds for which the race goes on once every human is out, for them to watch the leader. */
export const WATCH_SECONDS = 12;
/** Metres a second that no kart keeps up over a whole race. */
const UNBEATABLE = 40;

/** The fewest laps in which even the winner drives for `SAFE_SECONDS`. */
export const leastLaps = (track: Circuit): number => Math.ceil((SAFE_SECONDS * UNBEATABLE) / track.length);

/** A race in which the last few karts drop out at each gate. */
export class Knockout extends CircuitRace {
  gatesClosed = 0;
  readonly #rule = new GateRule(SAFE_SECONDS);

  constructor(
    private readonly race: RaceContext,
    track: Circuit,
    field: Field,
    setPieces: LiveSetPieces,
  ) {
    super(race, track, field, setPieces);
  }

  override observe(report: Report, clock: number): void {
    super.observe(report, clock);
    if (clock > 0 && clock < this.endsAt) this.#keepGate(clock);
  }

  /** Those who are out keep the order in which they went. */
  override compare(a: Racer, b: Racer): number {
    if (!a.knockedOut && !b.knockedOut) return super.compare(a, b);
    return (a.knockedOut?.place ?? 0) - (b.knockedOut?.place ?? 0);
  }

  closeGate({ seconds, out }: GateVerdict): void {
    const { racers, setup, cues } = this.race;
    const gate = setup.gates.at(this.gatesClosed);
    if (!gate) return;
    this.gatesClosed++;
    for (const { kart, place } of out) {
      racers[kart].knockedOut = { gate: gate.number, seconds, place };
      wreck(this.race, racers[kart]);
    }
    for (const { kart, knockedOut } of racers) if (!knockedOut) cues.push({ type: 'through', kart, gate });
    const humans = racers.filter(isHuman);
    if (humans.length > 0 && humans.every(({ knockedOut }) => knockedOut)) {
      this.endsAt = Math.min(this.endsAt, seconds + WATCH_SECONDS);
    }
  }

  #keepGate(clock: number): void {
    const { racers, setup, cues, refereed } = this.race;
    const gate = setup.gates.at(this.gatesClosed);
    if (!gate) return;
    const running = racers.filter(({ knockedOut }) => !knockedOut).sort((a, b) => super.compare(a, b));
    const { doomed, metres, warning, verdict } = this.#rule.weigh(gate, running, clock);
    for (const racer of running) {
      const passes = doomed.indexOf(racer) + 1;
      const danger = passes > 0 && warning ? { passes, metres } : null;
      if (danger && !racer.danger) cues.push({ type: 'danger', kart: racer.kart });
      racer.danger = danger;
    }
    if (verdict && !refereed) this.closeGate(verdict);
  }
}
