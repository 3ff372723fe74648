import { icon, notes } from '../art.ts';
import { type ItemKind, nothing, type Penalty } from '../kind.ts';

export const GIANT_SCALE = 2.2;
const PACE = 1.15;
const SECONDS = 7;
/** Seconds at the end in which it shrinks, still immune. */
const SHRINKING = 0.7;
const FLATTEN: Penalty = { stun: 0.5, protection: 3, spill: 0.4, flatten: 2.5 };

/** The kart grows in size and mass, flattens the karts that it touches, and ignores hazards. */
export const giantMushroom: ItemKind = {
  name: 'giant-mushroom',
  title: 'Giant mushroom',
  icon: icon(
    `<path fill="#fff3d6" d="M22 34h20l5 23q-15 7-30 0z"/><path fill="#a24bff" d="M3 34C3 16 16 5 32 5s29 11 29 29q-29 10-58 0z"/><path fill="#ffe14d" stroke-width="2" d="M32 10l12 13h-7v11H27V23h-7z"/>`,
  ),
  sound: notes('square', [131, 165, 196, 262, 330, 392], 0.07, 0.3),
  weights: [0, 0, 7, 20],
  cooldown: 5,
  lifetime: SECONDS,
  tactic: 'now',
  use: nothing,
  tick(item, items) {
    const { effects } = items.karts[item.owner];
    effects.immune = true;
    if (item.age > SECONDS - SHRINKING) return;
    effects.scale = GIANT_SCALE;
    effects.pace = Math.max(effects.pace, PACE);
  },
  hitByPlayer: (item, items, kart) => items.hurt(kart, item, FLATTEN),
};
