import { icon } from '../art.ts';
import { type ItemKind, nothing } from '../kind.ts';

const SECONDS = 2.4;
/** On top of the boost, so that it is worth more than a drift. */
const PACE = 1.1;

/** A boost, which rough ground does not slow. */
export const mushroom: ItemKind = {
  name: 'mushroom',
  title: 'Mushroom',
  icon: icon(
    `<path fill="none" stroke="#7fe9ff" stroke-width="4" d="M3 42h13M7 50h11M3 58h12"/><g transform="rotate(16 36 34)"><path fill="#fff3d6" d="M31 32h11l3 24q-9 5-17 0z"/><path fill="#ff8a1e" d="M13 35C17 19 26 5 36 5s19 14 23 30q-23 7-46 0z"/><path fill="#fff3d6" stroke="none" d="M39 11L28 25h7l-3 10 12-15h-7z"/></g>`,
  ),
  sound: [
    { wave: 'sawtooth', from: 160, to: 900, seconds: 0.45, gain: 0.35 },
    { wave: 'noise', from: 500, to: 4000, seconds: 0.6, gain: 0.4 },
  ],
  weights: [6, 17, 28, 36],
  lifetime: SECONDS,
  tactic: 'boost',
  use: (item, items) => items.world.command({ type: 'boost', kart: item.owner, seconds: SECONDS }),
  tick(item, items) {
    const { effects } = items.karts[item.owner];
    effects.pace = Math.max(effects.pace, PACE);
  },
  hitByPlayer: nothing,
};
