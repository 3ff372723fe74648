import type { Random } from '../../base/random.ts';
import { addScaled } from '../../base/vector.ts';
import type { ItemKind } from '../../items/kind.ts';
import { SHELL_SPEED } from '../../items/kinds/shell.ts';
import { DT } from '../../physics/settings.ts';
import type { DriverActions } from '../actions.ts';
import type { RaceContext } from '../context.ts';
import type { Racer } from '../racer.ts';
import type { Course } from './navigator.ts';
import type { Skill } from './skill.ts';

/** Metres within which it shoots ahead, and serves a follower. */
const AHEAD = { near: 7, far: 40 };
const BEHIND = { near: 5, far: 16 };
/** Seconds after which it lets go of an item that found no mark, if another is waiting, and of an unused boost. */
const GIVE_UP = 12;

/** A rival's thumb on the item button. What can trail, it trails as a shield until it has a mark. */
export class ItemHand {
  /** Seconds for which it has had what is in its inventory, and what it trails. */
  #kept = 0;
  #trailed = 0;
  #patience = 0;

  constructor(
    private readonly race: RaceContext,
    private readonly racer: Racer,
    private readonly skill: Skill,
    private readonly random: Random,
  ) {}

  play(actions: DriverActions, course: Course, rethink: boolean): void {
    const { inventory, trailing, roulette } = this.racer.items;
    const wasDown = actions.item.down;
    let down = false;
    actions.aim = 0;
    this.#kept = inventory ? this.#kept + DT : 0;
    this.#trailed = trailing ? this.#trailed + DT : 0;
    if (!inventory && !trailing) this.#patience = 0;
    else this.#patience ||= this.skill.patience * this.random.between(0.6, 1.6);
    if (trailing) {
      const aim = rethink ? this.#mark(trailing.kind) : null;
      down = aim === null;
      actions.aim = aim ?? 0;
    } else if (inventory && !wasDown && roulette === 0) {
      down = this.#presses(inventory, course);
    }
    actions.item = { down, pressed: down && !wasDown, released: wasDown && !down };
  }

  #presses({ body, tactic }: ItemKind, course: Course): boolean {
    const { state, items } = this.racer;
    if (state.stun > 0 || this.#kept < this.skill.hesitation) return false;
    if (body) return true;
    if (tactic === 'boost') return course.boost || this.#kept > 3 * GIVE_UP;
    if (tactic === 'drop') return this.#kept > GIVE_UP || this.#inLine(-1, BEHIND, Number.POSITIVE_INFINITY);
    return this.#kept > this.#patience || items.effects.warning !== null;
  }

  /** The stick with which to let go now, or null to hold on. */
  #mark({ tactic }: ItemKind): number | null {
    const { racer } = this;
    const { inventory, effects } = racer.items;
    if (effects.warning || this.#trailed < this.#patience || racer.finishSeconds !== null) return null;
    if (tactic === 'now' && racer.place > 1) return 0;
    if (tactic === 'shoot' && this.#inLine(1, AHEAD, SHELL_SPEED)) return 0;
    if (this.#inLine(-1, BEHIND, Number.POSITIVE_INFINITY)) return -1;
    return inventory && this.#trailed > GIVE_UP ? 0 : null;
  }

  /** Whether a kart that can be hit will be in line, ahead (`side` 1) or behind, when a shot at `speed` gets there. */
  #inLine(side: number, { near, far }: typeof AHEAD, speed: number): boolean {
    const { forecast, state } = this.racer;
    const [x, y, z] = forecast.position;
    const sin = side * Math.sin(forecast.heading);
    const cos = side * Math.cos(forecast.heading);
    return this.race.racers.some((other) => {
      const range = forecast.range(other.forecast.position);
      if (range < near || range > far + state.pileRadius || other.items.protection > 0 || other.knockedOut)
        return false;
      const away = other.state.velocity[0] * sin + other.state.velocity[2] * cos;
      const at = addScaled(other.forecast.position, other.state.velocity, range / Math.max(speed - away, 10));
      const aside = Math.abs((at[0] - x) * cos - (at[2] - z) * sin);
      const inFront = (at[0] - x) * sin + (at[2] - z) * cos > 0 && Math.abs(at[1] - y) < 4;
      return inFront && aside < this.skill.aim + other.state.pileRadius;
    });
  }
}
