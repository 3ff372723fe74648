// How a thing looks and sounds, as plain data. The renderer, the HUD and the synthesiser each build their own from it.
import type { Quat, Vec3 } from '../base/vector.ts';

export interface Part {
  /** A cylinder, a cone (tip up) and a torus have y as their axis. A box has chamfered edges. */
  shape: 'sphere' | 'box' | 'cylinder' | 'cone' | 'torus';
  /** Half extents in metres. A torus's tube has the radius `size[1]`. */
  size: Vec3;
  at?: Vec3;
  turn?: Quat;
  /** 0xRRGGBB in sRGB, or the tint in the body's look. */
  color: number | 'tint';
  /** 0 to 1: how much light it gives of its own. */
  glow?: number;
}

export interface Model {
  name: string;
  /** The reach of the body that the parts fit. A body of another reach is drawn scaled in proportion. */
  reach: number;
  /**
   * - `body` (the default) turns with the body.
   * - `upright` stays level however the body rolls, with +z along its travel while it moves.
   * - `spin` stays level and turns about y.
   */
  pose?: 'body' | 'upright' | 'spin';
  /** It stuns, and must stand out from harmless litter. */
  hazard?: boolean;
  /** The first part is the bulk, and may be drawn alone from afar. */
  parts: Part[];
}

/** One voice of a sound: it glides from one pitch to another while it dies away. */
export interface Tone {
  /** For `noise`, the pitches are those of a band-pass filter. */
  wave: 'sine' | 'triangle' | 'square' | 'sawtooth' | 'noise';
  /** Hertz. Without `to`, the pitch holds. */
  from: number;
  to?: number;
  /** Seconds after the sound begins. Default 0. */
  at?: number;
  seconds: number;
  /** 0 to 1. */
  gain: number;
}

export type Sound = readonly Tone[];

/** Wraps shapes on a 64 by 64 canvas as an SVG, with the outline that all icons share. */
export const icon = (shapes: string): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64" stroke="#231a3d" stroke-width="3" stroke-linejoin="round" stroke-linecap="round">${shapes}</svg>`;

/** Notes one after another, `step` seconds apart. */
export const notes = (wave: Tone['wave'], pitches: number[], step: number, gain: number): Tone[] =>
  pitches.map((from, index) => ({ wave, from, at: index * step, seconds: step * 2, gain }));

/** `count` parts around the y axis, each made from its angle. */
export const ring = (count: number, part: (angle: number) => Part): Part[] =>
  Array.from({ length: count }, (_, index) => part((2 * Math.PI * index) / count));
