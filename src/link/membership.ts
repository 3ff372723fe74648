import { BadMessage } from './line.ts';
import type { FromRoom, RaceOffer, Said, ToRoom } from './messages.ts';

/** Messages that may wait for a race that is not being stepped. With more, it has been left behind for good. */
const MAX_WAITING = 20_000;

export interface RoomAccess {
  now(): number;
  send(message: ToRoom): void;
  /** Milliseconds from a machine to the room and back. */
  delayOf(machine: number): number;
}

/** What the room says in the course of a race, and when it came. */
export interface Delivery {
  message: Said<'frame' | 'news' | 'owners' | 'gate' | 'results'>;
  at: number;
}

/** Whether a message names only karts that the race has, and names each of them where it must. */
function fits(message: Delivery['message'] | Said<'plan'>, { karts }: Said<'plan'>): boolean {
  const inRace = (entries: readonly { kart: number }[]) => entries.every(({ kart }) => kart < karts);
  switch (message.type) {
    case 'plan': {
      const posts = new Set(message.players.map(({ machine, seat }) => `${machine} ${seat}`));
      return message.owners.length === karts && posts.size === message.players.length && posts.size <= karts;
    }
    case 'owners':
      return message.owners.length === karts;
    case 'results':
      return (
        message.rows.length === karts &&
        inRace(message.rows) &&
        new Set(message.rows.map(({ kart }) => kart)).size === karts
      );
    case 'frame':
      return inRace(message.poses) && inRace(message.items);
    case 'gate':
      return inRace(message.out);
    case 'news':
      return inRace(message.events);
  }
}

/** This machine's part in one party, from the invitation to the last results. Ask, and then watch for the answer. */
export class Membership {
  /** It has left, been dismissed, or lost its room. What it was doing, it now finishes alone. */
  lost = false;
  party: Said<'party'> | null = null;
  /** By poll. */
  readonly polls = new Map<string, Said<'votes'>>();
  /** The answer to the last offer. */
  plan: Said<'plan'> | null = null;
  readonly inbox: Delivery[] = [];
  #startsAt = Infinity;
  #vote = '';

  constructor(
    readonly machine: number,
    readonly link: RoomAccess,
  ) {}

  /** Whether the planned race has begun. */
  get started(): boolean {
    return this.link.now() >= this.#startsAt;
  }

  send(message: ToRoom): void {
    if (!this.lost) this.link.send(message);
  }

  /** One choice for each player. Call it as often as you like: only a change is sent. */
  vote(poll: string, choices: string[], final: boolean): void {
    const vote = JSON.stringify([poll, choices, final]);
    if (vote !== this.#vote) this.send({ type: 'vote', poll, choices, final });
    this.#vote = vote;
  }

  offer(offer: RaceOffer): void {
    [this.plan, this.#startsAt, this.inbox.length] = [null, Infinity, 0];
    this.send({ type: 'offer', ...offer });
  }

  leave(): void {
    this.send({ type: 'leave' });
    this.lost = true;
  }

  hear(message: Exclude<FromRoom, Said<'pong' | 'roster' | 'entered'>>): void {
    if (this.lost) return;
    if (message.type === 'dismissed') this.lost = true;
    else if (message.type === 'party') this.party = message;
    else if (message.type === 'votes') this.#count(message);
    else if (message.type === 'go') this.#startsAt = this.link.now() + message.wait;
    else this.#keep(message);
  }

  #count(votes: Said<'votes'>): void {
    if (this.polls.size >= MAX_WAITING) this.leave();
    this.polls.set(votes.poll, votes);
  }

  #keep(message: Delivery['message'] | Said<'plan'>): void {
    const plan = this.plan ?? (message.type === 'plan' ? message : null);
    if (!plan || !fits(message, plan)) throw new BadMessage(`its ${message.type} does not fit the race`);
    if (message.type === 'plan') this.plan = plan;
    else if (this.inbox.push({ message, at: this.link.now() }) > MAX_WAITING) this.leave();
  }
}
