// Sweeps of a ball against the track's triangles.
import { addScaled, cross, dot, flatten, length, lengthSq, scale, sub, unit, type Vec3 } from '../../base/vector.ts';
import type { BakedTrack } from './bake.ts';
import type { Triangle } from './surface.ts';

/** Calls `visit` for each triangle whose leaf comes within `padding` of the path from `start` along `travel`. */
export function trianglesAlong(
  track: BakedTrack,
  start: Vec3,
  travel: Vec3,
  padding: number,
  visit: (triangle: Triangle) => void,
): void {
  const { count, boxes, skips, firsts, sizes } = track.hierarchy;
  for (let node = 0; node < count; ) {
    let enter = 0;
    let exit = 1;
    for (let k = 0; k < 3; k++) {
      const pace = 1 / (travel[k] || 1e-20);
      const a = (boxes[6 * node + k] - padding - start[k]) * pace;
      const b = (boxes[6 * node + 3 + k] + padding - start[k]) * pace;
      enter = Math.max(enter, Math.min(a, b));
      exit = Math.min(exit, Math.max(a, b));
    }
    if (enter <= exit) for (let i = 0; i < sizes[node]; i++) visit(track.surface.triangle(firsts[node] + i));
    node = enter <= exit ? node + 1 : skips[node];
  }
}

export interface BallPath {
  start: Vec3;
  /** The whole travel, of which the part up to `until` is tested. */
  travel: Vec3;
  until: number;
  radius: number;
  /** A path that stays this far from an edge or a corner is no hit. */
  clearance: number;
  /** Nor is one whose whole travel closes by no more than this. */
  graze: number;
}

export interface TrackHit {
  time: number;
  /** From the touched point to the ball's centre. */
  normal: Vec3;
  material: number;
}

/** When a point that starts at `offset` from the origin first comes within the path's radius of it; else -1. */
function timeToReach(offset: Vec3, travel: Vec3, path: BallPath): number {
  const closing = -dot(offset, travel);
  if (closing <= path.graze * length(offset) || closing <= 0) return -1;
  const pace = lengthSq(travel);
  const miss = lengthSq(addScaled(offset, travel, closing / pace));
  if (miss >= path.clearance ** 2) return -1;
  return Math.max(0, closing / pace - Math.sqrt((path.radius ** 2 - miss) / pace));
}

function sweepTriangle({ corners, normal, material }: Triangle, path: BallPath, until: number): TrackHit | null {
  const { start, travel, radius } = path;
  const height = dot(sub(start, corners[0]), normal);
  const descent = -dot(travel, normal);
  const lowest = Math.min(height, height - descent * until);
  const behind = Math.max(height, height - descent * until) < 0;
  if (behind || lowest >= radius || (descent <= path.graze && height >= path.clearance)) return null;

  let best: TrackHit | null = null;
  const faceTime = descent > path.graze && height >= 0 ? Math.max(0, (height - radius) / descent) : -1;
  let overFace = faceTime >= 0;
  for (let k = 0; k < 3; k++) {
    const offset = sub(start, corners[k]);
    const edge = sub(corners[(k + 1) % 3], corners[k]);
    const along = unit(edge);
    overFace &&= dot(addScaled(offset, travel, faceTime), cross(normal, along)) >= -1e-4;
    const edgeTime = timeToReach(flatten(offset, along), flatten(travel, along), path);
    const place = dot(addScaled(offset, travel, edgeTime), along);
    const onEdge = edgeTime >= 0 && place >= 0 && place <= length(edge);
    const time = onEdge ? edgeTime : timeToReach(offset, travel, path);
    if (time < 0 || time > (best?.time ?? until) || height - descent * time < -1e-4) continue;
    best = {
      time,
      normal: unit(addScaled(addScaled(offset, travel, time), along, onEdge ? -place : 0), normal),
      material,
    };
  }
  return overFace ? { time: faceTime, normal, material } : best;
}

export function sweepTrack(track: BakedTrack, path: BallPath): TrackHit | null {
  let best: TrackHit | null = null;
  trianglesAlong(track, path.start, scale(path.travel, path.until), path.radius + 1e-3, (triangle) => {
    best = sweepTriangle(triangle, path, best?.time ?? path.until) ?? best;
  });
  return best;
}

/** Sweeps a sphere, or a ray at radius 0, along a unit direction. The hit's `time` is its distance. */
export const castTrack = (track: BakedTrack, start: Vec3, direction: Vec3, distance: number, radius: number) =>
  sweepTrack(track, { start, travel: direction, until: distance, radius, clearance: radius, graze: 1e-6 });
