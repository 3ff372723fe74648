// Properties of any scene, for fast-check. Each takes `stage`, already bound to a backend.
import fc from 'fast-check';
import { expect } from 'vitest';
import { addScaled, axisAngle, compose, length, rotate, sub, unit } from '../../src/base/vector.ts';
import { distanceTo, rayToTriangle, totals } from './mechanics.ts';
import { block, cornersOf, expectNear, placed, SHAPES, SPACE, trackOf } from './support.ts';

/** Evenly spread, so that exact ties, which have no one right answer, do not come up. */
export const real = (low, high) =>
  fc.noBias(fc.integer({ min: 0, max: 1e6 })).map((n) => low + (n * (high - low)) / 1e6);
const triple = (each) => fc.tuple(each, each, each);
export const vector = (most) => triple(real(-most, most));
const direction = vector(1).map((v) => unit(v));
export const orientation = fc.tuple(direction, real(0, Math.PI)).map(([axis, angle]) => axisAngle(axis, angle));

export const sphere = fc.record({ kind: fc.constant('sphere'), radius: real(0.1, 0.8) });
export const capsule = fc.record({ kind: fc.constant('capsule'), radius: real(0.1, 0.5), halfHeight: real(0.1, 0.6) });
export const cuboid = fc.record({ kind: fc.constant('box'), halfExtents: triple(real(0.15, 0.7)) });
const hull = cuboid.map(({ halfExtents }) => ({ kind: 'hull', points: cornersOf(halfExtents) }));
const anyShape = fc.oneof(sphere, capsule, cuboid, hull, fc.constant(SHAPES['rounded box']));

const bodies = (shape, spread) =>
  fc.array(
    fc.record({
      shape,
      position: vector(spread),
      orientation,
      velocity: vector(15),
      angularVelocity: vector(8),
      mass: real(-1, 2).map((power) => 10 ** power),
      restitution: fc.oneof(fc.constant(1), real(0, 1)),
      friction: fc.oneof(fc.constant(0), real(0, 1)),
    }),
    { minLength: 2, maxLength: 24, size: 'max' },
  );

const conservation = (stage) =>
  fc.asyncProperty(bodies(anyShape, 2), fc.constantFrom(4, 500), async (defs, maxContacts) => {
    const { after } = await stage({ ...SPACE, maxContacts }, defs);
    const start = totals(defs);
    for (let i = 0; i < 6; i++) {
      const now = totals(defs, await after(2));
      expect(length(sub(now.momentum, start.momentum)) / start.mass).toBeLessThan(1e-3);
      expect(now.energy / start.energy).toBeLessThan(1 + 1e-4);
    }
  });

const rotation = (stage) =>
  fc.asyncProperty(bodies(sphere, 2), orientation, async (defs, turn) => {
    const step = async (q) => {
      const track = trackOf(placed(block([0, -4.85, 0], [6, 2, 6]), q), { friction: 0.5 });
      const turned = defs.map((def) => ({
        ...def,
        orientation: compose(q, def.orientation),
        ...Object.fromEntries(MOTION.map((key) => [key, rotate(q, def[key])])),
      }));
      return (await stage({ gravity: rotate(q, [0, -9.81, 0]), track }, turned)).after(1);
    };
    const [plain, turned] = [await step([0, 0, 0, 1]), await step(turn)];
    for (const [i, body] of plain.entries()) {
      for (const key of MOTION) expectNear(turned[i][key], rotate(turn, body[key]), 0.01 + 1e-3 * length(body[key]));
    }
  });
const MOTION = ['position', 'velocity', 'angularVelocity'];

/** Marches a ball along a ray, each time by as much as no body is nearer. */
function march(defs, { origin, direction, distance }, radius) {
  let reached = 0;
  for (let i = 0; i < 5000 && reached <= distance; i++) {
    const gap = Math.min(...defs.map((def) => distanceTo(def, addScaled(origin, direction, reached)))) - radius;
    if (gap < 1e-6) return reached;
    reached += gap;
  }
  return Infinity;
}

