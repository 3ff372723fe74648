// Evidence that an engine did the work, from its bodies alone and by the same geometry for every engine.
import {
  addScaled,
  clamp,
  cross,
  distance,
  dot,
  length,
  lengthSq,
  rotate,
  scale,
  sub,
  type Vec3,
} from '../src/base/vector.ts';
import type { BodyDef } from '../src/karts/bodies.ts';
import { isOutside, type Room } from '../src/lab/room.ts';
import { type BodyMotion, GRAVITY } from './engines/engine.ts';

/** Metres apart at which two things count as touching. */
const TOUCH = 0.01;
const AXES: Vec3[] = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];

export interface Proof {
  /** Pairs that touch, the room's sides included. */
  contacts: number;
  /** Kinetic and potential, in joules. */
  energy: number;
  /** Metres. */
  deepestOverlap: number;
  /** Bodies outside the room, or not finite. */
  escaped: number;
}

/** A sphere or a box, as a radius and as half edges in the world frame. */
interface Solid {
  position: Vec3;
  radius: number;
  edges: Vec3[];
}

const extentAlong = ({ radius, edges }: Solid, axis: Vec3): number =>
  edges.reduce((sum, edge) => sum + Math.abs(dot(edge, axis)), radius);

/** Negative when apart. For boxes it is the least overlap over the separating axes. */
function overlap(a: Solid, b: Solid): number {
  const between = sub(b.position, a.position);
  if (a.edges.length === 0 || b.edges.length === 0) {
    const outside = [...a.edges, ...b.edges].reduce((rest, edge) => {
      return addScaled(rest, edge, -clamp(dot(between, edge) / lengthSq(edge), -1, 1));
    }, between);
    return a.radius + b.radius - length(outside);
  }
  const axes = [...a.edges, ...b.edges, ...a.edges.flatMap((u) => b.edges.map((v) => cross(u, v)))];
  const overlaps = axes
    .filter((axis) => length(axis) > 1e-4)
    .map((axis) => scale(axis, 1 / length(axis)))
    .map((axis) => extentAlong(a, axis) + extentAlong(b, axis) - Math.abs(dot(between, axis)));
  return Math.min(...overlaps);
}

function wallOverlaps({ halfWidth, height }: Room, solid: Solid): number[] {
  const [x, y, z] = solid.position;
  const gaps = [halfWidth - Math.abs(x), Math.min(y, height - y), halfWidth - Math.abs(z)];
  return gaps.map((gap, axis) => extentAlong(solid, AXES[axis]) - gap);
}

const reachOf = ({ radius, edges }: Solid): number => radius + Math.hypot(...edges.map(length));

function* nearPairs(solids: Solid[]): Generator<[Solid, Solid]> {
  const within = 2 * solids.reduce((most, solid) => Math.max(most, reachOf(solid)), 0) + TOUCH;
  const cells = new Map<number, Solid[]>();
  const SPAN = 2 ** 14;
  const neighbours = [-1, 0, 1].flatMap((x) =>
    [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((z) => (x * SPAN + y) * SPAN + z)),
  );
  for (const solid of solids) {
    const key = solid.position.reduce((sum, x) => sum * SPAN + Math.floor(x / within), 0);
    for (const offset of neighbours) {
      for (const other of cells.get(key + offset) ?? []) {
        if (distance(solid.position, other.position) < reachOf(solid) + reachOf(other) + TOUCH) yield [solid, other];
      }
    }
    cells.set(key, [...(cells.get(key) ?? []), solid]);
  }
}

function solidOf({ shape }: BodyDef, { position, orientation }: BodyMotion): Solid {
  if (shape.kind === 'sphere') return { position, radius: shape.radius, edges: [] };
  if (shape.kind !== 'box') throw new Error(`The benchmark has no proof for a ${shape.kind}`);
  return { position, radius: 0, edges: AXES.map((axis, k) => rotate(orientation, scale(axis, shape.halfExtents[k]))) };
}

/** For each kilogram. Half an edge e adds |spin × e|² / 3 to twice a box's energy of rotation. */
function energyOf({ radius, edges }: Solid, { position, velocity, angularVelocity: spin }: BodyMotion): number {
  const turning = edges.reduce(
    (sum, edge) => sum + lengthSq(cross(spin, edge)) / 3,
    0.4 * radius ** 2 * lengthSq(spin),
  );
  return (lengthSq(velocity) + turning) / 2 + GRAVITY * position[1];
}

/** `bodies` are the states of `defs`, in order. */
export function prove(room: Room, defs: BodyDef[], bodies: BodyMotion[]): Proof {
  const proof = { contacts: 0, energy: 0, deepestOverlap: 0, escaped: defs.length };
  const meet = (depth: number) => {
    if (depth > -TOUCH) proof.contacts++;
    proof.deepestOverlap = Math.max(proof.deepestOverlap, depth);
  };
  const solids = bodies.flatMap((body, i) => {
    if (!body.position.every(Number.isFinite) || isOutside(room, body.position)) return [];
    const solid = solidOf(defs[i], body);
    proof.escaped--;
    proof.energy += (defs[i].mass ?? 1) * energyOf(solid, body);
    return solid;
  });
  for (const solid of solids) wallOverlaps(room, solid).forEach(meet);
  for (const [a, b] of nearPairs(solids)) meet(overlap(a, b));
  return proof;
}
