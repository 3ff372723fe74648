import { describe, expect, test } from 'vitest';
import { Random } from '../../src/base/random.ts';
import { addScaled, axisAngle, compose, length, rotate } from '../../src/base/vector.ts';
import { FLAG } from '../../src/physics/flags.ts';
import { separation } from '../../src/physics/narrowphase/separation.ts';
import { DT } from '../../src/physics/settings.ts';
import { BACKENDS } from '../support/backends.ts';
import { afterImpulse } from './mechanics.ts';
import { block, crate, expectNear, floor, GROUND, SHAPES, SPACE, trackOf, useStages } from './support.ts';

const stage = useStages();
const KINDS = Object.keys(SHAPES);
const PAIRS = KINDS.flatMap((first, i) => KINDS.slice(i).map((second) => [first, second]));
const FLAT = ['box', 'rounded box', 'hull'];
const ring = (y) => Array.from({ length: 16 }, (_, i) => rotate(axisAngle([0, 1, 0], (i * Math.PI) / 8), [0.4, y, 0]));

test('planks that meet edge to edge do so at a point on both', () => {
  const random = new Random(1);
  const between = (most) => random.between(-most, most);
  const plank = (position, heading) => {
    const orientation = compose(axisAngle([0, 1, 0], heading), axisAngle([1, 0, 0], 0.8 + between(0.4)));
    return { kind: FLAG.SHAPE_BOX, position, orientation, core: [2, 0.2, 0.3], rounding: 0 };
  };
  for (let trial = 0; trial < 50; trial++) {
    const [a, b] = [plank([0, 0, 0], 0), plank([between(0.5), 1, between(0.5)], 1.5 + between(0.6))];
    const { point, normal, gap } = separation(a, b);
    for (const [box, position] of [
      [a, point],
      [b, addScaled(point, normal, gap)],
    ])
      expect(separation({ ...box, kind: FLAG.SHAPE_SPHERE, position }, box).gap).toBeCloseTo(0, 6);
  }
});

describe.each(BACKENDS)('shapes, on %s', (backend) => {
  // End to end along y, with the upper one twisted, so that the normal passes through both centres.
  const pair = (first, second, apart, lower, upper) => [
    { shape: SHAPES[first], position: [0, 0, 0], mass: 2, ...lower },
    { shape: SHAPES[second], position: [0, apart, 0], orientation: axisAngle([0, 1, 0], 0.5), mass: 3, ...upper },
  ];

  test.each(PAIRS)('a %s and a %s bounce by the impulse rule, slowly and at 60 m/s each', async (first, second) => {
    for (const speed of [3, 60]) {
      const motions = [{ velocity: [0, speed, 0], restitution: 0.6 }, { velocity: [0, -speed, 0] }];
      const defs = pair(first, second, 1 + 2 * speed * 1.3 * DT, ...motions);
      const [a, b] = await (await stage(backend, SPACE, defs)).after(3);
      const [v1, v2] = afterImpulse(...defs, [0, 1, 0]);
      expectNear([...a.velocity, ...b.velocity], [...v1, ...v2], 0.01 * speed);
      expect(length(a.angularVelocity) + length(b.angularVelocity)).toBeLessThan(0.05 * speed);
    }
  });

  test.each(PAIRS)('a %s and a %s that overlap are moved apart the shortest way', async (first, second) => {
    const [a, b] = await (await stage(backend, SPACE, pair(first, second, 0.75))).after(12);
    expectNear([...a.position, ...b.position], [0, -0.15, 0, 0, 0.85, 0], 0.01);
    expect(length(a.velocity) + length(b.velocity)).toBeLessThan(1e-3);
  });

  test('each shape, dropped askew, comes to rest on its side and sleeps', async () => {
    const defs = KINDS.map((kind, i) => ({
      shape: SHAPES[kind],
      position: [4 * i, 1.2, 1],
      orientation: axisAngle([0.6, 0, 0.8], 0.5),
      friction: 0.6,
      restitution: 0.2,
      rollingResistance: 0.1,
    }));
    const bodies = await (await stage(backend, GROUND, defs)).after(300);
    expectNear(
      bodies.map(({ position }) => position[1]),
      KINDS.map((kind) => SHAPES[kind].radius ?? 0.5),
      5e-3,
    );
    expect(bodies.map(({ asleep }) => asleep)).toEqual(KINDS.map(() => true));
  });

  test('any shape with a flat face rests flat on any other', async () => {
    const defs = FLAT.flatMap((lower, i) =>
      FLAT.flatMap((upper, j) => [
        { shape: SHAPES[lower], position: [3 * i, 0.5, 3 * j], friction: 0.6 },
        {
          shape: SHAPES[upper],
          position: [3 * i + 0.2, 1.5, 3 * j],
          orientation: axisAngle([0, 1, 0], 0.4),
          friction: 0.6,
        },
      ]),
    );
    for (const [i, body] of (await (await stage(backend, GROUND, defs)).after(120)).entries()) {
      expectNear(body.position, defs[i].position, 0.01);
      expectNear(rotate(body.orientation, [0, 1, 0]), [0, 1, 0], 0.01);
      expect(body.asleep).toBe(true);
    }
  });

  test('a cone and a barrel stand on their bases, with their centres of mass where geometry puts them', async () => {
    const defs = [
      [...ring(0), [0, 1, 0]],
      [...ring(0), ...ring(1)],
    ].map((points, i) => ({
      shape: { kind: 'hull', points },
      position: [3 * i, 0.6, 1],
      orientation: axisAngle([1, 0, 0], 0.1),
      friction: 0.6,
      restitution: 0.2,
    }));
    const [cone, barrel] = await (await stage(backend, GROUND, defs)).after(120);
    expectNear([cone.position[1], barrel.position[1]], [0.25, 0.5], 5e-3);
    expect([cone.asleep, barrel.asleep]).toEqual([true, true]);
  });

  test('a box rests on a post of the track that is narrower than itself, and tips off one that is off centre', async () => {
    const track = trackOf(
      [0, 5].flatMap((x) => block([x, -2, 0], [0.15, 2, 0.15])),
      { friction: 0.6 },
    );
    const [held, tipped] = await (await stage(backend, { track }, [crate([0.05, 0.6, 0]), crate([5.3, 0.6, 0])])).after(
      100,
    );
    expectNear(held.position, [0.05, 0.5, 0], 5e-3);
    expect(held.asleep).toBe(true);
    expect(tipped.position[1]).toBeLessThan(0);
    expect(tipped.position[0]).toBeGreaterThan(5.6);
  });

  test('no shape feels the seams of a floor that it slides over', async () => {
    const velocity = [9, 0, 4];
    const defs = KINDS.map((kind, i) => ({ shape: SHAPES[kind], position: [-8, 0.5, 2 * i - 9], velocity }));
    for (const body of await (await stage(backend, { track: trackOf(floor(12, 24)) }, defs)).after(60)) {
      expectNear([...body.velocity, ...body.angularVelocity, body.position[1]], [...velocity, 0, 0, 0, 0.5], 0.01);
    }
  });
});
