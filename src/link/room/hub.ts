import type { Random } from '../../base/random.ts';
import { mismatch } from '../identity.ts';
import { MAX_MACHINES, machineLetter } from '../limits.ts';
import { BadMessage, type Ear, type LinkLine } from '../line.ts';
import type { Said, ToRoom } from '../messages.ts';
import { readToRoom } from '../wire.ts';
import { RoomMember } from './member.ts';
import { Party } from './party.ts';

/** Milliseconds between rosters, which also tell a machine that its room lives, and for a newcomer to say hello. */
const ROSTER_EVERY = 1000;
const HELLO_WITHIN = 20_000;

export const ROOM_FULL = `the room is full: it takes ${MAX_MACHINES} machines`;

export interface HubSetup {
  /** Milliseconds. */
  now(): number;
  /** Settles tied votes. */
  readonly random: Random;
  log(line: string): void;
}

/** A room: up to eight machines, and the parties in which they race. It has no socket and no timer of its own. */
export class Hub {
  readonly #members = new Set<RoomMember>();
  #parties: Party[] = [];
  #rosterDue = 0;

  constructor(private readonly setup: HubSetup) {}

  /** Null if the room is full. */
  admit(line: LinkLine): Ear | null {
    const taken = [...this.#members].map(({ machine }) => machine);
    const machine = [...Array(MAX_MACHINES).keys()].find((free) => !taken.includes(free));
    if (machine === undefined) return null;
    const member = new RoomMember(machine, line, this.setup.now());
    this.#members.add(member);
    return { hear: (bytes) => this.#hear(member, bytes), closed: (cause) => this.#remove(member, cause) };
  }

  /** Call about ten times a second. */
  tick(): void {
    const now = this.setup.now();
    for (const member of this.#members) {
      if (!member.hello && now - member.since > HELLO_WITHIN) this.#drop(member, 'it never said hello');
    }
    for (const party of this.#parties) party.tick(this.#onlookers(party));
    this.#parties = this.#parties.filter(({ members }) => members.length > 0);
    if (now < this.#rosterDue) return;
    this.#rosterDue = now + ROSTER_EVERY;
    for (const member of this.#members) if (member.hello) member.tell(this.#rosterFor(member));
  }

  #hear(member: RoomMember, bytes: Uint8Array): void {
    if (!this.#members.has(member)) return;
    try {
      member.charge(bytes.length, this.setup.now());
      this.#obey(member, readToRoom(bytes), bytes);
    } catch (error) {
      if (!(error instanceof BadMessage)) throw error;
      this.#drop(member, error.message);
    }
  }

  #obey(member: RoomMember, message: ToRoom, bytes: Uint8Array): void {
    if ((message.type === 'hello') === (member.hello !== null)) throw new BadMessage('hello comes first, and once');
    switch (message.type) {
      case 'hello':
        this.#greet(member, message);
        break;
      case 'ping':
        Object.assign(member, { status: message.status, delay: message.delay });
        member.tell({ type: 'pong', at: message.at });
        break;
      case 'enter':
        this.#enter(member, message);
        break;
      case 'leave':
        this.#partyOf(member)?.remove(member);
        break;
      default:
        // It may have been dismissed, and not know yet.
        this.#partyOf(member)?.hear(member, message, bytes);
    }
  }

  #greet(member: RoomMember, hello: Said<'hello'>): void {
    member.hello = hello;
    for (const other of this.#members) {
      if (!other.hello) continue;
      member.mismatches.set(other, mismatch(hello, other.hello));
      other.mismatches.set(member, mismatch(other.hello, hello));
    }
    this.setup.log(`${machineLetter(member.machine)} (${hello.name}) joined`);
    member.tell(this.#rosterFor(member));
    this.#rosterDue = 0;
  }

  #enter(member: RoomMember, { ticket, wanted }: Said<'enter'>): void {
    this.#partyOf(member)?.remove(member);
    member.tell({ type: 'entered', ticket });
    const party = this.#invitationFor(member) ?? new Party(this.setup);
    if (party.members.length === 0) this.#parties.push(party);
    party.add(member, wanted);
    this.#rosterDue = 0;
  }

  #partyOf(member: RoomMember): Party | undefined {
    return this.#parties.find(({ members }) => members.includes(member));
  }

  #invitationFor(member: RoomMember): Party | undefined {
    return this.#parties.find(({ open, members }) => open && members.at(0)?.matches(member));
  }

  /** Those who could still join it. */
  #onlookers({ members }: Party): RoomMember[] {
    return [...this.#members].filter((other) => members.at(0)?.matches(other) && !this.#partyOf(other));
  }

  #rosterFor(you: RoomMember): Said<'roster'> {
    const peers = [...this.#members].flatMap((other) => {
      const { machine, hello, delay, status } = other;
      return hello ? { machine, name: hello.name, delay, status, mismatch: you.mismatches.get(other) ?? null } : [];
    });
    const party = this.#invitationFor(you);
    const invitation = party ? { from: party.members[0].machine, secondsLeft: party.secondsLeft } : null;
    return { type: 'roster', you: you.machine, peers, invitation };
  }

  #drop(member: RoomMember, cause: string): void {
    this.#remove(member, `dropped: ${cause}`);
    member.line.close(`the room dropped this machine: ${cause}`);
  }

  #remove(member: RoomMember, cause: string): void {
    if (!this.#members.delete(member)) return;
    this.#partyOf(member)?.remove(member);
    this.setup.log(`${machineLetter(member.machine)} left (${cause})`);
    this.#rosterDue = 0;
  }
}
