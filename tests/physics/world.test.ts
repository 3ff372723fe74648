// The World's bookkeeping: reports, handles and what it refuses.
import { describe, expect, test } from 'vitest';
import { InputError } from '../../src/base/errors.ts';
import { BACKENDS } from '../support/backends.ts';
import { ball, expectNear, floor, SPACE, trackOf, useStages } from './support.ts';

const stage = useStages();

describe.each(BACKENDS)('a world, on %s', (backend) => {
  test.each([2, 5])('hands out each report %i steps late, however early it arrived', async (lag) => {
    const { world } = await stage(backend, { lag });
    const ticks = [];
    for (let step = 0; step < lag + 3; step++) {
      await world.finished();
      ticks.push(world.step()?.tick);
    }
    expect(ticks).toEqual([...new Array(lag).fill(undefined), 1, 2, 3]);
  });

  test("ignores a stale handle, which never names its slot's next body", async () => {
    const { world, handles, after, reports } = await stage(backend, { ...SPACE, maxBodies: 1 }, [ball([0, 0, 0], 0.5)]);
    const [stale] = handles;
    await after(1);
    world.command({ type: 'impulse', body: stale, impulse: [9, 0, 0] });
    world.remove(stale);
    await after(1);
    const fresh = world.spawn(ball([1, 2, 3], 0.5));
    expect([world.isAlive(stale), world.isAlive(fresh)]).toEqual([false, true]);
    world.command({ type: 'teleport', body: stale, position: [9, 9, 9] });
    world.remove(stale);
    world.sight(stale);
    world.cast({ origin: [1, 9, 3], direction: [0, -1, 0], distance: 9, ignore: stale });
    expect(await after(1)).toMatchObject([{ handle: fresh, position: [1, 2, 3], velocity: [0, 0, 0] }]);
    expect(reports.at(-1)).toMatchObject({ sightings: [], casts: [{ body: fresh }] });
  });

  test.each([{ sticky: false }, { sticky: true }])('sets off a blast at a body just removed, with %o', async (rest) => {
    const { world, handles, after } = await stage(backend, SPACE, [ball([0, 0, 0], 0.5, rest), ball([0, 2, 0], 0.5)]);
    await after(1);
    world.remove(handles[0]);
    world.command({ type: 'blast', at: handles[0], radius: 4, speed: 10, id: 0 });
    expectNear((await after(1))[0].velocity, [0, 10 * (1 - 0.7 / 2), 0]);
  });

  test("drops a blast at a stale handle, also as its slot's next body is removed", async () => {
    const { world, handles, after } = await stage(backend, SPACE, [ball([9, 0, 0], 0.5), ball([0, 2, 0], 0.5)]);
    world.remove(handles[0]);
    await after(1);
    world.remove(world.spawn(ball([0, 0, 0], 0.5)));
    world.command({ type: 'blast', at: handles[0], radius: 4, speed: 10, id: 0 });
    expect(await after(1)).toMatchObject([{ velocity: [0, 0, 0] }]);
  });

  test("places nothing by a stale handle, nor by its slot's next body", async () => {
    const { world, handles, after } = await stage(backend, SPACE, [ball([9, 0, 0], 0.5), ball([0, 2, 0], 0.5)]);
    const placement = { member: handles[0], speed: 5 };
    world.remove(handles[0]);
    await after(1);
    world.spawn(ball([-9, 0, 0], 0.5));
    world.command({ type: 'place', body: handles[1], placement });
    world.spawn(ball([0, 7, 0], 0.5, { placement }));
    expect(await after(1)).toMatchObject([{}, { position: [0, 2, 0] }, { position: [0, 7, 0] }]);
  });

  test.each([false, true])('places each of a chain by the last, once that has moved; sticky: %s', async (sticky) => {
    const row = [0, 1, 2, 3].map((i) => ball([5 * i, 0, 0], 0.5, { sticky }));
    const { world, handles, after } = await stage(backend, SPACE, row);
    world.command({ type: 'teleport', body: handles[0], position: [0, 9, 0] });
    for (const i of [1, 2, 3])
      world.command({ type: 'place', body: handles[i], placement: { member: handles[i - 1], speed: 0 } });
    for (const [i, { position }] of (await after(1)).entries()) expectNear(position, [0, 9, 1.1 * i]);
  });

  test('places a sticky body by a kart that was moved in the same step', async () => {
    const { world, after } = await stage(backend, SPACE);
    const kart = world.addKart({ position: [0, 0, 0], heading: 0 });
    await after(1);
    world.command({ type: 'placeKart', kart, position: [40, 0, 0], heading: 0 });
    world.spawn(ball([0, 0, 0], 0.5, { sticky: true, placement: { kart, offset: [0, 0, -5] } }));
    expectNear((await after(1))[1].position, [40, 0, -5]);
  });

  test('never steps a body that is spawned and removed between two steps', async () => {
    const { world, after } = await stage(backend, SPACE, [ball([0, 0, 0], 0.5)]);
    world.remove(world.spawn(ball([0.2, 0, 0], 0.5)));
    expect(await after(2)).toMatchObject([{ position: [0, 0, 0] }]);
  });

  test('carries out commands in order', async () => {
    const { world, handles, after } = await stage(backend, SPACE, [ball([0, 0, 0], 0.5)]);
    world.command({ type: 'impulse', body: handles[0], impulse: [9, 0, 0] });
    world.command({ type: 'teleport', body: handles[0], position: [0, 5, 0], velocity: [0, 1, 0] });
    world.command({ type: 'impulse', body: handles[0], impulse: [0, 0, 2] });
    expectNear((await after(1))[0].velocity, [0, 1, 2]);
  });

  test.each([
    [/^position/, ball([Number.NaN, 0, 0], 0.5)],
    [/^velocity/, ball([0, 0, 0], 0.5, { velocity: [1, 2] })],
    [/^radius/, ball([0, 0, 0], 0)],
    [/^mass/, ball([0, 0, 0], 0.5, { mass: -1 })],
    [/^restitution/, ball([0, 0, 0], 0.5, { restitution: 2 })],
    [/^orientation/, ball([0, 0, 0], 0.5, { orientation: [0, 0, 0, 0] })],
    [/^shape.kind/, { shape: { kind: 'torus' } }],
    [/hull/, { shape: { kind: 'hull', points: [0, 1, 2, 3].map((x) => [x, x * x, 0]) } }],
    [/no kart 3/, ball([0, 0, 0], 0.5, { placement: { kart: 3, offset: [0, 0, 1] } })],
  ])('refuses a body with a message like %s, and takes no slot for it', async (message, def) => {
    const { world } = await stage(backend, SPACE);
    expect(() => world.spawn(def)).toThrow(InputError);
    expect(() => world.spawn(def)).toThrow(message);
    expect(world.liveBodies).toBe(0);
  });

  test.each([{ friction: undefined }, { friction: -1 }, { restitution: 2 }, { grip: -1 }, { speed: Number.NaN }])(
    'refuses a track material with %o by name',
    async (material) => {
      const track = trackOf(floor(), material);
      await expect(stage(backend, { track })).rejects.toThrow(`materials[0].${Object.keys(material)}: expected`);
    },
  );

  test.each([{ lag: 1 }, { maxBodies: 0 }, { passes: 2.5 }, { gravity: [0, Number.NaN, 0] }])(
    'refuses the setting %o by name',
    async (options) => {
      await expect(stage(backend, options)).rejects.toThrow(new RegExp(`^${Object.keys(options)}: expected`));
    },
  );
});
