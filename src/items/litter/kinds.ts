// The harmless things that lie about. Their colours are soft, because the strong ones belong to hazards.
import { axisAngle, type Vec3 } from '../../base/vector.ts';
import type { BodyDef } from '../../karts/bodies.ts';
import { type Model, type Part, ring } from '../art.ts';

export interface LooseKind {
  body: Omit<BodyDef, 'look' | 'role'>;
  model: Model;
  /** One tint is picked for each object. */
  tints: readonly number[];
  /** From the ground to its centre, when it stands. */
  height: number;
}

const CREAM = 0xf4ecdc;
const STEEL = 0x5b6478;
const ALONG_Z = axisAngle([1, 0, 0], Math.PI / 2);
const cube = (half: number): Vec3 => [half, half, half];
const disc = (radius: number, halfHeight: number): Vec3 => [radius, halfHeight, radius];
const circle = (corners: number, radius: number, y: number): Vec3[] =>
  Array.from({ length: corners }, (_, i) => (2 * Math.PI * i) / corners).map((angle) => [
    radius * Math.cos(angle),
    y,
    radius * Math.sin(angle),
  ]);

const ball: LooseKind = {
  body: {
    shape: { kind: 'sphere', radius: 0.35 },
    mass: 1,
    restitution: 0.6,
    friction: 0.5,
    rollingResistance: 0.1,
    drag: 0.2,
  },
  model: {
    name: 'ball',
    reach: 0.35,
    parts: [
      { shape: 'sphere', size: cube(0.35), color: 'tint' },
      { shape: 'cylinder', size: disc(0.355, 0.055), color: CREAM },
    ],
  },
  tints: [0x6fb7f0, 0x8fdcc8, 0xf2a0c0, 0xb7a2f0, 0xf6b98a, 0x7fd4ea],
  height: 0.35,
};

/** A hexagonal nut, which collides as a ball that hardly rolls. */
const scrap: LooseKind = {
  body: {
    shape: { kind: 'sphere', radius: 0.28 },
    mass: 2,
    restitution: 0.25,
    friction: 0.8,
    rollingResistance: 0.35,
    drag: 0.1,
  },
  model: {
    name: 'scrap',
    reach: 0.28,
    parts: [
      { shape: 'torus', size: disc(0.28, 0.12), color: 'tint' },
      ...ring(3, (angle) => ({
        shape: 'box',
        size: [0.33, 0.08, 0.07],
        turn: axisAngle([0, 1, 0], angle),
        color: 'tint',
      })),
      { shape: 'cylinder', size: disc(0.1, 0.26), color: STEEL },
    ],
  },
  tints: [0xaab4c6, 0xc9a26b, 0xb98a6e],
  height: 0.28,
};

const crate: LooseKind = {
  body: { shape: { kind: 'box', halfExtents: cube(0.45) }, mass: 5, restitution: 0.2, friction: 0.6, drag: 0.05 },
  model: {
    name: 'crate',
    reach: Math.hypot(...cube(0.45)),
    parts: [
      { shape: 'box', size: cube(0.43), color: 'tint' },
      ...[-1, 1].flatMap((side): Part[] => [
        { shape: 'box', size: [0.455, 0.07, 0.455], at: [0, side * 0.385, 0], color: 0x94623a },
        { shape: 'box', size: [0.07, 0.445, 0.445], at: [side * 0.38, 0, 0], color: 0x94623a },
      ]),
    ],
  },
  tints: [0xdcae72, 0xd19c5e, 0xe3bd88],
  height: 0.45,
};

/** A cone's centre of mass is a quarter of the way up. */
const cone: LooseKind = {
  body: {
    shape: { kind: 'hull', points: [...circle(6, 0.36, -0.22), [0, 0.66, 0]] },
    mass: 1.5,
    restitution: 0.25,
    friction: 0.7,
    drag: 0.15,
  },
  model: {
    name: 'cone',
    reach: 0.66,
    parts: [
      { shape: 'cone', size: disc(0.3, 0.44), at: [0, 0.22, 0], color: 'tint' },
      { shape: 'cone', size: disc(0.185, 0.26), at: [0, 0.4, 0], color: CREAM },
      { shape: 'cone', size: disc(0.12, 0.16), at: [0, 0.51, 0], color: 'tint' },
      { shape: 'cylinder', size: disc(0.36, 0.035), at: [0, -0.185, 0], color: 'tint' },
    ],
  },
  tints: [0xf0925a],
  height: 0.22,
};

const barrel: LooseKind = {
  body: {
    shape: { kind: 'hull', points: [...circle(8, 0.42, -0.55), ...circle(8, 0.42, 0.55)] },
    mass: 8,
    restitution: 0.25,
    friction: 0.5,
    drag: 0.1,
  },
  model: {
    name: 'barrel',
    reach: Math.hypot(0.42, 0.55),
    parts: [
      { shape: 'cylinder', size: disc(0.4, 0.55), color: 'tint' },
      { shape: 'cylinder', size: disc(0.425, 0.04), at: [0, 0.27, 0], color: CREAM },
      { shape: 'cylinder', size: disc(0.425, 0.04), at: [0, -0.27, 0], color: CREAM },
    ],
  },
  tints: [0x5f8fc9, 0x69a8a0],
  height: 0.55,
};

const gadget = {
  shape: { kind: 'sphere', radius: 0.38 },
  mass: 3,
  restitution: 0.3,
  friction: 0.7,
  rollingResistance: 0.3,
  drag: 0.1,
} as const;

/** A rocket, with its nose along +z. */
const thruster: LooseKind = {
  body: { ...gadget, thrust: 260 },
  model: {
    name: 'thruster',
    reach: 0.38,
    parts: [
      { shape: 'cylinder', size: disc(0.24, 0.26), turn: ALONG_Z, color: CREAM },
      { shape: 'cone', size: disc(0.24, 0.15), at: [0, 0, 0.41], turn: ALONG_Z, color: 'tint' },
      { shape: 'box', size: [0.4, 0.03, 0.13], at: [0, 0, -0.18], color: 'tint' },
      { shape: 'box', size: [0.03, 0.4, 0.13], at: [0, 0, -0.18], color: 'tint' },
      { shape: 'sphere', size: [0.17, 0.17, 0.22], at: [0, 0, -0.3], color: 0x7fe9ff, glow: 1 },
    ],
  },
  tints: [0x3f8cf0],
  height: 0.38,
};

/** A ball of stubby barrels. */
const popper: LooseKind = {
  body: gadget,
  model: {
    name: 'popper',
    reach: 0.38,
    parts: [
      { shape: 'sphere', size: cube(0.3), color: 'tint' },
      ...[ALONG_Z, axisAngle([0, 0, 1], Math.PI / 2), axisAngle([0, 1, 0], 0)].flatMap((turn): Part[] => [
        { shape: 'cylinder', size: disc(0.13, 0.39), turn, color: CREAM },
        { shape: 'cylinder', size: disc(0.08, 0.4), turn, color: 0xff5ad2, glow: 0.7 },
      ]),
    ],
  },
  tints: [0x9560d8],
  height: 0.38,
};

export const LOOSE_KINDS = { ball, scrap, crate, cone, barrel, thruster, popper };
export type LooseName = keyof typeof LOOSE_KINDS;

export interface LooseOptions extends Partial<BodyDef> {
  /** Multiplies the size of a sphere or a box, and its mass by the cube. */
  size?: number;
  /** 0xRRGGBB. Default: one of its kind's. */
  tint?: number;
  /** Seconds after which the object is removed, unless it is in a pile. Default: never. */
  lifetime?: number;
}
