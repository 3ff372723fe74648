import { describe, expect, it } from 'vitest';
import { distance, length } from '../../src/base/vector.ts';
import { itemKind } from '../../src/items/registry.ts';
import { BACKENDS } from '../support/backends.ts';
import { useYards } from '../support/yard.ts';

const makeYard = useYards();

describe.each(BACKENDS)('the item button on %s', (backend) => {
  it('spawns a kind with a body behind the kart, and empties the inventory', async () => {
    const yard = await makeYard(backend, [[0, 0, Math.PI / 2]]);
    const item = yard.trail(0, 'banana');
    await yard.tick(2);
    expect(yard.items.karts[0].inventory).toBeNull();
    const { position } = await yard.body(item.body);
    expect(position[0]).toBeLessThan(-1.6);
    expect(position[0]).toBeGreaterThan(-4.5);
    expect(position[2]).toBeCloseTo(0, 1);
  });

  it('uses a kind with no body at the press', async () => {
    const yard = await makeYard(backend, [[0, 0]]);
    expect(yard.trail(0, 'mushroom')).toBeNull();
    await yard.tick(4);
    expect(yard.kart(0).boost).toBeGreaterThan(1);
    expect(yard.world.liveBodies).toBe(1);
  });

  it('does nothing with an empty inventory, or while an item trails', async () => {
    const yard = await makeYard(backend, [[0, 0]]);
    yard.press(0);
    yard.release(0);
    expect([yard.world.liveBodies, yard.items.used]).toEqual([1, 0]);
    const first = yard.trail(0, 'banana');
    expect(yard.trail(0, 'mushroom')).toBe(first);
    expect([yard.items.karts[0].inventory.name, yard.items.used]).toEqual(['mushroom', 0]);
  });

  it('trails an item while held, which pushes loose objects and never pulls or hits its kart', async () => {
    const yard = await makeYard(backend, [
      [0, 0],
      [30, 0],
    ]);
    const item = yard.trail(0, 'shell');
    await yard.tick(2);
    const trailed = await yard.body(item.body);
    // Close enough behind the kart that only the shell is between them.
    const ball = yard.ball(0, trailed.position[2] - 1.1);
    for (const kart of [0, 1]) yard.world.command({ type: 'kick', kart, velocity: [0, 0, -6] });
    await yard.tick(8);
    expect((await yard.body(ball)).velocity[2]).toBeLessThan(-2);
    for (const kart of [0, 1]) yard.world.setControls(kart, { throttle: 1 });
    await yard.tick(50);
    expect(yard.kart(0).speed).toBeCloseTo(yard.kart(1).speed, 3);
    const [kart, shell] = [await yard.body(yard.world.kartBody(0)), await yard.body(item.body)];
    expect(shell.position[2]).toBeLessThan(kart.position[2]);
    expect(distance(shell.position, kart.position)).toBeLessThan(4.5);
    expect(yard.items.karts[0]).toMatchObject({ trailing: item, penalties: 0 });
  });

  it('lets a kart pick up its next item while one trails', async () => {
    const yard = await makeYard(backend, [[0, 0]]);
    yard.items.boxes.add([0, 1, 5]);
    const item = yard.trail(0, 'banana');
    yard.drive(0);
    await yard.until(() => yard.items.karts[0].inventory, 30);
    expect(yard.items.karts[0].trailing).toBe(item);
  });

  it.each([
    ['shell', 0, 'ahead'],
    ['shell', 1, 'ahead'],
    ['shell', -1, 'behind'],
    ['banana', 0, 'where it was'],
    ['banana', -1, 'where it was'],
    ['banana', 1, 'ahead'],
  ])('sends a %s released with the stick at %i %s', async (name, aim, way) => {
    const yard = await makeYard(backend, [[0, 0]]);
    yard.drive(0, 15);
    const item = yard.trail(0, name);
    await yard.tick(3);
    yard.release(0, aim);
    expect(yard.items.karts[0].trailing).toBeNull();
    await yard.tick(6);
    const { position, velocity } = await yard.body(item.body);
    expect(position[2] > yard.kart(0).position[2]).toBe(way === 'ahead');
    if (way === 'where it was') expect(Math.hypot(velocity[0], velocity[2])).toBeLessThan(0.5);
    else expect(velocity[2] * (way === 'ahead' ? 1 : -1)).toBeGreaterThan(25);
    expect(yard.items.karts[0]).toMatchObject({ used: 1, penalties: 0 });
  });

  it('does both for a press and a release within one tick', async () => {
    const yard = await makeYard(backend, [[0, 0]]);
    yard.items.give(0, itemKind('shell'));
    yard.items.input(0, { pressed: true, held: false, aim: 0 });
    const [body] = yard.items.hazards.keys();
    await yard.tick(2);
    expect((await yard.body(body)).velocity[2]).toBeCloseTo(40, 0);
    expect(yard.items.karts[0]).toMatchObject({ inventory: null, trailing: null, used: 1 });
  });

  it('does nothing at the release of an item that was destroyed, even with another in the inventory', async () => {
    const yard = await makeYard(backend, [
      [0, 0],
      [0, -12],
    ]);
    yard.trail(0, 'shell');
    yard.use(1, 'shell');
    await yard.until(() => !yard.items.karts[0].trailing, 30);
    yard.items.give(0, itemKind('banana'));
    yard.release(0);
    await yard.tick(3);
    expect(yard.items.karts[0]).toMatchObject({ used: 0, inventory: { name: 'banana' } });
    expect(yard.world.liveBodies).toBe(2);
  });

  it('does not revive an item whose destruction is not reported yet', async () => {
    const yard = await makeYard(backend, [[0, 0]], { lag: 8 });
    const item = yard.trail(0, 'shell');
    await yard.tick(2);
    yard.items.spawn(itemKind('banana'), -1, { position: (await yard.body(item.body)).position });
    await yard.tick(3);
    expect(yard.items.karts[0].trailing).toBe(item);
    yard.release(0);
    await yard.tick(10);
    expect([yard.items.hazards.size, yard.world.liveBodies]).toEqual([0, 1]);
  });

  it.each(['the pad disconnects', 'the kart is hit'])('drops the item, unthrown, when %s', async (cause) => {
    const yard = await makeYard(backend, [[0, 0]]);
    const item = yard.trail(0, 'shell');
    await yard.tick(2);
    if (cause === 'the kart is hit') yard.lay('banana', 0, 1.4);
    else yard.items.drop(0);
    await yard.until(() => !yard.items.karts[0].trailing, 6);
    yard.release(0);
    await yard.tick(20);
    const { position, velocity } = await yard.body(item.body);
    expect(position[2]).toBeLessThan(-1.5);
    expect(length([velocity[0], 0, velocity[2]])).toBeLessThan(0.5);
    expect([yard.items.used, yard.cues('drop').length]).toEqual([0, 1]);
  });
});
