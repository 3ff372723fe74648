import { setFlagsFromString } from 'node:v8';
import type { Quat, Vec3 } from '../../src/base/vector.ts';
import type { BodyDef } from '../../src/karts/bodies.ts';
import type { Room } from '../../src/lab/room.ts';

export interface BodyMotion {
  position: Vec3;
  orientation: Quat;
  velocity: Vec3;
  angularVelocity: Vec3;
}

/** Median milliseconds by stage. */
export type Stages = Record<string, number>;

/** One engine, with one scene loaded. */
export interface Contender {
  /** One whole step of 1/60 s. */
  step(): Promise<unknown> | undefined;
  /** The scene's bodies, in the order in which they were given. */
  read(): Promise<BodyMotion[]>;
  /** Contacts or events that it says it dropped, if it says. */
  overflows?(): number;
  /** Takes further steps, with a timer around each stage. */
  stages?(): Promise<Stages | undefined>;
  destroy(): void;
}

/** Spheres and boxes in a room, all of one friction and restitution, so that no rule for mixing them matters. */
export interface BenchScene {
  room: Room;
  bodies: BodyDef[];
  /** Multiplies a peer's default iterations. */
  effort: number;
}

export const GRAVITY = 9.81;

/** V8 starts WebAssembly on a baseline compiler, and a peer would be timed while it is still several times too slow. */
export const optimiseWasmAtOnce = (): void => setFlagsFromString('--no-liftoff');

/** Metres. The peers run without swept tests, which is faster, so their walls are too thick to tunnel through. */
const THICKNESS = 10;

/** A room as six solid boxes, which the peers collide with more cheaply than with triangles. */
export function slabsOf({ halfWidth, height }: Room): { center: Vec3; halfExtents: Vec3 }[] {
  const inside = [halfWidth, height / 2, halfWidth];
  return [0, 1, 2].flatMap((axis) =>
    [-1, 1].map((side) => ({
      center: [0, height / 2, 0].map((x, i) => (i === axis ? x + side * (inside[i] + THICKNESS / 2) : x)),
      halfExtents: inside.map((half, i) => (i === axis ? THICKNESS / 2 : half + THICKNESS)),
    })),
  );
}
