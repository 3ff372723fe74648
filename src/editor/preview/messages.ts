// What the 3D view and its worker say to each other.
import type { Vec3 } from '../../base/vector.ts';
import type { Quality } from '../../render/tiers.ts';

export interface PreviewScene {
  readonly text: string;
  /** Another will follow at once, so it is built for speed. */
  readonly rough: boolean;
}

export interface PreviewShot {
  readonly eye: Vec3;
  readonly target: Vec3;
  /** In pixels. */
  readonly width: number;
  readonly height: number;
}

/** The first message hands over the canvas. Each later one holds all that is wanted, so only the latest counts. */
export type PreviewOrder =
  | { readonly canvas: OffscreenCanvas; readonly quality: Quality | 'auto' }
  | { readonly scene: PreviewScene; readonly shot: PreviewShot };

/** Sent when a frame has been drawn, or could not be. */
export type PreviewNews = { readonly shown: PreviewScene } | { readonly failure: string };
