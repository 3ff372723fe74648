// A tiny fixture, so that a test reads as set-up, step, expected value.
import { expect } from 'vitest';
import { add, axisAngle, distance, multiply, rotate, unit } from '../../src/base/vector.ts';
import { run, useWorlds } from '../support/backends.ts';

export const G = 9.81;
export const SPACE = { gravity: [0, 0, 0] };

const SIGNS = [-1, 1].flatMap((x) => [-1, 1].flatMap((y) => [-1, 1].map((z) => [x, y, z])));
export const cornersOf = (halfExtents) => SIGNS.map((signs) => multiply(signs, halfExtents));

export const ball = (position, radius, rest = {}) => ({ shape: { kind: 'sphere', radius }, position, ...rest });
export const box = (position, halfExtents, rest = {}) => ({ shape: { kind: 'box', halfExtents }, position, ...rest });
export const crate = (position, rest = {}) =>
  box(position, [0.5, 0.5, 0.5], { mass: 10, friction: 0.6, restitution: 0.1, ...rest });

/** One shape of each kind. Each reaches half a metre along every axis, the capsule along y alone. */
export const SHAPES = {
  sphere: { kind: 'sphere', radius: 0.5 },
  capsule: { kind: 'capsule', radius: 0.3, halfHeight: 0.2 },
  box: { kind: 'box', halfExtents: [0.5, 0.5, 0.5] },
  'rounded box': { kind: 'box', halfExtents: [0.5, 0.5, 0.5], rounding: 0.1 },
  hull: { kind: 'hull', points: cornersOf([0.5, 0.5, 0.5]) },
};

export const anyDirection = (random) => unit([0, 1, 2].map(() => random.between(-1, 1)));
export const anyOrientation = (random) => axisAngle(anyDirection(random), random.between(0, Math.PI));
export const anywhere = (random, half) => [0, 1, 2].map(() => random.between(-half, half));

/** The six faces of a solid block, as polygons. */
export function block(center, half) {
  const corners = cornersOf(half).map((corner) => add(center, corner));
  return ['0132', '4675', '0451', '2376', '0264', '1573'].map((face) => [...face].map((i) => corners[i]));
}

/** The same faces, looking inward. */
export const room = (center, half) => block(center, half).map((face) => face.toReversed());

/** A level square at y = 0, in `tiles` by `tiles` pieces. */
export function floor(half = 50, tiles = 1) {
  const at = (i, j) => [half * ((2 * i) / tiles - 1), 0, half * ((2 * j) / tiles - 1)];
  return Array.from({ length: tiles * tiles }, (_, n) => {
    const [i, j] = [n % tiles, Math.floor(n / tiles)];
    return [at(i, j), at(i, j + 1), at(i + 1, j + 1), at(i + 1, j)];
  });
}

export const placed = (polygons, orientation, offset = [0, 0, 0]) =>
  polygons.map((polygon) => polygon.map((vertex) => add(offset, rotate(orientation, vertex))));

/** Each polygon brings vertices of its own, so that every test relies on welding. */
export function trackOf(polygons, material = {}) {
  const [vertices, triangles] = [[], []];
  for (const polygon of polygons) {
    const first = vertices.push(...polygon) - polygon.length;
    for (let k = 2; k < polygon.length; k++) triangles.push([first, first + k - 1, first + k]);
  }
  return { vertices, triangles, materials: [{ tag: 'test', friction: 0, restitution: 1, ...material }] };
}

export const GROUND = { track: trackOf(floor(), { friction: 0.6 }) };

export function expectNear(actual, expected, tolerance = 1e-3) {
  const misses = expected.map((value, i) => Math.abs(actual[i] - value));
  expect(Math.max(...misses), `[${actual}] should be [${expected}]`).toBeLessThanOrEqual(tolerance);
}

export const eventsOf = (reports, type) =>
  reports.flatMap(({ events }) => events.filter((event) => event.type === type));

export const farthestMoved = (before, after) =>
  Math.max(...before.map(({ position }, i) => distance(position, after[i].position)));

/** Call at the top of a file. Returns `stage(backend, options, defs)`, which makes a world of those bodies. */
export function useStages() {
  const createWorld = useWorlds();
  return async (backend, options, defs = []) => {
    const world = await createWorld(backend, { maxBodies: defs.length + 8, ...options });
    const handles = defs.map((def) => world.spawn(def));
    const reports = [];
    const step = async (steps) => reports.push(...(await run(world, steps)));
    /** Steps, and returns the live bodies in slot order. */
    const after = async (steps) => {
      await step(steps);
      return world.readBodies();
    };
    return { world, handles, reports, step, after };
  };
}
