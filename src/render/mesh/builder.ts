import { add, addScaled, cross, flatten, scale, sub, unit, type Vec3 } from '../../base/vector.ts';
import type { Paint } from './paint.ts';
import { finishOf, MeshWriter } from './writer.ts';

/** A point of a `surface`. Colours blend between points. */
export interface SurfacePoint {
  position: Vec3;
  paint: Paint;
  uv?: readonly number[];
  /** Default: from its neighbours. */
  normal?: Vec3;
}

export interface Roundness {
  /** Default 10. */
  sides?: number;
  /** Flat faces in place of smooth shading. */
  faceted?: boolean;
}

/** A lathe's profile that bends by less than this (a cosine) is shaded as a curve. */
const SMOOTH_BEND = 0.6;

const range = (count: number): number[] => Array.from({ length: count }, (_, i) => i);

/**
 * Shapes, each about the origin of the current frame, in metres. On upright faces u runs across and v upward, in
 * metres times the paint's `tiling`; around a lathe, u counts its sides.
 */
export class MeshBuilder extends MeshWriter {
  /** Centred. `bevel` rounds its edges, and takes it from 12 triangles to 44. */
  box(size: Vec3, paint: Paint, bevel = 0): void {
    const inner = size.map((side) => side / 2 - bevel);
    const tiling = finishOf(paint).tiling ?? 1;
    // Each corner has one vertex for each axis, pushed out along that axis.
    const corners = range(8).map((bits) => {
      const sign = range(3).map((axis) => ((bits >> axis) & 1 ? 1 : -1));
      return range(3).map((axis) => {
        const normal = sign.map((side, i) => (i === axis ? side : 0));
        const point = inner.map((half, i) => half * sign[i] + normal[i] * bevel);
        const uv = [axis === 0 ? 2 : 0, axis === 1 ? 2 : 1].map((i) => (point[i] + size[i] / 2) * tiling);
        return this.vertex(point, normal, paint, uv);
      });
    });
    const oriented = (outward: boolean, ...ring: number[]) => this.face(...(outward ? ring : ring.reverse()));
    for (const a of range(3)) {
      const [b, c] = [(a + 1) % 3, (a + 2) % 3];
      const corner = (i: number, j: number, k: number) => corners[(i << a) | (j << b) | (k << c)];
      for (const i of range(2)) {
        oriented(i === 1, corner(i, 0, 0)[a], corner(i, 1, 0)[a], corner(i, 1, 1)[a], corner(i, 0, 1)[a]);
        for (const j of bevel > 0 ? range(2) : []) {
          oriented(i === j, corner(i, j, 0)[a], corner(i, j, 0)[b], corner(i, j, 1)[b], corner(i, j, 1)[a]);
        }
      }
    }
    if (bevel === 0) return;
    for (const [bits, corner] of corners.entries()) oriented(((bits ^ (bits >> 1) ^ (bits >> 2)) & 1) === 1, ...corner);
  }

  /** Turns [radius, y] points, listed from the bottom up, about y. A list of paints is dealt to the sides in turn. */
  lathe(profile: readonly (readonly number[])[], paint: Paint | Paint[], roundness: Roundness = {}): void {
    const { sides = 10, faceted = false } = roundness;
    const paints = Array.isArray(paint) ? paint : [paint];
    const slopes = profile.slice(1).map(([r, y], i) => unit([y - profile[i][1], profile[i][0] - r, 0]));
    const slopeAt = (band: number, other: number): Vec3 => {
      const [own, next] = [slopes[band], slopes[other]];
      return !faceted && next && own[0] * next[0] + own[1] * next[1] > SMOOTH_BEND ? unit(add(own, next)) : own;
    };
    const around = ([r, y]: readonly number[], side: number): Vec3 => {
      const angle = (side / sides) * 2 * Math.PI;
      return [r * Math.sin(angle), y, r * Math.cos(angle)];
    };
    // The vertices made so far along a band's lower and upper edge. Bands that meet in a curve share them.
    let rims: number[][] = [[], []];
    for (const band of range(slopes.length)) {
      const ends = [slopeAt(band, band - 1), slopeAt(band, band + 1)];
      rims = [ends[0] === slopes[band] ? [] : rims[1], []];
      for (const side of range(sides)) {
        const coat = paints[side % paints.length];
        const corner = (end: number, edge: number): number => {
          const point = profile[band + end];
          const key = faceted || paints.length > 1 ? side + edge + side : edge;
          rims[end][key] ??= this.vertex(around(point, edge), around(ends[end], faceted ? side + 0.5 : edge), coat, [
            edge,
            point[1] * (finishOf(coat).tiling ?? 1),
          ]);
          return rims[end][key];
        };
        const low = profile[band][0] > 0 ? [corner(0, side), corner(0, side + 1)] : [corner(0, side)];
        const high = profile[band + 1][0] > 0 ? [corner(1, side + 1), corner(1, side)] : [corner(1, side)];
        this.face(...low, ...high);
      }
    }
  }

