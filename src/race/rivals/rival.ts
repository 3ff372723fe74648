import type { Random } from '../../base/random.ts';
import { wheelFor } from '../../karts/steering.ts';
import { DT } from '../../physics/settings.ts';
import { type DriverActions, idleDriver } from '../actions.ts';
import type { RaceContext } from '../context.ts';
import type { Mode } from '../modes/mode.ts';
import type { Racer } from '../racer.ts';
import { ItemHand } from './item-hand.ts';
import type { Navigator } from './navigator.ts';
import { type Skill, skillOf } from './skill.ts';

/** Ticks between a rival's decisions. They take turns, so that each tick costs the same. */
const THINK_EVERY = 6;
/** After `after` seconds below `speed` m/s it backs away for `reverse` seconds, then swings aside for `detour`. */
const STUCK = { speed: 1.5, after: 0.6, reverse: 1, detour: 1.1 };
/** Shares of full lock, into the bend: it drifts from `enter`, and lets go below `leave`. */
const DRIFT = { enter: 0.14, leave: -0.25, speed: 14, rest: 0.25 };
/** It slows to this many m/s while a target needs more than full lock. */
const HAIRPIN_SPEED = 15;

/** A computer driver. It sees only reports, and acts only through the controls that a human has. */
export class Rival {
  readonly skill: Skill;
  readonly #actions = idleDriver();
  readonly #navigator: Navigator;
  readonly #hand: ItemHand;
  /** The clock at which it steps on the throttle. */
  readonly #revsAt: number;
  #slow = 0;
  /** Seconds left of backing away and going round, and the side that it tries. */
  #freeing = 0;
  #side = 1;
  #bend = 0;
  #driftsBend = false;
  #sinceDrift = 0;

  constructor(
    private readonly race: RaceContext,
    mode: Mode,
    private readonly racer: Racer,
    private readonly random: Random,
  ) {
    this.skill = skillOf(race.setup.difficulty, racer.kart, random);
    this.#navigator = mode.navigator(racer, this.skill, random);
    this.#hand = new ItemHand(race, racer, this.skill, random);
    this.#revsAt = random.next() < this.skill.start ? -random.between(0.1, 1) : -random.between(1.3, 2.5);
  }

  drive(clock: number): DriverActions {
    const { racer } = this;
    const actions = this.#actions;
    if (clock < 0 || racer.rescue !== null) {
      this.#slow = 0;
      this.#freeing = 0;
      return Object.assign(actions, idleDriver(), { throttle: clock >= this.#revsAt ? 1 : 0 });
    }
    const rethink = (this.race.world.tick + racer.kart) % THINK_EVERY === 0;
    const course = this.#navigator.course(rethink);
    const lock = racer.forecast.lockToward(course.target);
    this.#watchForJam(lock);
    if (this.#freeing > STUCK.detour) {
      Object.assign(actions, { steer: -this.#side, throttle: 0, brake: 1, drift: false });
    } else if (this.#freeing > 0 && Math.abs(racer.forecast.bearing(course.target)) < 1.2) {
      Object.assign(actions, { steer: this.#side / 2, throttle: 1, brake: 0, drift: false });
    } else {
      const tooFast = Math.abs(lock) > 1.6 && racer.forecast.speed > HAIRPIN_SPEED;
      actions.throttle = tooFast ? 0 : 1;
      actions.brake = tooFast ? 0.6 : 0;
      this.#steer(lock, course.bend);
    }
    // It minds a player's kart, and leaves them their item.
    if (racer.driver === 'computer' || racer.scripted) this.#hand.play(actions, course, rethink);
    return actions;
  }

  #watchForJam(lock: number): void {
    const { state } = this.racer;
    this.#freeing -= DT;
    const jammed = Math.abs(state.speed) < STUCK.speed && state.stun === 0 && this.#freeing < STUCK.detour;
    this.#slow = jammed ? this.#slow + DT : 0;
    if (this.#slow < STUCK.after + this.race.setup.lag * DT) return;
    this.#slow = 0;
    // With the way straight ahead blocked, it tries each side in turn.
    this.#side = Math.abs(lock) > 1 ? Math.sign(lock) : -this.#side;
    this.#freeing = STUCK.detour + STUCK.reverse * this.random.between(0.8, 1.2);
  }

  #steer(lock: number, bend: number): void {
    const { forecast, state } = this.racer;
    const actions = this.#actions;
    if (bend !== this.#bend) this.#driftsBend = this.random.next() < this.skill.drifting;
    this.#bend = bend;
    const able = forecast.speed > DRIFT.speed && state.stun === 0;
    if (actions.drift) {
      this.#sinceDrift = 0;
      const straightening = lock * forecast.drift < (bend === forecast.drift ? DRIFT.leave : 0.05);
      actions.drift = able && forecast.drift !== 0 && !straightening && state.driftTier < 3;
      actions.steer = wheelFor(lock, actions.drift ? forecast.drift : 0);
      return;
    }
    this.#sinceDrift += DT;
    const rested = this.#sinceDrift > DRIFT.rest + this.race.setup.lag * DT;
    actions.drift = able && rested && this.#driftsBend && state.grounded && lock * bend > DRIFT.enter;
    // A flick of the stick picks the drift's side.
    actions.steer = actions.drift ? bend : wheelFor(lock, 0);
  }
}
