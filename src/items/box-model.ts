import { axisAngle, compose, rotate } from '../base/vector.ts';
import type { Model, Part } from './art.ts';

/** Metres. A kart takes a box whose centre is within this of its own body. */
export const BOX_RADIUS = 1.1;

const TILT = compose(axisAngle([1, 0, 0], 0.45), axisAngle([0, 0, 1], 0.45));
const RIBBON = 0xfff3c4;
const tilted = (part: Part): Part => ({ ...part, at: rotate(TILT, part.at ?? [0, 0, 0]), turn: TILT });

/** A wrapped present. */
export const BOX_MODEL: Model = {
  name: 'item-box',
  reach: BOX_RADIUS,
  pose: 'spin',
  parts: [
    tilted({ shape: 'box', size: [0.55, 0.55, 0.55], color: 'tint', glow: 0.5 }),
    tilted({ shape: 'box', size: [0.58, 0.58, 0.13], color: RIBBON, glow: 0.8 }),
    tilted({ shape: 'box', size: [0.13, 0.585, 0.58], color: RIBBON, glow: 0.8 }),
    tilted({ shape: 'sphere', size: [0.22, 0.15, 0.12], at: [0.19, 0.68, 0], color: RIBBON, glow: 0.8 }),
    tilted({ shape: 'sphere', size: [0.22, 0.15, 0.12], at: [-0.19, 0.68, 0], color: RIBBON, glow: 0.8 }),
  ],
};
