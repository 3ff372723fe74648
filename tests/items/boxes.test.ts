import { describe, expect, it } from 'vitest';
import { Random } from '../../src/base/random.ts';
import { BOX_RETURN } from '../../src/items/boxes.ts';
import { Draws, weightAt } from '../../src/items/draws.ts';
import { LOOK } from '../../src/items/looks.ts';
import { ITEM_KINDS, itemKind } from '../../src/items/registry.ts';
import { DT } from '../../src/physics/settings.ts';
import { BACKENDS } from '../support/backends.ts';
import { useYards } from '../support/yard.ts';

const makeYard = useYards();
const holding = (yard) => yard.items.karts.map(({ inventory }) => inventory !== null);

describe.each(BACKENDS)('an item box on %s', (backend) => {
  it('fills an empty inventory, leaves a full one alone, and slows nobody', async () => {
    const yard = await makeYard(backend, [
      [0, 0],
      [10, 0],
      [20, 0],
    ]);
    for (const x of [0, 10]) yard.items.boxes.add([x, 1, 5]);
    yard.items.give(1, itemKind('avalanche'));
    for (const kart of [0, 1, 2]) yard.drive(kart);
    await yard.tick(25);
    expect(holding(yard)).toEqual([true, true, false]);
    expect(yard.items.karts[1].inventory.name).toBe('avalanche');
    expect(yard.items.boxes.all.map((box) => yard.items.boxes.isThereFor(box, 2))).toEqual([false, true]);
    expect(yard.kart(0).speed).toBeCloseTo(yard.kart(2).speed, 3);
  });

  it('is gone for the next rival, but there for each human', async () => {
    const yard = await makeYard(
      backend,
      [
        [0, 0],
        [0, -4],
        [0, -8],
        [0, -12],
      ],
      { seats: [-1, -1, 2, 0] },
    );
    yard.items.boxes.add([0, 1, 4]);
    for (const kart of [0, 1, 2, 3]) yard.drive(kart, 24);
    await yard.tick(45);
    expect(holding(yard)).toEqual([true, false, true, true]);
    expect(yard.items.boxes.all[0].hiddenFrom).toBe((1 << 0) | (1 << 2) | (1 << LOOK.SPECTATOR_SEAT));
  });

  it('comes back, also around a kart that waits in it', async () => {
    const yard = await makeYard(backend, [[0, 0]]);
    yard.items.boxes.add([0, 1, 0]);
    await yard.until(() => holding(yard)[0], 6);
    yard.items.karts[0].inventory = null;
    await yard.tick(Math.round(BOX_RETURN.rivals / DT) - 1);
    expect(holding(yard)).toEqual([false]);
    await yard.tick(1);
    expect(holding(yard)).toEqual([true]);
  });
});

describe('draws', () => {
  const names = (seed, behind, count, secondsApart = 100) => {
    const draws = new Draws(ITEM_KINDS, new Random(seed));
    return Array.from({ length: count }, (_, i) => draws.draw(behind, i * secondsApart).name);
  };

  it('repeat for a seed, and differ between seeds', () => {
    expect(names(1, 80, 30)).toEqual(names(1, 80, 30));
    expect(names(1, 80, 30)).not.toEqual(names(2, 80, 30));
  });

  it.each([-5, 0, 20, 130, 300, 5000])('follow the weights at %i m behind the leader', (behind) => {
    const drawn = names(3, behind, 10_000);
    const total = ITEM_KINDS.reduce((sum, kind) => sum + weightAt(kind, behind), 0);
    for (const kind of ITEM_KINDS) {
      const share = drawn.filter((name) => name === kind.name).length / drawn.length;
      expect(Math.abs(share - weightAt(kind, behind) / total)).toBeLessThan(0.02);
      if (weightAt(kind, behind) === 0) expect(share).toBe(0);
    }
  });

  it('keep the strongest items from the leader, and give every kind to somebody', () => {
    for (const strong of ['giant-mushroom', 'banana-rain', 'avalanche']) expect(names(4, 0, 500)).not.toContain(strong);
    expect(new Set(names(4, 130, 2000)).size).toBe(ITEM_KINDS.length);
  });

  it('rest a kind for its cooldown', () => {
    const { name, cooldown } = itemKind('banana-rain');
    expect(names(5, 300, 1000, cooldown / 1000).filter((drawn) => drawn === name)).toHaveLength(1);
  });
});
