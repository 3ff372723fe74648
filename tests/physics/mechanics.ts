// The textbook's formulas, which share nothing with the engine but vector arithmetic.
import {
  add,
  addScaled,
  cross,
  dot,
  identity,
  lengthSq,
  multiply,
  rotate,
  scale,
  sub,
  unit,
  unrotate,
  zero,
} from '../../src/base/vector.ts';

/** Per unit of mass. The tests' hulls are cuboids. */
function moments(shape) {
  if (shape.kind === 'sphere') return [0.4, 0.4, 0.4].map((k) => k * shape.radius ** 2);
  if (shape.kind !== 'capsule') {
    const half = shape.halfExtents ?? shape.points.at(-1);
    return half.map((x) => (lengthSq(half) - x * x) / 3);
  }
  const [r, height] = [shape.radius, 2 * shape.halfHeight];
  const [tube, caps] = [height, (4 * r) / 3].map((volume) => volume / (height + (4 * r) / 3));
  const across =
    tube * (height ** 2 / 12 + r ** 2 / 4) + caps * (0.4 * r ** 2 + height ** 2 / 4 + (3 * height * r) / 8);
  return [across, (tube / 2 + 0.4 * caps) * r ** 2, across];
}

/** I ω, in the world frame. */
function spinOf({ shape, mass = 1, orientation = identity() }, angularVelocity) {
  return scale(rotate(orientation, multiply(moments(shape), unrotate(orientation, angularVelocity))), mass);
}

/** Sums over bodies. `states`, where given, say how the bodies of `defs` move now. Angular momentum is about the centre. */
export function totals(defs, states = []) {
  const parts = defs.map((def, i) => ({ mass: 1, velocity: zero(), angularVelocity: zero(), ...def, ...states[i] }));
  const mass = parts.reduce((sum, part) => sum + part.mass, 0);
  const center = parts.reduce((sum, part) => addScaled(sum, part.position, part.mass / mass), zero());
  const about = (part, velocity, spin) =>
    addScaled(spinOf(part, spin), cross(sub(part.position, center), velocity), part.mass);
  const twiceEnergy = ({ mass, velocity, angularVelocity }, i) =>
    mass * lengthSq(velocity) + dot(angularVelocity, spinOf(parts[i], angularVelocity));
  return {
    mass,
    center,
    momentum: parts.reduce((sum, part) => addScaled(sum, part.velocity, part.mass), zero()),
    angularMomentum: parts.map((part) => about(part, part.velocity, part.angularVelocity)).reduce(add),
    energy: parts.map(twiceEnergy).reduce((sum, energy) => sum + energy / 2, 0),
    /** Column k is the angular momentum of the whole, turning rigidly about axis k. */
    inertia: [0, 1, 2].flatMap((k) => {
      const axis = zero().with(k, 1);
      return parts.map((part) => about(part, cross(axis, sub(part.position, center)), axis)).reduce(add);
    }),
  };
}

/** The velocities of two balls after they meet along the unit `normal`. */
export function afterImpulse(first, second, normal) {
  const [m1, m2] = [first.mass ?? 1, second.mass ?? 1];
  const e = Math.min(first.restitution ?? 1, second.restitution ?? 1);
  const j = (-(1 + e) * dot(sub(second.velocity, first.velocity), normal)) / (1 / m1 + 1 / m2);
  return [addScaled(first.velocity, normal, -j / m1), addScaled(second.velocity, normal, j / m2)];
}

/** From a point to the surface of a body; 0 or less inside. */
export function distanceTo({ shape, position, orientation = identity() }, point) {
  const local = unrotate(orientation, sub(point, position));
  const rounding = shape.radius ?? shape.rounding ?? 0;
  const core = shape.radius
    ? [0, shape.halfHeight ?? 0, 0]
    : (shape.halfExtents ?? shape.points.at(-1)).map((half) => half - rounding);
  return Math.hypot(...local.map((x, k) => Math.max(Math.abs(x) - core[k], 0))) - rounding;
}

/** How far a ray goes before it meets the front of a triangle, widened by `slack`, or Infinity. */
export function rayToTriangle(origin, direction, [a, b, c], slack) {
  const normal = unit(cross(sub(b, a), sub(c, a)));
  const reach = dot(sub(a, origin), normal) / dot(direction, normal);
  const point = addScaled(origin, direction, reach);
  const inside = [a, b, c].every(
    (from, k) => dot(cross(unit(sub([b, c, a][k], from)), sub(point, from)), normal) >= -slack,
  );
  return inside && reach >= 0 && dot(direction, normal) < 0 ? reach : Infinity;
}
