import { describe, expect, it } from 'vitest';
import { InputError } from '../../src/base/errors.ts';
import { LOOK, MODELS, packLook } from '../../src/items/looks.ts';
import { ITEM_KINDS, itemKind } from '../../src/items/registry.ts';

describe('the registry', () => {
  it('has the names that give= promises, and refuses others with the list', () => {
    const names = 'avalanche banana banana-rain bomb giant-mushroom homing-shell magnet mushroom shell shield'.split(
      ' ',
    );
    expect(names.map((name) => itemKind(name).name)).toEqual(names);
    expect(() => itemKind('star')).toThrow(InputError);
    expect(() => itemKind('star')).toThrow(/^give: expected one of .*banana.*, got "star"$/);
  });

  it('gives each kind a name, an icon and a sound of its own, and each body a hazard model', () => {
    for (const part of ['name', 'icon', 'sound']) {
      expect(new Set(ITEM_KINDS.map((kind) => JSON.stringify(kind[part]))).size).toBe(ITEM_KINDS.length);
    }
    for (const { body, model } of ITEM_KINDS) expect(Boolean(model?.hazard)).toBe(Boolean(body));
  });
});

it('packs a model, the seats that cannot see it and a tint into a look', () => {
  const look = packLook(MODELS[3], 0xff00ff, 0b10010);
  expect(look & LOOK.LOOK_MODEL_MASK).toBe(3);
  expect((look >>> LOOK.LOOK_HIDDEN_SHIFT) & 0xff).toBe(0b10010);
  expect(look >>> LOOK.LOOK_TINT_SHIFT).toBe(0xf81f);
});
