// What stands or moves on a track, beside its litter.
import type { Quat, Vec3 } from '../../base/vector.ts';

export const STRUCTURE_KINDS = ['wall', 'tower', 'pyramid', 'house', 'stack', 'dominoes'] as const;
export const MECHANISM_KINDS = ['wrecking-ball', 'turnstile', 'press', 'windmill'] as const;
export const HEAVY_KINDS = ['boulder', 'log', 'marble'] as const;

export type StructureKind = (typeof STRUCTURE_KINDS)[number];
export type MechanismKind = (typeof MECHANISM_KINDS)[number];
export type HeavyKind = (typeof HEAVY_KINDS)[number];

/** The ground that a set piece takes. */
export interface Plot {
  /** Its middle. */
  position: Vec3;
  /** It leans with the ground: y is up from that, z along the road, and x to the driver's left. */
  orientation: Quat;
  /** Across the road, and of the circle around it. */
  halfWidth: number;
  radius: number;
  height: number;
}

/** It is `size` metres high. A brick and a plank are longest along their x, and a domino is thinnest along its z. */
export interface MasonryPiece {
  kind: 'brick' | 'block' | 'plank' | 'domino';
  size: number;
  position: Vec3;
  orientation: Quat;
}

/** It stands until it is hit. */
export interface Structure extends Plot {
  pieces: readonly MasonryPiece[];
}

/** It moves to a beat, whatever it meets. */
export interface Mechanism extends Plot {
  kind: MechanismKind;
  /** 1 or -1: the way that it turns, or swings first. */
  sense: number;
}

/** It lies until it is shoved, and never sticks. */
export interface Heavy extends Plot {
  kind: HeavyKind;
}

export interface SetPieces {
  readonly structures: readonly Structure[];
  readonly mechanisms: readonly Mechanism[];
  readonly heavies: readonly Heavy[];
}

export const plotsOf = ({ structures, mechanisms, heavies }: SetPieces): Plot[] => [
  ...structures,
  ...mechanisms,
  ...heavies,
];
