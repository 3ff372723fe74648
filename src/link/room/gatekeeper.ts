import { DT } from '../../physics/settings.ts';
import { GateRule, type GateVerdict } from '../../race/gate-rule.ts';
import { SAFE_SECONDS } from '../../race/modes/knockout.ts';
import { COUNTDOWN } from '../../race/start.ts';
import type { KnockedOut } from '../../race/view.ts';
import type { RaceFrame } from '../frame.ts';
import type { Said } from '../messages.ts';

/** Ticks for which a kart is taken to have kept its speed, so that a machine's delay costs it no places. */
const BENEFIT_OF_DOUBT = 20;

/** Closes the gates of a linked knockout, by where each kart's owner last had it. */
export class Gatekeeper {
  readonly out = new Map<number, KnockedOut>();
  readonly #rule = new GateRule(SAFE_SECONDS);
  readonly #seen = new Map<number, { tick: number; progress: number; speed: number }>();
  #closed = 0;
  #tick = 0;

  constructor(
    private readonly plan: Said<'plan'>,
    private readonly gates: Said<'loaded'>['gates'],
  ) {}

  /** `owners` tells which players still have their machine. */
  see({ tick, poses }: RaceFrame, owners: readonly number[]): GateVerdict | null {
    const gate = this.gates.at(this.#closed);
    if (!gate) return null;
    this.#tick = Math.max(this.#tick, tick);
    for (const { kart, progress, velocity } of poses) {
      this.#seen.set(kart, { tick, progress, speed: Math.hypot(...velocity) });
    }
    const clock = this.#tick * DT - this.plan.intro - COUNTDOWN;
    const running = owners.flatMap((owner, kart) => (this.out.has(kart) ? [] : this.#runner(kart, owner)));
    running.sort((a, b) => b.progress - a.progress);
    const verdict = clock > 0 && running.length > 0 ? this.#rule.weigh(gate, running, clock).verdict : null;
    if (!verdict) return null;
    this.#closed++;
    for (const { kart, place } of verdict.out) this.out.set(kart, { gate: this.#closed, seconds: clock, place });
    return verdict;
  }

  #runner(kart: number, owner: number) {
    const player = this.plan.players.at(kart);
    const { tick, progress, speed } = this.#seen.get(kart) ?? { tick: 0, progress: 0, speed: 0 };
    const driver = player && !player.out && player.machine === owner ? ('remote' as const) : ('computer' as const);
    return { kart, driver, progress: progress + speed * Math.min(this.#tick - tick, BENEFIT_OF_DOUBT) * DT };
  }
}
