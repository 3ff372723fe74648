import { Allowance } from '../allowance.ts';
import { BadMessage, type LinkLine } from '../line.ts';
import type { FromRoom, MachineStatus, Said } from '../messages.ts';
import { encode } from '../wire.ts';

/** Per second, and at once: several times what a race needs, and all that a stalled connection lets go of together. */
const RATE = { messages: 300, bytes: 400_000, burstSeconds: 4 };

/** One machine, as its room knows it. */
export class RoomMember {
  hello: Said<'hello'> | null = null;
  status: MachineStatus = 'busy';
  /** Milliseconds to the room and back. */
  delay = 0;
  /** Why it cannot race each other member, or null where it can. */
  readonly mismatches = new WeakMap<RoomMember, string | null>();
  readonly #messages: Allowance;
  readonly #bytes: Allowance;

  constructor(
    readonly machine: number,
    readonly line: LinkLine,
    readonly since: number,
  ) {
    this.#messages = new Allowance(RATE.messages, RATE.messages * RATE.burstSeconds, since);
    this.#bytes = new Allowance(RATE.bytes, RATE.bytes * RATE.burstSeconds, since);
  }

  matches(other: RoomMember): boolean {
    return this.mismatches.get(other) === null;
  }

  /** Throws if it has sent too much. */
  charge(bytes: number, now: number): void {
    if (!this.#messages.spend(1, now) || !this.#bytes.spend(bytes, now)) throw new BadMessage('too many messages');
  }

  tell(message: FromRoom): void {
    this.line.send(encode(message));
  }
}

export function tellAll(members: Iterable<RoomMember>, message: FromRoom): void {
  const bytes = encode(message);
  for (const { line } of members) line.send(bytes);
}
