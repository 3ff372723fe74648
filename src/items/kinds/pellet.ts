import { icon } from '../art.ts';
import { type ItemKind, nothing, type Penalty } from '../kind.ts';

export const PELLET_SPEED = 26;
const RADIUS = 0.2;
/** Nobody aims a pellet, so it only stings. */
const STING: Penalty = { stun: 0.25, protection: 1, spill: 0.06 };

/** What a popper fires. No box gives it. */
export const pellet: ItemKind = {
  name: 'pellet',
  title: 'Pellet',
  body: { shape: { kind: 'sphere', radius: RADIUS }, mass: 0.5, restitution: 0.7, friction: 0 },
  model: {
    name: 'pellet',
    reach: RADIUS,
    hazard: true,
    parts: [{ shape: 'sphere', size: [0.22, 0.22, 0.22], color: 0xff3ac8, glow: 1 }],
  },
  icon: icon('<circle cx="32" cy="32" r="14" fill="#ff3ac8"/>'),
  sound: [{ wave: 'square', from: 1100, to: 380, seconds: 0.06, gain: 0.25 }],
  weights: [0, 0, 0, 0],
  lifetime: 0.9,
  tactic: 'now',
  use: nothing,
  tick: nothing,
  hitByPlayer: (item, items, kart) => items.hurt(kart, item, STING),
};
