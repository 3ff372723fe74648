import type { Item, ItemKind } from './kind.ts';

/** What items do to a kart. It is cleared every tick, and an item's `tick` sets it again for as long as it lasts. */
export interface Effects {
  /** The size that it grows to. */
  scale: number;
  /** Multiplies its top speed. The host passes it on, in `KartControls.pace`. */
  pace: number;
  sticky: boolean;
  /** Metres within which loose objects are drawn in. */
  magnet: number;
  /** No hit costs it anything. */
  immune: boolean;
  /** The item that takes its next hit. */
  shield: Item | null;
  /** The nearest thing that is homing on it. */
  warning: { kind: ItemKind; distance: number } | null;
}

/** One kart's items, for the HUD, the renderer and its driver. */
export interface KartItems {
  inventory: ItemKind | null;
  /** Seconds for which the HUD's roulette still turns. The item is already there, and a press stops the roulette. */
  roulette: number;
  trailing: Item | null;
  /** Seconds for which no hit costs anything, the stun included. */
  protection: number;
  /** Seconds for which it stays flat and slow. */
  flattened: number;
  effects: Effects;
  /** Items used, and penalties paid. */
  used: number;
  penalties: number;
}

export const noEffects = (): Effects => ({
  scale: 1,
  pace: 1,
  sticky: false,
  magnet: 0,
  immune: false,
  shield: null,
  warning: null,
});

export const noItems = (): KartItems => ({
  inventory: null,
  roulette: 0,
  trailing: null,
  protection: 0,
  flattened: 0,
  effects: noEffects(),
  used: 0,
  penalties: 0,
});