  /** Stands on the origin, with both ends closed. A `top` radius of 0 makes a cone. */
  cylinder(radius: number, height: number, paint: Paint | Paint[], options: Roundness & { top?: number } = {}): void {
    const top = options.top ?? radius;
    this.lathe([[0, 0], [radius, 0], [top, height], ...(top > 0 ? [[0, height]] : [])], paint, options);
  }

  /** Centred. Three radii make an ellipsoid. */
  sphere(radius: number | Vec3, paint: Paint | Paint[], roundness: Roundness = {}): void {
    const bands = Math.max(2, Math.round((roundness.sides ?? 10) * 0.55));
    const profile = range(bands + 1).map((i) => {
      const angle = (i / bands) * Math.PI;
      return [i % bands === 0 ? 0 : Math.sin(angle), -Math.cos(angle)];
    });
    this.at({ scale: radius }, () => this.lathe(profile, paint, roundness));
  }

  /** A level ring about y. */
  torus(radius: number, thickness: number, paint: Paint | Paint[], options: Roundness & { bands?: number } = {}): void {
    const bands = options.bands ?? 7;
    const profile = range(bands + 1).map((i) => {
      const angle = (i / bands) * 2 * Math.PI;
      return [radius - thickness * Math.cos(angle), -thickness * Math.sin(angle)];
    });
    this.lathe(profile, paint, options);
  }

  /** A pipe through two or more points, with one radius or one for each point. Its ends are open. */
  tube(path: readonly Vec3[], radius: number | readonly number[], paint: Paint, sides = 6): void {
    const tiling = finishOf(paint).tiling ?? 1;
    let across: Vec3 = [0.8, 0.01, 0.6];
    let travelled = 0;
    const rings = path.map((point, i) => {
      const before = path[i - 1] ?? point;
      const along = unit(sub(path[i + 1] ?? point, before));
      across = unit(flatten(across, along));
      travelled += Math.hypot(...sub(point, before));
      return range(sides + 1).map((side) => {
        const angle = (side / sides) * 2 * Math.PI;
        const normal = addScaled(scale(across, Math.cos(angle)), cross(along, across), Math.sin(angle));
        const position = addScaled(point, normal, typeof radius === 'number' ? radius : radius[i]);
        return { position, normal, paint, uv: [side, travelled * tiling] };
      });
    });
    this.surface(rings);
  }

  /** A convex outline of [x, y] points, counter-clockwise, made `depth` thick along z and centred on z = 0. */
  prism(outline: readonly (readonly number[])[], depth: number, paint: Paint): void {
    const [back, front] = [-depth / 2, depth / 2].map((z) => outline.map(([x, y]) => [x, y, z]));
    this.polygon(front, paint);
    this.polygon(back.toReversed(), paint);
    for (const i of range(outline.length)) {
      const next = (i + 1) % outline.length;
      this.polygon([back[i], back[next], front[next], front[i]], paint);
    }
  }

  /**
   * A smooth sheet through rows of equal length: terrain, road, water. It faces a viewer for whom each row runs to the
   * right and later rows lie farther up or ahead.
   */
  surface(rows: readonly (readonly SurfacePoint[])[]): void {
    const indices = rows.map((row, j) =>
      row.map((point, i) => {
        const near = (di: number, dj: number) => (rows[j + dj]?.[i + di] ?? point).position;
        const normal = point.normal ?? cross(sub(near(1, 0), near(-1, 0)), sub(near(0, 1), near(0, -1)));
        return this.vertex(point.position, normal, point.paint, point.uv);
      }),
    );
    for (let j = 1; j < indices.length; j++) {
      const [near, far] = [indices[j - 1], indices[j]];
      for (let i = 1; i < near.length; i++) this.face(near[i - 1], near[i], far[i], far[i - 1]);
    }
  }
}
