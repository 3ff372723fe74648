import { icon, notes } from '../art.ts';
import { type ItemKind, nothing } from '../kind.ts';

/** Absorbs one hit. */
export const shield: ItemKind = {
  name: 'shield',
  title: 'Shield',
  icon: icon(
    `<path fill="#2fc4ff" d="M32 4q12 8 24 7c1 24-6 40-24 49C14 51 7 35 8 11q12 1 24-7z"/><path fill="#c9f3ff" stroke="none" d="M32 12v40c-12-8-17-19-17-34q9-1 17-6z"/>`,
  ),
  sound: notes('sine', [784, 1175, 1568], 0.08, 0.4),
  weights: [12, 9, 7, 5],
  lifetime: 15,
  tactic: 'now',
  use: nothing,
  tick(item, items) {
    items.karts[item.owner].effects.shield ??= item;
  },
  hitByPlayer: nothing,
};
