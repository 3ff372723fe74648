// What structures are built of. Once it has fallen, it is litter like any other.
import { length, scale } from '../../base/vector.ts';
import type { BodyDef } from '../../karts/bodies.ts';
import type { Model, Part } from '../art.ts';

/** Kilograms a cubic metre. A brick weighs about as much as a piece of scrap. */
const DENSITY = 10;

const SANDSTONE = 0xeadcb4;
const PIP = 0xf7f0de;
/** A three over a two. */
const PIPS = [
  [-0.13, 0.38],
  [0, 0.25],
  [0.13, 0.12],
  [-0.13, -0.12],
  [0.13, -0.38],
];

function kindOf(name: string, parts: Part[], tints: number[]) {
  const halfExtents = parts[0].size;
  const model: Model = { name, reach: length(halfExtents), parts };
  return { halfExtents, model, tints };
}

/** Each is one metre high. */
export const MASONRY = {
  brick: kindOf(
    'brick',
    [{ shape: 'box', size: [1, 0.5, 0.5], color: 'tint' }],
    [0xd98368, 0xcc7560, 0xe39a7c, 0xc98a72],
  ),
  block: kindOf(
    'block',
    [
      { shape: 'box', size: [0.5, 0.5, 0.5], color: SANDSTONE },
      { shape: 'box', size: [0.51, 0.14, 0.51], color: 'tint' },
    ],
    [0x6fc2bb, 0x6fa8d8, 0xdfb56e],
  ),
  plank: kindOf('plank', [{ shape: 'box', size: [3, 0.5, 0.98], color: 'tint' }], [0xd9a868, 0xc48f54, 0xe6bd82]),
  domino: kindOf(
    'domino',
    [
      { shape: 'box', size: [0.25, 0.5, 0.075], color: 0x464c70 },
      { shape: 'box', size: [0.22, 0.47, 0.077], color: 'tint' },
      { shape: 'box', size: [0.2, 0.012, 0.08], color: PIP },
      ...PIPS.map(([x, y]): Part => ({ shape: 'box', size: [0.04, 0.04, 0.08], at: [x, y, 0], color: PIP })),
    ],
    [0x464c70, 0x4a80d0, 0xcc6058, 0x3aa080],
  ),
};

export function masonryBody(kind: keyof typeof MASONRY, size: number): BodyDef {
  const halfExtents = scale(MASONRY[kind].halfExtents, size);
  const mass = halfExtents.reduce((product, half) => product * 2 * half, DENSITY);
  // A domino leans on the next as it falls, and rough ones would brake each other.
  const friction = kind === 'domino' ? 0.2 : 0.7;
  return { shape: { kind: 'box', halfExtents }, mass, restitution: 0.1, friction, drag: 0.05, settles: true };
}
