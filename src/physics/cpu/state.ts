// Everything that a step of the CPU reference reads and writes.
import type { Vec3 } from '../../base/vector.ts';
import { FLAG, NONE } from '../flags.ts';
import type { Hull } from '../hull.ts';
import type { Mat3 } from '../matrix.ts';
import type { BakedTrack } from '../mesh/bake.ts';
import type { Body, Kart, Pile } from '../records.ts';
import type { WorldSettings } from '../settings.ts';
import type { Grid } from './grid.ts';

/** One record for a pair of shapes, or for a body and a patch of track. */
export interface Contact {
  /** The rigid bodies: a member's pile stands in for it. Against the track, `b` is the material. */
  a: number;
  b: number;
  kind: number;
  /** From a to b. */
  normal: Vec3;
  friction: number;
  /** From each centre of mass to the middle of the contact. */
  armA: Vec3;
  armB: Vec3;
  /** One or four points: offsets from the middle, gaps at the start of the step, and normal impulses. */
  spots: Vec3[];
  gaps: number[];
  loads: number[];
  /** What b has received so far, about the middle. a has received the opposite. */
  impulse: Vec3;
  couple: Vec3;
  /** The impulse that moves positions apart, and never reaches a velocity. */
  push: number;
  /** When in the step an impact comes, and how fast. */
  time: number;
  approach: number;
  /** This contact's claim on each body's mass. */
  weightA: number;
  weightB: number;
  /** The slot of the body that is braced against it, or NONE. */
  braced: number;
}

/** What is kept of a contact to start the next step's solve. The torque is about its owner's centre of mass. */
export interface Memory {
  partner: number;
  normal: Vec3;
  impulse: Vec3;
  torque: Vec3;
  braced: boolean;
}

/** A rigid body as the solver sees it. */
export interface Motion {
  velocity: Vec3;
  angularVelocity: Vec3;
  inverseMass: number;
  inverseInertia: Mat3;
  /** Displacements beside velocity: out of overlaps, and for the travel before a bounce. */
  push: Vec3;
  shift: Vec3;
  /** When in the step it first bounces; 1 if it does not. */
  bendTime: number;
}

/** What a step notes about a body. */
export interface Ledger {
  /** With other bodies: all that it takes part in, and those that its own shape found. */
  contacts: Contact[];
  owned: Contact[];
  ground: Contact[];
  memories: Memory[];
  groundMemories: Memory[];
  /** Only for a body that has contacts with others, or is no ball. */
  motion: Motion | null;
  /** The earliest pile to touch a loose object, or kart to touch a hazard. */
  claim: number;
  /** Where it will sit in the pile that has claimed it. */
  seat: Vec3;
  news: number;
  woken: boolean;
  /** It lies on a body that the track holds up: in this step, and in the last. */
  rests: boolean;
  stacked: boolean;
  /** How deep a ball is in the track. */
  sunk: number;
  impactSpeed: number;
  impactMaterial: number;
}

export interface State {
  readonly settings: WorldSettings;
  readonly track: BakedTrack;
  readonly bodies: Body[];
  readonly ledgers: Ledger[];
  readonly karts: Kart[];
  readonly piles: Pile[];
  readonly grid: Grid;
  hulls: readonly Hull[];
  tick: number;
  /** Slots that have left their place since the grid was built. */
  departed: number[];
}

export const newLedger = (): Ledger => ({
  contacts: [],
  owned: [],
  ground: [],
  memories: [],
  groundMemories: [],
  motion: null,
  claim: NONE,
  seat: [0, 0, 0],
  news: 0,
  woken: false,
  rests: false,
  stacked: false,
  sunk: 0,
  impactSpeed: 0,
  impactMaterial: NONE,
});

export const has = (body: Body, flags: number): boolean => (body.flags & flags) !== 0;
export const shapeOf = (body: Body): number => body.flags & FLAG.SHAPE_MASK;
export const isLive = (body: Body): boolean => has(body, FLAG.FLAG_ALIVE) && !has(body, FLAG.FLAG_SPENT);
/** Moves by itself and meets others: neither a member nor a held kart. */
export const isFree = (body: Body): boolean => isLive(body) && !has(body, FLAG.FLAG_MEMBER | FLAG.FLAG_HELD);

export function wake(body: Body): void {
  if (has(body, FLAG.FLAG_ASLEEP)) body.calm = 0;
  body.flags &= ~FLAG.FLAG_ASLEEP;
}

export const rootOf = (state: State, slot: number): number =>
  has(state.bodies[slot], FLAG.FLAG_MEMBER) ? state.piles[state.bodies[slot].pile].root : slot;

export const isAsleep = (state: State, slot: number): boolean =>
  has(state.bodies[slot], FLAG.FLAG_ASLEEP) && !state.ledgers[slot].woken;

/** Whether contacts can move it in this step. */
export const isMovable = (state: State, slot: number): boolean =>
  state.bodies[slot].inverseMass > 0 && !has(state.bodies[slot], FLAG.FLAG_TETHERED) && !isAsleep(state, slot);

/** The slots of a body's shapes: its own, then its members'. */
export function collidersOf(state: State, slot: number): number[] {
  const body = state.bodies[slot];
  return has(body, FLAG.FLAG_LADEN) ? [slot, ...state.piles[body.pile].members.map((member) => member.slot)] : [slot];
}

function spares(body: Body, other: Body, tick: number): boolean {
  const sparing = has(body, FLAG.FLAG_TETHERED) || tick < body.spareUntil;
  return sparing && has(other, FLAG.FLAG_PILE) && !has(body, FLAG.FLAG_PILE) && body.pile === other.pile;
}

/** Whether two rigid bodies notice each other at all. */
export const meet = (a: Body, b: Body, tick: number): boolean =>
  (a.layers & (b.layers >>> 16)) !== 0 &&
  (b.layers & (a.layers >>> 16)) !== 0 &&
  !spares(a, b, tick) &&
  !spares(b, a, tick);
