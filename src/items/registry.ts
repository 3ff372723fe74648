import { InputError } from '../base/errors.ts';
import type { ItemKind } from './kind.ts';
import * as kinds from './kinds/index.ts';

/** Every kind that a box can give, by name, so that a seed draws the same however the modules were bundled. */
export const ITEM_KINDS: readonly ItemKind[] = Object.values<ItemKind>(kinds).sort((a, b) =>
  a.name < b.name ? -1 : 1,
);

/** `option` says where the name came from, for the error. */
export function itemKind(name: string, option = 'give'): ItemKind {
  const kind = ITEM_KINDS.find((candidate) => candidate.name === name);
  if (kind) return kind;
  throw new InputError(`${option}: expected one of ${ITEM_KINDS.map((k) => k.name).join(', ')}, got "${name}"`);
}
