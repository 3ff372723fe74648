// Sleep changes no outcome.
import { describe, expect, test } from 'vitest';
import { BACKENDS } from '../support/backends.ts';
import { range } from './structures.ts';
import { ball, box, crate, expectNear, farthestMoved, floor, G, GROUND, trackOf, useStages } from './support.ts';

const stage = useStages();
const ICE = { track: trackOf(floor()) };

describe.each(BACKENDS)('sleeping islands, on %s', (backend) => {
  test.each([
    [300, 150],
    [0.02, 1],
  ])('%f N on a crate of %i kg moves the sleeping kilogram before it', async (force, mass) => {
    const { world, handles, after } = await stage(backend, ICE, [
      crate([0, 0.5, 0], { mass }),
      crate([1, 0.5, 0], { mass: 1 }),
    ]);
    let bodies = await after(50);
    expect(bodies.map(({ asleep }) => asleep)).toEqual([true, true]);
    for (let step = 0; step < 60; step++) {
      world.command({ type: 'force', body: handles[0], force: [force, 0, 0] });
      bodies = await after(1);
    }
    for (const { velocity } of bodies) expect(velocity[0] / (force / (mass + 1))).toBeCloseTo(1, 1.5);
  });

  test('a nudged tower that settles is asleep in 2 s, while a plain one still sways', async () => {
    const towerAt = (z, settles) => range(8).map((y) => crate([0, y + 0.5, z], { settles }));
    const { world, handles, after } = await stage(backend, GROUND, [...towerAt(0, true), ...towerAt(5, false)]);
    await after(10);
    for (const top of [7, 15]) world.command({ type: 'setMotion', body: handles[top], velocity: [0.1, 0, 0] });
    const bodies = await after(120);
    expect([bodies[7].asleep, bodies[15].asleep]).toEqual([true, false]);
  });

  test('a body that settles falls, and slides, as any other', async () => {
    const pairOf = (position, rest) => [0, 1].map((i) => crate(position.with(2, 3 * i), { ...rest, settles: i > 0 }));
    const defs = [...pairOf([0, 9, 0]), ...pairOf([5, 0.5, 0], { velocity: [0.1, 0, 0] })];
    const [falls, fallsToo, slides, slidesToo] = await (await stage(backend, ICE, defs)).after(30);
    expectNear(fallsToo.velocity, falls.velocity, 1e-6);
    expectNear(slidesToo.velocity, slides.velocity, 1e-6);
  });

  test('a stack rides a lift that sinks by 5 mm a second', async () => {
    const lift = box([0, -0.1, 0], [3, 0.1, 3], { mass: Infinity, velocity: [0, -0.005, 0] });
    const bodies = await (await stage(backend, {}, [...range(3).map((y) => crate([0, y + 0.5, 0])), lift])).after(120);
    expectNear(
      bodies.map(({ position }) => position[1]),
      [0.49, 1.49, 2.49, -0.11],
      0.003,
    );
  });

  test('a knock on one end wakes a whole island in that step, and no other', async () => {
    const row = range(6).map((i) => crate([i, 0.5, 0]));
    const { world, after } = await stage(backend, GROUND, [...row, crate([0, 0.5, 5])]);
    await after(50);
    world.spawn(ball([-0.85, 0.5, 0], 0.3, { velocity: [9, 0, 0] }));
    expect((await after(1)).map(({ asleep }) => asleep)).toEqual([...row.map(() => false), true, false]);
  });

  test('a tower keeps its loads while it sleeps, and does not sag as it wakes', async () => {
    const { world, handles, after } = await stage(
      backend,
      GROUND,
      range(10).map((y) => crate([0, y + 0.5, 0])),
    );
    const asleep = await after(120);
    expect(asleep.every((body) => body.asleep)).toBe(true);
    world.command({ type: 'impulse', body: handles[0], impulse: [0, 0, 0] });
    expect((await after(3))[9]).toMatchObject({
      asleep: false,
      position: asleep[9].position.map((x) => expect.closeTo(x, 3)),
    });
  });

  test('a ball slides down ice that slopes by 2 mm a metre', async () => {
    const { after } = await stage(backend, { ...ICE, gravity: [0.002 * G, -G, 0] }, [ball([0, 0.5, 0], 0.5)]);
    expect((await after(180))[0].position[0]).toBeCloseTo((0.002 * G * 3 ** 2) / 2, 2);
  });

  test('a long pendulum does not fall asleep at the end of a small swing', async () => {
    const { world, handles, after } = await stage(backend, {}, [ball([0.05, -10, 0], 0.3)]);
    world.addJoint({ kind: 'ball', a: handles[0], b: null, anchor: [0, 0, 0] });
    expect((await after(190))[0].position[0]).toBeCloseTo(-0.05, 2);
  });

  test('a sleeper falls when its fixed support is spent', async () => {
    const shelf = box([0, 2, 0], [3, 0.5, 3], { mass: Infinity, role: 'hazard' });
    const { world, after } = await stage(backend, GROUND, [crate([-2, 3, 0]), shelf]);
    expect((await after(60))[0].asleep).toBe(true);
    world.spawn(ball([3, 2, 2], 0.2, { role: 'hazard' }));
    expect((await after(90))[0].position[1]).toBeLessThan(1);
  });

  test('stacks that start asleep wake one at a time, and stand', async () => {
    const { world, after, reports } = await stage(backend, { ...GROUND, maxBodies: 12 });
    for (const z of [0, 5]) {
      const island = world.spawn(crate([0, 0.5, z], { asleep: true }));
      for (const y of [1, 2, 3]) world.spawn(crate([0, y + 0.5, z], { asleep: true, island }));
    }
    const built = await after(5);
    expect(reports.map(({ contacts }) => contacts)).toEqual([0, 0, 0, 0, 0]);
    world.command({ type: 'impulse', body: built[3].handle, impulse: [0, 0, 0] });
    expect((await after(1)).map(({ asleep }) => asleep)).toEqual(range(8).map((i) => i >= 4));
    const rested = await after(120);
    expect(farthestMoved(built, rested)).toBeLessThan(0.02);
    expect(rested.every(({ asleep }) => asleep)).toBe(true);
  });

  test('a body cannot start asleep in motion, or in the island of one that is awake', async () => {
    const { world, handles } = await stage(backend, GROUND, [crate([0, 0.5, 0])]);
    expect(() => world.spawn(crate([0, 1.5, 0], { asleep: true, velocity: [1, 0, 0] }))).toThrow(/^asleep:/);
    expect(() => world.spawn(crate([0, 1.5, 0], { asleep: true, island: handles[0] }))).toThrow(/^island:/);
  });
});