/** From 8 m out, toward a point near the middle. */
const shots = fc.array(
  fc.tuple(direction, vector(2), fc.oneof(fc.constant(0), real(0.05, 0.5))).map(([direction, aim, radius]) => ({
    origin: addScaled(aim, direction, -8),
    direction,
    distance: 12,
    radius,
  })),
  { minLength: 20, maxLength: 20 },
);
const reachOf = (hit) => hit?.distance ?? Infinity;

const bodyCasts = (stage) =>
  fc.asyncProperty(bodies(anyShape, 2), shots, async (moving, casts) => {
    const defs = moving.map(({ shape, position, orientation }) => ({ shape, position, orientation, mass: Infinity }));
    const { world, handles, after, reports } = await stage(SPACE, defs);
    for (const { radius, ...cast } of casts)
      world.cast({ ...cast, shape: radius ? { kind: 'sphere', radius } : undefined });
    await after(1);
    for (const [i, hit] of reports[0].casts.entries()) {
      // A graze may go either way, so the answer must lie between those for a slightly larger and smaller ball.
      const { radius } = casts[i];
      expect(reachOf(hit)).toBeGreaterThanOrEqual(march(defs, casts[i], radius + 2e-3));
      expect(reachOf(hit)).toBeLessThanOrEqual(march(defs, casts[i], radius - 2e-3) + 1e-3);
      if (!hit) continue;
      const struck = defs[handles.indexOf(hit.body)];
      expect(distanceTo(struck, hit.point)).toBeCloseTo(0, 2);
      expect(distanceTo(struck, addScaled(hit.point, hit.normal, 0.1))).toBeCloseTo(0.1, 2);
    }
  });

const trackCasts = (stage) =>
  fc.asyncProperty(
    fc.array(triple(vector(3)), { minLength: 1, maxLength: 60, size: 'max' }),
    shots,
    async (soup, casts) => {
      const { world, after, reports } = await stage({ ...SPACE, track: trackOf(soup) }, []);
      for (const cast of casts) world.cast(cast);
      await after(1);
      for (const [i, { origin, direction, distance }] of casts.entries()) {
        const within = (slack) => soup.map((corners) => rayToTriangle(origin, direction, corners, slack));
        const nearest = (slack) => Math.min(...within(slack).filter((reach) => reach <= distance));
        expect(reachOf(reports[0].casts[i])).toBeGreaterThanOrEqual(nearest(2e-4) - 1e-3);
        expect(reachOf(reports[0].casts[i])).toBeLessThanOrEqual(nearest(-2e-4) + 1e-3);
      }
    },
  );

/** A box meets a ball or a box by a closed form; a hull of the same corners goes through GJK. */
const hullsAsBoxes = (stage) =>
  fc.asyncProperty(
    cuboid,
    orientation,
    fc.oneof(sphere, cuboid),
    orientation,
    shots,
    async (target, turn, shape, held, casts) => {
      const reaches = async (solid) => {
        const { world, after, reports } = await stage(SPACE, [{ shape: solid, orientation: turn, mass: Infinity }]);
        for (const { origin } of casts)
          world.cast({ origin, direction: sub([0.1, 0, 0], origin), distance: 15, shape, orientation: held });
        await after(1);
        return reports[0].casts.map(reachOf);
      };
      expectNear(await reaches({ kind: 'hull', points: cornersOf(target.halfExtents) }), await reaches(target), 5e-3);
    },
  );

export const LAWS = Object.entries({
  'momentum is conserved and energy never grows, also when contacts overflow': conservation,
  "rotating a scene rotates one step's result": rotation,
  'GJK agrees with the closed forms': hullsAsBoxes,
  'casts at bodies agree with brute force': bodyCasts,
  'rays at the track agree with brute force': trackCasts,
});
