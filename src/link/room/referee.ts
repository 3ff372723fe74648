import { BadMessage } from '../line.ts';
import type { Said, TallyRow } from '../messages.ts';
import { Gatekeeper } from './gatekeeper.ts';
import { type RoomMember, tellAll } from './member.ts';
import { shareOut } from './plan.ts';

/** The hindmost machine is dismissed unless it takes so many ticks in so many milliseconds. */
const HEADWAY = { ticks: 30, within: 10_000 };
/** Milliseconds from the first machine's tally to the last one's. */
const TALLY_WITHIN = 20_000;

/** One linked race, as the room sees it: who owns each kart, who is out, and the finishing order. */
export class Referee {
  over = false;
  #members: readonly RoomMember[] = [];
  #owners: readonly number[];
  readonly #gatekeeper: Gatekeeper;
  readonly #rows = new Map<number, TallyRow>();
  /** The tick at which each machine last showed headway, and when. */
  readonly #headway = new Map<RoomMember, { tick: number; at: number }>();
  #talliedAt: number | null = null;

  constructor(
    private readonly plan: Said<'plan'>,
    gates: Said<'loaded'>['gates'],
    members: readonly RoomMember[],
    private readonly now: () => number,
  ) {
    this.#owners = plan.owners;
    this.#gatekeeper = new Gatekeeper(plan, gates);
    const farthest = Math.max(...members.map(({ delay }) => delay));
    for (const member of members) member.tell({ type: 'go', wait: Math.round((farthest - member.delay) / 2) });
    this.keep(members);
  }

  /** Only these machines race on. They share the karts of any other. */
  keep(members: readonly RoomMember[]): void {
    if (this.over) return;
    this.#members = members;
    const machines = members.map(({ machine }) => machine);
    this.#owners = shareOut(this.#owners, machines);
    tellAll(members, { type: 'owners', owners: [...this.#owners] });
    // They may have been waiting for the one that has gone.
    for (const member of members) this.#headway.set(member, { tick: this.#tickOf(member), at: this.now() });
    if (this.#talliedAt !== null) this.#talliedAt = this.now();
  }

  hear(member: RoomMember, message: Said<'frame' | 'news' | 'tally'>, bytes: Uint8Array): void {
    const about =
      message.type === 'frame'
        ? [...message.poses, ...message.items]
        : 'rows' in message
          ? message.rows
          : message.events;
    if (about.some(({ kart }) => this.#owners[kart] !== member.machine)) {
      throw new BadMessage('it spoke for a kart that is not its own');
    }
    if (message.type === 'tally') {
      this.#tally(message.rows);
      return;
    }
    for (const other of this.#members) if (other !== member) other.line.send(bytes);
    if (message.type !== 'frame') return;
    const { tick } = message;
    if (tick >= this.#tickOf(member) + HEADWAY.ticks) this.#headway.set(member, { tick, at: this.now() });
    const verdict = this.#talliedAt === null && this.#gatekeeper.see(message, this.#owners);
    if (verdict) tellAll(this.#members, { type: 'gate', ...verdict });
  }

  /** A machine that holds the others up, if one does. */
  laggard(): RoomMember | undefined {
    if (this.over) return undefined;
    if (this.#talliedAt !== null && this.now() - this.#talliedAt > TALLY_WITHIN) {
      const owing = this.#owners.find((_, kart) => !this.#rows.has(kart));
      return this.#members.find(({ machine }) => machine === owing);
    }
    const [hindmost] = this.#members.toSorted((a, b) => this.#tickOf(a) - this.#tickOf(b));
    return this.now() - (this.#headway.get(hindmost)?.at ?? Infinity) > HEADWAY.within ? hindmost : undefined;
  }

  #tickOf(member: RoomMember): number {
    return this.#headway.get(member)?.tick ?? 0;
  }

  #tally(rows: readonly TallyRow[]): void {
    this.#talliedAt ??= this.now();
    for (const row of rows) if (!this.#rows.has(row.kart)) this.#rows.set(row.kart, this.#withVerdict(row));
    if (this.#rows.size < this.#owners.length) return;
    this.over = true;
    tellAll(this.#members, { type: 'results', rows: [...this.#rows.values()].sort(this.#compare) });
  }

  /** A gate's verdict may have crossed with the tally. */
  #withVerdict(row: TallyRow): TallyRow {
    const out = this.#gatekeeper.out.get(row.kart);
    return out ? { ...row, finished: false, outAtGate: out.gate, seconds: out.seconds } : { ...row, outAtGate: null };
  }

  readonly #compare = (a: TallyRow, b: TallyRow): number => {
    if (this.plan.mode === 'pileup') return b.pileMass - a.pileMass || a.kart - b.kart;
    const outPlace = ({ kart }: TallyRow) => this.#gatekeeper.out.get(kart)?.place ?? 0;
    const apart = a.finished ? a.seconds - b.seconds : a.metresLeft - b.metresLeft;
    return outPlace(a) - outPlace(b) || Number(b.finished) - Number(a.finished) || apart || a.kart - b.kart;
  };
}
