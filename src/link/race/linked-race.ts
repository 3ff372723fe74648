import type { Race } from '../../race/race.ts';
import type { Racer } from '../../race/racer.ts';
import type { Result } from '../../race/view.ts';
import type { Delivery, Membership } from '../membership.ts';
import { type LinkEvent, MAX_EVENTS, type Said, type TallyRow } from '../messages.ts';
import { newsOf, takeNews } from './cue-news.ts';
import { OwnItems } from './own-items.ts';
import { Pace } from './pace.ts';
import { poseOf } from './pose.ts';
import { Puppet } from './puppet.ts';
import { SharedPieces } from './shared-pieces.ts';
import { TheirItems } from './their-items.ts';

const FRAME_EVERY = 2;

const rowOf = ({ driver, seat, name, post, model, place, ...row }: Result): TallyRow => row;

/** One machine's share of a linked race. If the party is lost, rivals take the other karts and it finishes alone. */
export class LinkedRace {
  /** The room declared its results, so they are the same on every machine. */
  official = false;
  readonly #puppets = new Map<number, Puppet>();
  readonly #pace = new Pace();
  readonly #own: OwnItems;
  readonly #theirs: TheirItems;
  readonly #pieces: SharedPieces;
  readonly #tallied = new Set<number>();
  /** How much of the inbox the pace has seen. */
  #paced = 0;
  #owners: readonly number[];
  #news: LinkEvent[] = [];

  /** Tells the room that the planned race has loaded. Step it once the membership has `started`, or is `lost`. */
  constructor(
    readonly race: Race,
    readonly membership: Membership,
    { owners }: Said<'plan'>,
  ) {
    this.#owners = owners;
    this.#own = new OwnItems(race);
    this.#theirs = new TheirItems(race);
    this.#pieces = new SharedPieces(race);
    race.refereed = true;
    for (const racer of race.racers.filter(({ kart }) => owners[kart] !== membership.machine)) this.#follow(racer);
    race.items.onEnd = (item, why) => {
      const spent = this.#theirs.ended(item, why);
      const event = spent ? { ...spent, kart: this.#anyKart } : this.#own.ended(item, why);
      if (event) this.#news.push(event);
    };
    membership.send({ type: 'loaded', gates: race.setup.gates.map(({ metres, quota }) => ({ metres, quota })) });
  }

  /** The share of real time at which the race should be stepped now. */
  get rate(): number {
    this.#readClocks();
    return this.membership.lost || this.race.results ? 1 : this.#pace.rate(this.race.tick, this.membership.link.now());
  }

  /** As `Race.step`. */
  step(actions?: Parameters<Race['step']>[0]): void {
    const { race, membership } = this;
    race.step(actions, () => {
      this.#readClocks();
      this.#paced = 0;
      for (const { message } of membership.inbox.splice(0)) if (!race.results) this.#obey(message);
      if (membership.lost && race.refereed) this.#goAlone();
    });
    this.#theirs.tick();
    if (race.refereed && !race.results) this.#speak();
    else this.#news = [];
  }

  get #anyKart(): number {
    return this.#owners.indexOf(this.membership.machine);
  }

  #readClocks(): void {
    const { inbox, link, machine: here } = this.membership;
    for (const { message, at } of inbox.slice(this.#paced)) {
      if (message.type === 'owners') this.#pace.keep(message.owners);
      if (message.type !== 'frame') continue;
      const machine = this.#owners[message.poses[0].kart];
      this.#pace.hear(machine, message.tick + message.lag, at - (link.delayOf(machine) + link.delayOf(here)) / 2);
    }
    this.#paced = inbox.length;
  }

  #obey(message: Delivery['message']): void {
    const { race } = this;
    if (message.type === 'frame') {
      for (const pose of message.poses) this.#puppets.get(pose.kart)?.hear(pose, message.tick);
      for (const word of message.items) if (this.#puppets.has(word.kart)) this.#theirs.hear(word, message.tick);
    } else if (message.type === 'news') {
      for (const event of message.events) if (this.#puppets.has(event.kart)) this.#learn(event);
    } else if (message.type === 'owners') this.#handOver(message.owners);
    else if (message.type === 'gate') race.closeGate(message);
    else this.#declare(message.rows);
  }

  #learn(event: LinkEvent): void {
    if (event.type === 'gone') this.#theirs.gone(event);
    else if (event.type === 'spent') this.#own.spent(event);
    else if (event.type === 'heavy') this.#pieces.moved(event);
    else if (event.type === 'fallen') this.#pieces.fallen(event);
    else takeNews(this.race, event);
  }

  #follow(racer: Racer): void {
    const puppet = new Puppet(this.race, racer);
    this.#puppets.set(racer.kart, puppet);
    racer.remote = puppet;
  }

  /** Only another machine's kart ever changes hands. */
  #handOver(owners: readonly number[]): void {
    for (const kart of [...this.#puppets.keys()].filter((kart) => owners[kart] !== this.#owners[kart])) {
      const racer = this.race.racers[kart];
      this.#theirs.retire(kart);
      racer.stoodIn ||= racer.driver === 'remote' && racer.finishSeconds === null;
      racer.driver = 'computer';
      if (owners[kart] !== this.membership.machine) continue;
      racer.remote = null;
      this.#puppets.delete(kart);
    }
    this.#owners = owners;
  }

  #goAlone(): void {
    const { race } = this;
    race.refereed = false;
    if (race.results) return;
    this.#handOver(this.#owners.map(() => this.membership.machine));
    if (race.tally) race.declare(race.tally);
  }

  #declare(rows: readonly TallyRow[]): void {
    const { race } = this;
    const results = rows.map((row, index): Result => {
      const { driver, seat, name, post, model } = race.setup.participants[row.kart];
      return { driver, seat, name, ...(post && { post }), model, place: index + 1, ...row };
    });
    this.official = true;
    race.declare(results);
  }

  #speak(): void {
    const { race, membership } = this;
    const { report, racers, setup, tally } = race;
    this.#own.tick();
    this.#news.push(...newsOf(race), ...this.#pieces.tick(this.#anyKart));
    while (this.#news.length > 0) membership.send({ type: 'news', events: this.#news.splice(0, MAX_EVENTS) });
    if (report && race.tick % FRAME_EVERY === 0) {
      const poses = racers.filter(({ remote }) => !remote).map(poseOf);
      membership.send({ type: 'frame', tick: report.tick, lag: setup.lag, poses, items: this.#own.words(report.tick) });
    }
    const rows = tally?.filter(({ kart }) => !racers[kart].remote && !this.#tallied.has(kart)).map(rowOf) ?? [];
    for (const { kart } of rows) this.#tallied.add(kart);
    if (rows.length > 0) membership.send({ type: 'tally', rows });
  }
}
