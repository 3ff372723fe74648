// A convex shape in place, as the narrow phase sees it: a core with faces, thickened by a rounding.
import {
  add,
  dot,
  identity,
  multiply,
  type Quat,
  rotate,
  scale,
  sub,
  unrotate,
  type Vec3,
  zero,
} from '../../base/vector.ts';
import { FLAG } from '../flags.ts';
import type { Hull } from '../hull.ts';
import type { Triangle } from '../mesh/surface.ts';
import type { Body } from '../records.ts';
import { type State, shapeOf } from '../state.ts';

export interface Solid {
  kind: number;
  position: Vec3;
  orientation: Quat;
  core: Vec3;
  rounding: number;
  /** The corners and faces of a hull, or of a triangle. */
  hull: Pick<Hull, 'points' | 'faces'> | null;
}

export interface Polygon {
  normal: Vec3;
  corners: Vec3[];
}

export function solidOf(state: State, body: Body): Solid {
  const { position, orientation, core, rounding } = body;
  const kind = shapeOf(body);
  return {
    kind,
    position,
    orientation,
    core,
    rounding,
    hull: kind === FLAG.SHAPE_HULL ? state.hulls[body.hull] : null,
  };
}

export const ballSolid = (position: Vec3, rounding: number): Solid => ({
  kind: FLAG.SHAPE_SPHERE,
  position,
  orientation: identity(),
  core: zero(),
  rounding,
  hull: null,
});

/** A track triangle is a flat hull with one face. */
export function triangleSolid({ corners, normal }: Triangle): Solid {
  const points = corners.map((corner) => sub(corner, corners[0]));
  const hull = { points, faces: [{ normal, distance: 0, corners: points }] };
  return { kind: FLAG.SHAPE_HULL, position: corners[0], orientation: identity(), core: zero(), rounding: 0, hull };
}

export const moved = (solid: Solid, offset: Vec3): Solid => ({ ...solid, position: add(solid.position, offset) });

const toWorld = (solid: Solid, point: Vec3): Vec3 => add(solid.position, rotate(solid.orientation, point));

export const best = <T>(choices: readonly T[], score: (choice: T) => number): T =>
  choices.reduce((leader, choice) => (score(choice) > score(leader) ? choice : leader));

/** The point of the core that lies farthest along `direction`. */
export function support(solid: Solid, direction: Vec3): Vec3 {
  const local = unrotate(solid.orientation, direction);
  if (solid.hull)
    return toWorld(
      solid,
      best(solid.hull.points, (point) => dot(point, local)),
    );
  return toWorld(
    solid,
    solid.core.map((half, k) => (local[k] < 0 ? -half : half)),
  );
}

export const AXES = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];
const BOX_NORMALS = AXES.flatMap((axis) => [axis, scale(axis, -1)]);

export const faceNormals = (solid: Solid): Vec3[] =>
  (solid.hull?.faces.map((face) => face.normal) ?? BOX_NORMALS).map((normal) => rotate(solid.orientation, normal));

/** The face of the core that looks most nearly along `direction`: one corner for a sphere, two for a capsule. */
export function faceToward(solid: Solid, direction: Vec3): Polygon {
  const local = unrotate(solid.orientation, direction);
  const place = (normal: Vec3, corners: Vec3[]) => ({
    normal: rotate(solid.orientation, normal),
    corners: corners.map((corner) => toWorld(solid, corner)),
  });
  if (solid.hull) {
    const { normal, corners } = best(solid.hull.faces, (face) => dot(face.normal, local));
    return place(normal, corners);
  }
  if (solid.kind === FLAG.SHAPE_SPHERE) return place(local, [zero()]);
  if (solid.kind === FLAG.SHAPE_CAPSULE) return place(local, [solid.core, scale(solid.core, -1)]);
  const normal = best(BOX_NORMALS, (candidate) => dot(candidate, local));
  const [u, v] = [[normal[2], normal[0], normal[1]], [normal[1], normal[2], normal[0]].map(Math.abs)];
  const corners = [add(u, v), sub(v, u), scale(add(u, v), -1), sub(u, v)];
  return place(
    normal,
    corners.map((corner) => multiply(add(normal, corner), solid.core)),
  );
}
