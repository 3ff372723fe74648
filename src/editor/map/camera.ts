import { clamp, type Vec3 } from '../../base/vector.ts';

/** Pixels to a metre. */
const SCALES = [0.15, 24] as const;
/** Pixels left around a track that is fitted, and the fewest metres that a fit shows. */
const MARGIN = 56;
const LEAST_EXTENT = 100;

export type Pixel = readonly [x: number, y: number];

/** The part of the world that the map shows. As on the minimap, x runs right and z runs down. */
export class MapCamera {
  /** In pixels. */
  width = 0;
  height = 0;
  centre: Vec3 = [0, 0, 0];
  scale = 1;
  /** The user has panned or zoomed since the last fit. */
  roamed = false;

  toScreen([x, , z]: Vec3): Pixel {
    const { centre, scale } = this;
    return [this.width / 2 + (x - centre[0]) * scale, this.height / 2 + (z - centre[2]) * scale];
  }

  toWorld([x, y]: Pixel): Vec3 {
    const { centre, scale } = this;
    return [centre[0] + (x - this.width / 2) / scale, 0, centre[2] + (y - this.height / 2) / scale];
  }

  /** Pans until a point of the world is at a pixel. */
  pin(point: Vec3, pixel: Pixel): void {
    const there = this.toWorld(pixel);
    this.centre = this.centre.map((value, axis) => value + point[axis] - there[axis]);
    this.roamed = true;
  }

  /** What is at `about` stays there. */
  zoom(factor: number, about: Pixel = [this.width / 2, this.height / 2]): void {
    const point = this.toWorld(about);
    this.scale = clamp(this.scale * factor, ...SCALES);
    this.pin(point, about);
  }

  fit(points: readonly Vec3[]): void {
    if (points.length === 0) return;
    const [low, high] = [Math.min, Math.max].map((end) =>
      [0, 1, 2].map((axis) => end(...points.map((point) => point[axis]))),
    );
    const room = (pixels: number, axis: number) =>
      (pixels - 2 * MARGIN) / Math.max(high[axis] - low[axis], LEAST_EXTENT);
    this.centre = low.map((value, axis) => (value + high[axis]) / 2);
    this.scale = clamp(Math.min(room(this.width, 0), room(this.height, 2)), ...SCALES);
    this.roamed = false;
  }

  /** Pans to a point that is out of sight. */
  reveal(point: Vec3): void {
    const [x, y] = this.toScreen(point);
    if (Math.min(x, y, this.width - x, this.height - y) < MARGIN / 2) this.centre = point;
  }
}
