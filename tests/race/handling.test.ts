import { describe, expect, it } from 'vitest';
import { dot, length, sub } from '../../src/base/vector.ts';
import { looseBody } from '../../src/items/litter/body.ts';
import { KART } from '../../src/karts/karts.ts';
import { roomMesh } from '../../src/lab/room.ts';
import { MAX_MEMBERS } from '../../src/physics/settings.ts';
import { SURFACES } from '../../src/track/surfaces.ts';
import { BACKENDS, run, useWorlds } from '../support/backends.ts';

const makeWorld = useWorlds();
const levelSpeed = ({ velocity: [x, , z] }) => Math.hypot(x, z);
const turnRadius = (kart) => levelSpeed(kart) / Math.abs(kart.yawRate);

describe.each(BACKENDS)('a kart on %s', (backend) => {
  /** Karts 100 m apart on a level floor, each facing +z at its `speed`. `drive` returns their states after its ticks. */
  async function skidPad(karts, floor = SURFACES.asphalt) {
    const track = roomMesh({ halfWidth: 400, height: 20, floor, walls: SURFACES.wall });
    const world = await makeWorld(backend, { track, maxBodies: 512 });
    karts.forEach(({ speed = 0, controls, ...def }, kart) => {
      const position = [100 * kart - 200, KART.radius, -200];
      world.addKart({ position, heading: 0, ...def });
      world.command({ type: 'placeKart', kart, position, heading: 0, speed });
      world.setControls(kart, { throttle: 1, ...controls });
    });
    const drive = async (ticks, controls = {}) => {
      for (const kart of karts.keys()) world.setControls(kart, controls);
      return (await run(world, ticks)).at(-1).karts;
    };
    return { world, drive };
  }

  it('nears 26 m/s in 3 s, stops from that within a second, and then reverses', async () => {
    const { drive } = await skidPad([{}]);
    expect((await drive(180))[0].speed).toBeCloseTo(25.4, 0);
    expect((await drive(54, { throttle: 0, brake: 1 }))[0].speed).toBeLessThan(0);
    expect((await drive(40))[0].speed).toBeCloseTo(-8, 1);
  });

  it('accelerates with its `power`, and slides with less `grip`', async () => {
    const [weak, plain, slippery] = [{ power: 0.5 }, {}, { grip: 0.25 }];
    const starts = await (await skidPad([{ controls: weak }, { controls: plain }])).drive(10);
    expect(starts[0].speed / starts[1].speed).toBeCloseTo(0.5, 1);
    const { drive } = await skidPad([plain, slippery].map((controls) => ({ speed: 24, controls })));
    const slides = (await drive(40, { steer: 1 })).map((kart) => Math.acos(kart.speed / levelSpeed(kart)));
    expect(slides[1]).toBeGreaterThan(2.5 * slides[0]);
  });

  it('is nudged from where it is, keeps its boost, and stops short of a wall', async () => {
    const { world, drive } = await skidPad([0, 1].map(() => ({ speed: 10 })));
    for (const kart of [0, 1]) world.command({ type: 'boost', kart, seconds: 2 });
    world.command({ type: 'nudge', kart: 0, shift: [3, 0, 0], turn: 0.5, velocity: [0, 0, 5] });
    world.command({ type: 'nudge', kart: 1, shift: [0, 0, -300], turn: 0, velocity: [0, 0, 0] });
    const [nudged, walled] = await drive(1);
    expect([nudged.position[0], Math.asin(nudged.forward[0])]).toEqual([
      expect.closeTo(-197, 1),
      expect.closeTo(0.5, 2),
    ]);
    expect([levelSpeed(nudged) > 14.5, nudged.boost > 1.9]).toEqual([true, true]);
    expect(walled.position[2]).toBeCloseTo(-399.1, 0);
  });

  it('drives and steers off rubble that holds it clear of the road', async () => {
    const { world, drive } = await skidPad([{}]);
    for (let i = 0; i < 49; i++) {
      const position = [-203 + (i % 7), 0.25, -203 + Math.floor(i / 7)];
      world.spawn({ shape: { kind: 'box', halfExtents: [0.48, 0.25, 0.48] }, mass: 4, position });
    }
    world.command({ type: 'placeKart', kart: 0, position: [-200, 0.55 + KART.radius, -200], heading: 0, speed: 0 });
    const [beached] = await drive(30, { throttle: 0 });
    expect(beached.position[1]).toBeGreaterThan(0.3 + KART.radius);
    expect(beached.grounded).toBe(true);
    const [away] = await drive(70, { throttle: 1, steer: 1 });
    expect(away.speed).toBeGreaterThan(10);
    expect(away.forward[0]).toBeLessThan(-0.5);
  });

  it('turns in 7.5 m at 10 m/s and 15 m at 25, to the side of the stick', async () => {
    const { drive } = await skidPad([
      { speed: 10, controls: { steer: 1, pace: 10 / 26 } },
      { speed: 25, controls: { steer: -1, pace: 1.2 } },
    ]);
    const karts = await drive(60);
    for (const kart of karts) expect(turnRadius(kart)).toBeCloseTo(2.5 + 0.5 * kart.speed, 0);
    expect(karts.map(({ forward }) => Math.sign(forward[0]))).toEqual([-1, 1]);
    expect(karts[1].speed).toBeGreaterThan(22);
  });

  it('hops into a drift, whose three tiers each give a longer boost', async () => {
    const { world, drive } = await skidPad([0, 1, 2, 3].map(() => ({ speed: 26 })));
    await drive(2);
    const [hopping] = await drive(6, { drift: true, steer: 1 });
    expect([hopping.drift, hopping.position[1] - KART.radius]).toEqual([1, expect.closeTo(0.22, 1)]);
    for (const [tier, seconds] of [0, 0.8, 1.6, 2.6].entries()) {
      expect((await drive([20, 36, 44, 60][tier]))[tier]).toMatchObject({ grounded: true, driftTier: tier });
      world.setControls(tier, { drift: false });
      expect((await drive(1))[tier].boost).toBeCloseTo(seconds, 1);
    }
    expect((await drive(50, { steer: 0 }))[3].speed).toBeCloseTo(26 * 1.2, 0);
  });

  it('earns a longer boost the quicker it is off the line, and none from a drift that a hit ends', async () => {
    const { world, drive } = await skidPad([1.25, 0.8, 1].map((acceleration) => ({ speed: 26, acceleration })));
    await drive(2);
    await drive(62, { drift: true, steer: -1 });
    world.command({ type: 'stun', kart: 2, seconds: 0.01 + 1 / 60 });
    await drive(1);
    const boosts = (await drive(1, { drift: false })).map(({ boost }) => boost);
    expect(boosts).toEqual([expect.closeTo(0.89, 2), expect.closeTo(0.72, 2), 0]);
  });

  it.each([
    ['dirt', 0.95],
    ['verge', 0.6],
    ['sand', 0.35],
  ])('keeps on %s a share of %f of its speed, and all of a boost', async (surface, share) => {
    const { world, drive } = await skidPad([{ speed: 26 * share + 1 }, { speed: 26 }], SURFACES[surface]);
    world.command({ type: 'boost', kart: 1, seconds: 2 });
    const speeds = (await drive(60)).map(({ speed }) => speed);
    expect(speeds).toEqual([expect.closeTo(26 * share, 0), expect.closeTo(26 * 1.2, 0)]);
  });

  it('slides farther on ice, and is boosted by a pad', async () => {
    const after = async (floor, steer) =>
      (await (await skidPad([{ speed: 26, controls: { steer } }], floor)).drive(45))[0];
    const slip = (kart) => Math.acos(dot(kart.velocity, kart.forward) / length(kart.velocity));
    expect(slip(await after(SURFACES.ice, 0.5))).toBeGreaterThan(1.8 * slip(await after(SURFACES.asphalt, 0.5)));
    expect((await after(SURFACES.boost, 0)).speed).toBeCloseTo(26 * 1.2, 0);
  });

  describe('with a pile', () => {
    it('heaps what it ploughs up, steers as an empty kart does, and hits harder', async () => {
      const { world, drive } = await skidPad([{ speed: 26, controls: { sticky: true } }, { speed: 26 }]);
      for (let i = 0; i < MAX_MEMBERS; i++) {
        world.spawn(
          looseBody('scrap', { position: [-200.75 + 0.75 * (i % 3), 0.28, -195 + 0.75 * Math.floor(i / 3)] }),
        );
      }
      for (const kart of await drive(240)) expect(kart.grounded).toBe(true);
      const [full, empty] = await drive(70, { steer: 1 });
      expect(full.pileCount).toBe(MAX_MEMBERS);
      expect(full.pileRadius).toBeLessThan(5);
      expect(turnRadius(full) / turnRadius(empty)).toBeCloseTo(1, 1);
      expect(full.speed / empty.speed).toBeCloseTo(1, 1);

      await drive(30, { steer: 0, throttle: 0 });
      const victims = [0, 100].map((x, kart) => {
        world.command({ type: 'placeKart', kart, position: [x, KART.radius, 0], heading: 0, speed: 20 });
        return world.addKart({ position: [x, KART.radius, 7], heading: 0 });
      });
      const reports = await run(world, 25);
      const [hard, soft] = victims.map((kart) => Math.max(...reports.map(({ karts }) => levelSpeed(karts[kart]))));
      expect(hard).toBeGreaterThan(1.1 * soft);
    });

    it('slides off another pile that it meets head on, where the two could mesh', async () => {
      const { world, drive } = await skidPad([0, 1].map(() => ({ speed: 20, controls: { sticky: true } })));
      for (let i = 0; i < 120; i++) {
        const position = [-200.4 + 100 * (i % 2) + 0.8 * ((i >> 1) % 2), 0.35, -197 + 0.75 * (i >> 2)];
        world.spawn(looseBody('ball', { position }));
      }
      expect((await drive(100)).map(({ pileCount }) => pileCount)).toEqual([60, 60]);
      world.command({ type: 'placeKart', kart: 0, position: [0, KART.radius, -5], heading: 0, speed: 10 });
      world.command({ type: 'placeKart', kart: 1, position: [1.5, KART.radius, 5], heading: Math.PI, speed: 10 });
      const karts = (await run(world, 120)).flatMap((report) => report.karts);
      expect(karts.some(({ touching }) => touching.length > 0)).toBe(true);
      expect(karts.every(({ grounded }) => grounded)).toBe(true);
      expect(karts.at(-2).position[2]).toBeGreaterThan(karts.at(-1).position[2] + 5);
    });

    it('leaves a member that touched the chassis where it touched', async () => {
      const { world, drive } = await skidPad([{ controls: { sticky: true, throttle: 0 } }]);
      const ball = world.spawn(looseBody('ball', { position: [-198.8, 0.8, -200], velocity: [-6, 0, 0] }));
      const [kart] = await drive(30);
      const { position } = (await world.readBodies()).find(({ handle }) => handle === ball);
      expect(sub(position, kart.position)).toEqual([1.15, 0, 0].map((metres) => expect.closeTo(metres, 1)));
    });
  });
});
