import { describe, expect, it } from 'vitest';
import { SPIN_OUT } from '../../src/items/kind.ts';
import { pellet } from '../../src/items/kinds/pellet.ts';
import { SPARE_SECONDS } from '../../src/items/launch.ts';
import { ITEM_KINDS, itemKind } from '../../src/items/registry.ts';
import { DT } from '../../src/physics/settings.ts';
import { BACKENDS } from '../support/backends.ts';
import { penalties, useYards } from '../support/yard.ts';

const makeYard = useYards();

/** Every way in which kart 0, at the origin, can be hurt. Kart 1 stands beside it. */
const ATTACKS = {
  ...Object.fromEntries(
    [pellet, ...ITEM_KINDS.filter((kind) => kind.body)].map((kind) => [
      `a ${kind.name}`,
      (yard) => yard.items.spawn(kind, -1, { position: [0, 0.8, 1.25] }),
    ]),
  ),
  'a blast': (yard) => yard.items.end(yard.lay('bomb', -4, 0)),
  'a giant': (yard) => yard.use(1, 'giant-mushroom'),
};
const SIDE_BY_SIDE = [
  [0, 0],
  [1.7, 0],
];

describe.each(BACKENDS)('hazards on %s', (backend) => {
  it('are spent on one kart, although they touch two', async () => {
    const yard = await makeYard(backend, [
      [-1.1, 0],
      [1.1, 0],
    ]);
    yard.lay('banana', 0, 0);
    await yard.tick(6);
    expect(penalties(yard).toSorted()).toEqual([0, 1]);
    expect(yard.world.liveBodies).toBe(2);
  });

  it.each([
    ['ahead', 0, 1, 3],
    ['behind', 1, 0, 1.5],
  ])('pay their owner a boost for a victim who was %s', async (_, owner, victim, seconds) => {
    const yard = await makeYard(backend, [
      [0, 0],
      [0, 20],
    ]);
    yard.items.spawn(itemKind('banana'), owner, { position: [0, 0.8, 20 * victim + 1.25] });
    await yard.tick(10);
    const { karts } = await yard.world.finished();
    expect(karts[victim].boost).toBe(0);
    expect(karts[owner].boost).toBeCloseTo(seconds - 0.1, 0.5);
  });

  it('hit a kart first, although they touch another hazard in the same tick', async () => {
    const yard = await makeYard(backend, [[0, 0]]);
    yard.lay('banana', 0, 1.5);
    yard.lay('banana', 0, 2.4);
    await yard.tick(4);
    expect(yard.events.filter(({ type }) => type === 'hit')).toHaveLength(1);
    expect(penalties(yard)).toEqual([1]);
  });

  it('destroy each other, and give up their slots after the step', async () => {
    const yard = await makeYard(backend, [[50, 0]]);
    const free = yard.world.freeSlots;
    const pair = [yard.lay('banana', 0, 0), yard.lay('shell', 0, -1.3, [0, 0, 30])];
    await yard.tick(1);
    expect((await yard.world.finished()).events.filter(({ type }) => type === 'clash')).toHaveLength(2);
    expect(yard.world.freeSlots).toBe(free - 2);
    await yard.tick(2);
    expect(pair.map(({ phase }) => phase)).toEqual(['gone', 'gone']);
    await yard.tick(1);
    expect(yard.world.freeSlots).toBe(free);
  });

  it('hit another kart while they trail', async () => {
    const yard = await makeYard(backend, [
      [0, 0],
      [0, -8],
    ]);
    yard.trail(0, 'banana');
    yard.drive(1, 12);
    await yard.until(() => !yard.items.karts[0].trailing, 40);
    expect(penalties(yard)).toEqual([0, 1]);
  });

  it.each(['banana', 'shell', 'homing-shell', 'bomb'])('block a shot from behind: a trailed %s', async (name) => {
    const yard = await makeYard(backend, [
      [0, 0],
      [0, -16],
    ]);
    yard.trail(0, name);
    yard.use(1, 'shell');
    await yard.until(() => yard.items.hazards.size === 0, 30);
    await yard.tick(6);
    expect(penalties(yard)).toEqual([0, 0]);
    expect(yard.cues('clash')).toHaveLength(2);
  });

  it('never hit the kart that trails them, even backed against a wall', async () => {
    const yard = await makeYard(backend, [[0, -17]], { halfWidth: 20 });
    const item = yard.trail(0, 'banana');
    yard.world.setControls(0, { brake: 1 });
    await yard.tick(70);
    expect(yard.kart(0).position[2]).toBeLessThan(-18.5);
    expect(yard.items.karts[0]).toMatchObject({ trailing: item, penalties: 0 });
  });

  it('spare their thrower for a moment, and no longer', async () => {
    const yard = await makeYard(backend, [[0, 0]]);
    const { body } = yard.use(0, 'banana');
    yard.world.command({ type: 'teleport', body, position: [0, 0.5, 0.5] });
    await yard.tick(SPARE_SECONDS / DT - 5);
    expect(penalties(yard)).toEqual([0]);
    await yard.until(() => penalties(yard)[0] === 1, 15);
  });

  it('cost one penalty for any number in one tick, and then protect for a while', async () => {
    const yard = await makeYard(backend, [[0, 0]]);
    for (const [x, z] of [
      [0, 1.4],
      [0, -1.4],
      [1.1, 0],
      [-1.1, 0],
    ])
      yard.lay('banana', x, z);
    await yard.tick(6);
    expect([penalties(yard), yard.items.hazards.size]).toEqual([[1], 0]);
    expect(yard.kart(0).stun).toBeCloseTo(SPIN_OUT.stun, 0);
    expect(yard.items.karts[0].protection).toBeCloseTo(SPIN_OUT.stun + SPIN_OUT.protection, 0);
    // The countdown is the CPU's alone.
    for (let tick = 0; tick < (SPIN_OUT.stun + SPIN_OUT.protection) / DT; tick++) yard.items.update(null);
    yard.lay('banana', 0, 1.4);
    await yard.until(() => penalties(yard)[0] === 2, 6);
  });

  it.each(Object.keys(ATTACKS))('hurt a bare kart, and do not get through protection: %s', async (attack) => {
    const outcome = async (protection) => {
      const yard = await makeYard(backend, SIDE_BY_SIDE);
      yard.items.protect(0, protection);
      yard.items.protect(1, 5);
      ATTACKS[attack](yard);
      await yard.tick(attack === 'a giant' ? 20 : 8);
      const { stun, velocity } = yard.kart(0);
      return {
        paid: penalties(yard)[0],
        stunned: stun > 0,
        thrown: velocity[1] > 1,
        flat: yard.items.karts[0].flattened > 0,
      };
    };
    expect(await outcome(0)).toMatchObject({ paid: 1, stunned: true });
    expect(await outcome(5)).toEqual({ paid: 0, stunned: false, thrown: false, flat: false });
  });

  it.each(['a bomb', 'a giant'])(
    'cost one shield and nothing more, although %s hits for several ticks',
    async (attack) => {
      const yard = await makeYard(backend, SIDE_BY_SIDE, { lag: 12 });
      yard.use(0, 'shield');
      yard.use(0, 'shield');
      const trailed = yard.trail(0, 'banana');
      ATTACKS[attack](yard);
      await yard.tick(45);
      expect(yard.cues('absorb')).toHaveLength(1);
      expect(yard.items.countOf(itemKind('shield'))).toBe(1);
      expect(yard.items.karts[0]).toMatchObject({ penalties: 0, flattened: 0, trailing: trailed });
      expect(yard.kart(0).stun).toBe(0);
    },
  );

  it('are not what loose objects are: those bounce off a kart and do no harm', async () => {
    const yard = await makeYard(backend, [[0, 0]]);
    const bodies = ['ball', 'scrap', 'crate'].map((name, i) =>
      yard.items.litter.add(name, { position: [0, 0.5, 3 + 2 * i] }),
    );
    yard.drive(0);
    await yard.tick(25);
    for (const body of bodies) expect(Math.hypot(...(await yard.body(body)).velocity)).toBeGreaterThan(3);
    expect([penalties(yard), yard.kart(0).pileCount, yard.items.litter.count]).toEqual([[0], 0, 3]);
  });
});
