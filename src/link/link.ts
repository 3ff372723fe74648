import { BadMessage, type Ear, type LinkLine } from './line.ts';
import { Membership } from './membership.ts';
import type { FromRoom, MachineStatus, Peer, Said, ToRoom } from './messages.ts';
import { encode, readFromRoom } from './wire.ts';

/** Milliseconds between pings. */
const PING_EVERY = 500;
/** The delay is the least of so many round trips: the longer ones also waited for a busy machine. */
const PINGS_KEPT = 8;

/** A machine's place in a room. It outlives any one line to it. */
export class Link {
  /** Why the last line ended. */
  cause: string | null = null;
  receivedBytes = 0;
  #line: LinkLine | null = null;
  #roster: Said<'roster'> | null = null;
  #membership: Membership | null = null;
  /** The last ticket that was issued, and the last that the room has answered. */
  #tickets = { issued: 0, answered: 0 };
  #status: MachineStatus = 'busy';
  #trips: number[] = [];
  #pingDue = 0;

  /** `now` gives milliseconds. */
  constructor(readonly now: () => number) {}

  /** This machine's number in its room. Null while it is in none. */
  get machine(): number | null {
    return this.#roster?.you ?? null;
  }

  /** All in the room, this machine included, in the order in which they came. */
  get peers(): readonly Peer[] {
    return this.#roster?.peers ?? [];
  }

  /** A game that this machine could join now. */
  get invitation(): Said<'roster'>['invitation'] {
    return this.#roster?.invitation ?? null;
  }

  /** Whether it is in a party. */
  get engaged(): boolean {
    return this.#membership?.lost === false;
  }

  /** Takes a new line, in place of any other. */
  attach(line: LinkLine, hello: Said<'hello'>): Ear {
    this.#line?.close('it has another line');
    this.#detach(null);
    this.#line = line;
    this.#send(hello);
    this.tick();
    return {
      hear: (bytes) => line === this.#line && this.#hear(bytes),
      closed: (cause) => line === this.#line && this.#detach(cause),
    };
  }

  /** Call often. */
  tick(status = this.#status): void {
    const at = this.now();
    if (at < this.#pingDue && status === this.#status) return;
    [this.#status, this.#pingDue] = [status, at + PING_EVERY];
    const delay = this.#trips.length > 0 ? Math.min(Math.round(Math.min(...this.#trips)), 9999) : 0;
    this.#send({ type: 'ping', at, delay, status });
  }

  /** Opens a party, or joins the one that invites. Null while it is in no room. */
  enter(wanted: number | null = null): Membership | null {
    this.leave();
    if (this.machine === null) return null;
    this.#send({ type: 'enter', ticket: ++this.#tickets.issued, wanted });
    this.#membership = new Membership(this.machine, {
      now: this.now,
      send: (message) => this.#send(message),
      delayOf: (machine) => this.peers.find((peer) => peer.machine === machine)?.delay ?? 0,
    });
    return this.#membership;
  }

  leave(): void {
    this.#membership?.leave();
  }

  #send(message: ToRoom): void {
    this.#line?.send(encode(message));
  }

  #hear(bytes: Uint8Array): void {
    this.receivedBytes += bytes.length;
    try {
      this.#obey(readFromRoom(bytes));
    } catch (error) {
      if (!(error instanceof BadMessage)) throw error;
      const line = this.#line;
      this.#detach(`the room is at fault: ${error.message}`);
      line?.close(error.message);
    }
  }

  #obey(message: FromRoom): void {
    if (message.type === 'pong')
      this.#trips = [...this.#trips.slice(1 - PINGS_KEPT), Math.max(this.now() - message.at, 0)];
    else if (message.type === 'roster') this.#roster = message;
    else if (message.type === 'entered') this.#tickets.answered = message.ticket;
    else if (this.#tickets.answered === this.#tickets.issued) this.#membership?.hear(message);
  }

  #detach(cause: string | null): void {
    [this.#line, this.#roster, this.#trips, this.#pingDue, this.cause] = [null, null, [], 0, cause];
    this.leave();
  }
}
