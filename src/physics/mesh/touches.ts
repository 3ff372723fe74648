// What a ball touches of the track, and the normal that it bounces off.
import { add, addScaled, dot, length, scale, sub, unit, type Vec3, zero } from '../../base/vector.ts';
import { CORNER, FACE, nearestOnTriangle } from '../narrowphase/triangle.ts';
import { TUNING } from '../tuning.ts';
import type { BakedTrack } from './bake.ts';
import type { Surface, Triangle } from './surface.ts';
import { trianglesAlong } from './track-cast.ts';

export interface Touch {
  /** The true normal: from the touched point to the ball's centre. */
  normal: Vec3;
  distance: number;
  triangle: Triangle;
  feature: number;
}

/** A point on or behind a nearer touch's plane belongs to the same surface: a seam, or the far side of a ridge. */
const hides = (near: Touch, far: Touch): boolean =>
  near.distance <= far.distance && near.distance - far.distance * dot(far.normal, near.normal) < 3e-4;

/** The distinct features within `range` of a point, nearest first. */
export function touchesAt(track: BakedTrack, center: Vec3, range: number): Touch[] {
  let touches: Touch[] = [];
  trianglesAlong(track, center, zero(), range, (triangle) => {
    const height = dot(sub(center, triangle.corners[0]), triangle.normal);
    if (height < -1e-4 || height > range) return;
    const { point, feature } = nearestOnTriangle(triangle.corners.map((corner) => sub(corner, center)));
    const normal = feature === FACE ? triangle.normal : unit(scale(point, -1), triangle.normal);
    const touch = { normal, distance: length(point), triangle, feature };
    if (touch.distance > range || touches.some((other) => hides(other, touch))) return;
    touches = [...touches.filter((other) => !hides(touch, other)), touch]
      .sort((a, b) => a.distance - b.distance)
      .slice(0, TUNING.MAX_TOUCHES);
  });
  return touches;
}

/** A face's own normal, an edge's average of its faces', or a vertex's average of its edges' that face the ball. */
function featureNormal(surface: Surface, { triangle, feature, normal }: Touch, velocity: Vec3): Vec3 {
  if (feature === FACE) return triangle.normal;
  if (feature < CORNER) return surface.edgeAt(triangle.first + feature).normal;
  const facing = surface.edgeNormalsAt(triangle.first + feature - CORNER).filter((edge) => dot(edge, velocity) < 0);
  return unit(facing.reduce(add, zero()), normal);
}

/**
 * The average of the distinct normals of all that a ball hits in the same moment. It gives way to the true normal
 * if it does not oppose the ball, or would send it into something that it touches.
 */
export function bounceNormal(
  track: BakedTrack,
  center: Vec3,
  radius: number,
  velocity: Vec3,
  restitution: number,
  trueNormal: Vec3,
): Vec3 {
  const hits = touchesAt(track, center, radius + 2 * TUNING.GRAZE).filter(({ normal, distance }) => {
    const approach = -dot(velocity, normal);
    return approach >= TUNING.BOUNCE_SPEED && distance - radius <= (TUNING.GRAZE * approach) / length(velocity) + 1e-4;
  });
  const normals = hits.map((touch) => featureNormal(track.surface, touch, velocity));
  const distinct = normals.filter((normal, i) =>
    normals.slice(0, i).every((earlier) => dot(earlier, normal) < 1 - 1e-6),
  );
  const average = unit(distinct.reduce(add, zero()), trueNormal);
  const leaving = addScaled(velocity, average, -(1 + restitution) * dot(velocity, average));
  const sound = dot(velocity, average) < 0 && hits.every(({ normal }) => dot(leaving, normal) >= -1e-3);
  return sound ? average : trueNormal;
}
