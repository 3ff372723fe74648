import type { Vec3 } from '../base/vector.ts';
import type { BodyDef, Handle } from '../physics/bodies.ts';
import type { Model, Sound } from './art.ts';
import type { Items } from './items.ts';

/** One item in play: trailed, thrown, lying on the road, or at work on its owner. */
export interface Item<State = unknown> {
  readonly kind: ItemKind;
  /** The kart that it came from, or -1. */
  readonly owner: number;
  readonly body: Handle | null;
  /** The kind's own notes. */
  readonly state: State;
  phase: 'trailed' | 'free' | 'gone';
  /** Seconds since it was used or dropped, and the age at which it ends. */
  age: number;
  lifetime: number;
  /** Its body as last reported, at the tick `seenAt`. Until the first report that is 0, and these are guesses. */
  position: Vec3;
  velocity: Vec3;
  seenAt: number;
}

/** Why an item ended. `retired` makes room in a full world, and `lost` fell off it. */
export type Ending = 'hit' | 'clash' | 'expired' | 'retired' | 'lost';

export interface ItemKind<State = unknown> {
  /** As in `give=`. */
  name: string;
  /** As the HUD shows it. */
  title: string;
  /** A kind with a body is a hazard, and trails while the button is held. One without is used at the press. */
  body?: Pick<BodyDef, 'shape' | 'mass' | 'restitution' | 'friction' | 'rollingResistance' | 'drag'>;
  model?: Model;
  /** An SVG document. */
  icon: string;
  /** Played when it is used. */
  sound: Sound;
  /** Its share of the draws at each distance in `DRAW_DISTANCES`: leading, close, behind, far behind. */
  weights: readonly [number, number, number, number];
  /** Seconds after a draw in which nobody draws it again. */
  cooldown?: number;
  /** Seconds from its use to its end. */
  lifetime: number;
  /**
   * How a rival uses it: `drop` it in a follower's way, `shoot` it at a kart in line, `boost` on a straight or a
   * shortcut, or use it `now`.
   */
  tactic: 'drop' | 'shoot' | 'boost' | 'now';
  /** Makes each item's `state`. */
  state?(): State;
  /** The button was released, or pressed for a kind with no body. `aim` is the stick: 1 forward, -1 back, or 0. */
  use(item: Item<State>, items: Items, aim: number): void;
  /** Runs every tick from its use or drop to its end. */
  tick(item: Item<State>, items: Items): void;
  /** Its body touched a kart, and is spent. For a kind with no body: its owner touched that kart in this tick. */
  hitByPlayer(item: Item<State>, items: Items, kart: number): void;
  end?(item: Item<State>, items: Items, why: Ending): void;
}

/** What a hit costs. */
export interface Penalty {
  /** Seconds of spinning, then of protection. */
  stun: number;
  protection: number;
  /** The fraction of its pile that the kart loses. */
  spill: number;
  /** Added to its velocity. */
  kick?: Vec3;
  /** Seconds spent flat and slow. */
  flatten?: number;
}

/** The usual penalty. */
export const SPIN_OUT: Penalty = { stun: 1.2, protection: 2.5, spill: 0.35 };

/** For a behaviour that a kind has no use for. */
export const nothing = (): void => {};
