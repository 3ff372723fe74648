import type { Random } from '../../base/random.ts';
import { BadMessage } from '../line.ts';
import type { RaceOffer, Said, ToRoom } from '../messages.ts';
import { Invitation } from './invitation.ts';
import { type RoomMember, tellAll } from './member.ts';
import { planFor } from './plan.ts';
import { Referee } from './referee.ts';

/** Milliseconds for which the others wait for a machine's answer. It outlasts any run of screens that time out. */
export const PATIENCE = 45_000;

type Answer = Said<'ready' | 'vote' | 'offer' | 'loaded'>;

/**
 * The machines that play one game together. It moves in rounds: to be ready, each vote, and each race's offer and
 * loading. A round ends when all have answered, and one that keeps the others waiting is dismissed, to play alone.
 */
export class Party {
  members: RoomMember[] = [];
  readonly #invitation = new Invitation();
  readonly #answers = new Map<RoomMember, Answer>();
  #waitingSince: number | null = null;
  #stage: 'gathering' | 'choosing' | 'loading' = 'gathering';
  #plan: Said<'plan'> | null = null;
  #referee: Referee | null = null;
  #told = '';

  constructor(private readonly room: { now(): number; readonly random: Random }) {}

  get open(): boolean {
    return this.#invitation.open;
  }

  get secondsLeft(): number | null {
    return this.#invitation.secondsLeft(this.room.now());
  }

  add(member: RoomMember, wanted: number | null): void {
    this.members.push(member);
    this.#told = '';
    this.#invitation.add(wanted, this.room.now());
  }

  remove(member: RoomMember): void {
    this.members = this.members.filter((other) => other !== member);
    this.#answers.delete(member);
    if (this.members.length > 0) this.#referee?.keep(this.members);
  }

  hear(
    member: RoomMember,
    message: Exclude<ToRoom, Said<'hello' | 'ping' | 'enter' | 'leave'>>,
    bytes: Uint8Array,
  ): void {
    if (message.type === 'frame' || message.type === 'news' || message.type === 'tally') {
      // These may cross with the results.
      if (this.#referee?.over === false) this.#referee.hear(member, message, bytes);
      return;
    }
    const stage = { ready: 'gathering', vote: 'choosing', offer: 'choosing', loaded: 'loading' }[message.type];
    if (stage !== this.#stage || this.#referee?.over === false) throw new BadMessage(`${message.type} is out of turn`);
    if (message.type === 'offer' && message.models.every((model) => model === null)) {
      throw new BadMessage('an offer has no player');
    }
    this.#answers.set(member, message);
    if (message.type === 'vote') this.#tellVotes(message.poll, false);
  }

  tick(onlookers: readonly RoomMember[]): void {
    const now = this.room.now();
    const laggard = this.#referee?.laggard();
    if (laggard) this.#dismiss(laggard);
    const late = this.members.filter((member) => !this.#hasAnswered(member));
    if (this.open) this.#invitation.tick(now, this.members.length, late.length === 0, onlookers);
    if (this.open || late.length === this.members.length) this.#waitingSince = null;
    else this.#waitingSince ??= now;
    if (this.#waitingSince !== null && (late.length === 0 || now - this.#waitingSince > PATIENCE)) {
      for (const member of late) this.#dismiss(member);
      this.#endRound();
    }
    this.#tellParty();
  }

  #hasAnswered(member: RoomMember): boolean {
    const answer = this.#answers.get(member);
    return answer !== undefined && (answer.type !== 'vote' || answer.final);
  }

  #dismiss(member: RoomMember): void {
    this.remove(member);
    member.tell({ type: 'dismissed' });
  }

  #endRound(): void {
    const first = this.#answers.get(this.members[0]);
    const topic = (answer?: Answer) => (answer?.type === 'vote' ? `vote ${answer.poll}` : answer?.type);
    for (const member of this.members) if (topic(this.#answers.get(member)) !== topic(first)) this.#dismiss(member);
    this.#stage = first?.type === 'offer' ? 'loading' : 'choosing';
    if (first?.type === 'vote') this.#tellVotes(first.poll, true);
    if (first?.type === 'offer') {
      const offers = this.members.map((member) => [member.machine, this.#answers.get(member) as RaceOffer] as const);
      this.#plan = planFor(new Map(offers), this.#plan);
      this.#referee = null;
      tellAll(this.members, this.#plan);
    }
    if (first?.type === 'loaded' && this.#plan) {
      this.#referee = new Referee(this.#plan, first.gates, this.members, this.room.now);
    }
    this.#answers.clear();
    this.#waitingSince = null;
  }

  /** Every player has one vote. Chance settles a tie. */
  #tellVotes(poll: string, closing: boolean): void {
    const votes = [...this.#answers].flatMap(([{ machine }, answer]) =>
      answer.type === 'vote' && answer.poll === poll ? answer.choices.map((choice) => ({ machine, choice })) : [],
    );
    const support = (choice: string) => votes.filter((vote) => vote.choice === choice).length;
    const most = Math.max(...votes.map(({ choice }) => support(choice)));
    const chosen = closing
      ? this.room.random.pick(votes.filter(({ choice }) => support(choice) === most)).choice
      : null;
    tellAll(this.members, { type: 'votes', poll, votes, chosen });
  }

  #tellParty(): void {
    const { members, secondsLeft } = this;
    const state = {
      machines: members.map(({ machine }) => machine),
      secondsLeft: secondsLeft && Math.ceil(secondsLeft),
      settled: this.#stage !== 'gathering',
    };
    if (JSON.stringify(state) === this.#told) return;
    this.#told = JSON.stringify(state);
    tellAll(members, { type: 'party', ...state });
  }
}
