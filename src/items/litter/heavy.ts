// What is too heavy to stick: boulders, logs and marbles, and the parts of mechanisms.
import { axisAngle, length, type Quat } from '../../base/vector.ts';
import type { BodyDef } from '../../karts/bodies.ts';
import { type Model, type Part, ring } from '../art.ts';

export interface HeavyBody {
  body: BodyDef;
  model: Model;
}

const YELLOW = 0xf5c542;
const IRON = 0x3d4358;
const fixed = { mass: Number.POSITIVE_INFINITY, role: 'solid', restitution: 0.5, friction: 0.05 } as const;
const resting = { role: 'solid', restitution: 0.15, friction: 0.7, rollingResistance: 0.3, drag: 0.3 } as const;
const cube = (half: number) => [half, half, half];
const onEdge = (angle: number): Quat => axisAngle([Math.cos(angle), 0, Math.sin(angle)], Math.PI / 2);

const boulder: HeavyBody = {
  body: { ...resting, shape: { kind: 'sphere', radius: 1.3 }, mass: 260 },
  model: {
    name: 'boulder',
    reach: 1.3,
    parts: [
      { shape: 'sphere', size: cube(1.26), color: 0x9a94a0 },
      ...ring(3, (angle) => ({
        shape: 'box',
        size: cube(0.88),
        turn: axisAngle([Math.cos(angle), 0, Math.sin(angle)], 0.6 + angle / 4),
        color: 0x878293,
      })),
    ],
  },
};

const log: HeavyBody = {
  body: { ...resting, shape: { kind: 'capsule', radius: 0.6, halfHeight: 1.3 }, mass: 150 },
  model: {
    name: 'log',
    reach: 1.9,
    parts: [
      { shape: 'cylinder', size: [0.6, 1.7, 0.6], color: 0x7d5636 },
      { shape: 'cylinder', size: [0.48, 1.76, 0.48], color: 0xe6c48e },
      { shape: 'cylinder', size: [0.2, 1.78, 0.2], color: 0xc79d62 },
    ],
  },
};

/** It is light for its size, and rolls far. */
const marble: HeavyBody = {
  body: {
    ...resting,
    shape: { kind: 'sphere', radius: 1.3 },
    mass: 70,
    restitution: 0.6,
    rollingResistance: 0.05,
    drag: 0.1,
  },
  model: {
    name: 'marble',
    reach: 1.3,
    parts: [
      { shape: 'sphere', size: cube(1.29), color: 0x6fd0e0, glow: 0.15 },
      { shape: 'torus', size: [1.32, 0.3, 1.32], turn: onEdge(0), color: 0xf7f0de },
      { shape: 'torus', size: [1.32, 0.22, 1.32], turn: onEdge(1.1), color: 0xf29440 },
    ],
  },
};

const wreckingBall: HeavyBody = {
  body: { ...fixed, shape: { kind: 'sphere', radius: 1.6 } },
  model: {
    name: 'wrecking-ball',
    reach: 1.6,
    parts: [
      { shape: 'sphere', size: cube(1.6), color: IRON },
      { shape: 'cylinder', size: [1.63, 0.26, 1.63], color: YELLOW, glow: 0.3 },
      { shape: 'cylinder', size: [0.45, 0.2, 0.45], at: [0, 1.6, 0], color: YELLOW },
    ],
  },
};

/** Four links, along y. */
const chain: HeavyBody = {
  body: { ...fixed, shape: { kind: 'capsule', radius: 0.25, halfHeight: 1.15 } },
  model: {
    name: 'chain',
    reach: 1.4,
    parts: [
      { shape: 'cylinder', size: [0.25, 1.4, 0.25], color: IRON },
      ...[-1.05, -0.35, 0.35, 1.05].map(
        (y, i): Part => ({
          shape: 'torus',
          size: [0.48, 0.11, 0.48],
          at: [0, y, 0],
          turn: onEdge((i * Math.PI) / 2),
          color: IRON,
        }),
      ),
    ],
  },
};

const hub: HeavyBody = {
  body: { ...fixed, shape: { kind: 'capsule', radius: 0.6, halfHeight: 1 } },
  model: {
    name: 'hub',
    reach: 1.6,
    parts: [
      { shape: 'cylinder', size: [0.6, 1.1, 0.6], color: YELLOW },
      { shape: 'sphere', size: cube(0.5), at: [0, 1.1, 0], color: YELLOW, glow: 0.8 },
    ],
  },
};

const ARM = [1.7, 0.5, 0.25];

const arm: HeavyBody = {
  body: { ...fixed, shape: { kind: 'box', halfExtents: ARM, rounding: 0.2 } },
  model: {
    name: 'arm',
    reach: length(ARM.map((half) => half - 0.2)) + 0.2,
    parts: [
      { shape: 'box', size: ARM, color: YELLOW },
      ...[-1, 0, 1].map((x): Part => ({ shape: 'box', size: [0.24, 0.52, 0.27], at: [x, 0, 0], color: IRON })),
    ],
  },
};

/** Its nose is round, so that it squeezes out all but a kart that is squarely beneath it. */
const ram: HeavyBody = {
  body: { ...fixed, shape: { kind: 'capsule', radius: 1.8, halfHeight: 0.6 } },
  model: {
    name: 'ram',
    reach: 2.4,
    parts: [
      { shape: 'cylinder', size: [1.82, 1.3, 1.82], at: [0, 0.6, 0], color: YELLOW, glow: 0.3 },
      { shape: 'sphere', size: cube(1.8), at: [0, -0.6, 0], color: 0xf2702a, glow: 0.9 },
      ...[0, 1.2].map((y): Part => ({ shape: 'cylinder', size: [1.88, 0.28, 1.88], at: [0, y, 0], color: IRON })),
    ],
  },
};

const rod: HeavyBody = {
  body: { ...fixed, shape: { kind: 'capsule', radius: 0.5, halfHeight: 1.2 } },
  model: { name: 'rod', reach: 1.7, parts: [{ shape: 'cylinder', size: [0.5, 1.7, 0.5], color: 0xc4ccdc }] },
};

const SAIL = [1.6, 0.8, 0.25];

const sail: HeavyBody = {
  body: { ...fixed, shape: { kind: 'box', halfExtents: SAIL, rounding: 0.2 } },
  model: {
    name: 'sail',
    reach: length(SAIL.map((half) => half - 0.2)) + 0.2,
    parts: [
      { shape: 'box', size: SAIL, color: 0x3f8fb8 },
      ...[-0.8, 0.8].map((x): Part => ({ shape: 'box', size: [0.4, 0.82, 0.27], at: [x, 0, 0], color: 0xf7f0de })),
    ],
  },
};

export const HEAVY_BODIES = { boulder, log, marble, wreckingBall, chain, hub, arm, ram, rod, sail };
