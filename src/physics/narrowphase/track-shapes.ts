// Contacts with the track of the bodies that are no balls.
import { add, cross, dot, length, scale, sub, unit, type Vec3 } from '../../base/vector.ts';
import { centerOffset, spinMargin, travelOf } from '../mass.ts';
import type { Triangle } from '../mesh/surface.ts';
import { trianglesAlong } from '../mesh/track-cast.ts';
import { manifoldOf } from '../solver/contact.ts';
import { partsOf, type State } from '../state.ts';
import { TUNING } from '../tuning.ts';
import { Patch, pointsOf } from './manifold.ts';
import { moved, type Solid, solidOf, support, triangleSolid } from './solid.ts';
import { leastGap, type Sweep, sweepSolids } from './sweep.ts';
import { addTrackContact } from './track-contact.ts';

/** A shape meets a triangle along the triangle's normal, unless it leans over a sharp edge. So seams are never felt. */
function sweepTriangle(solid: Solid, range: number, travel: Vec3, triangle: Triangle, margin: number) {
  const { corners, normal, sharp } = triangle;
  const down = scale(normal, -1);
  const point = support(solid, down);
  const gap = dot(sub(point, corners[0]), normal) - solid.rounding;
  const closing = Math.max(dot(travel, down), 0);
  if (dot(sub(solid.position, corners[0]), normal) < 0 || gap - closing > margin) return null;

  const rims = corners
    .map((corner, k) => ({ corner, k, outward: unit(cross(sub(corners[(k + 1) % 3], corner), normal)) }))
    .filter(({ corner, k, outward }) => sharp & (1 << k) && dot(sub(solid.position, corner), outward) > -range);
  if (rims.length > 0) {
    const sweep = sweepSolids(solid, triangleSolid(triangle), scale(travel, -1));
    if (leastGap(sweep) > margin) return null;
    if (rims.some(({ outward }) => dot(sweep.normal, outward) < -0.05)) return { sweep, certain: true };
  }
  const time = gap > 0 && gap < closing ? gap / closing : 0;
  const sweep: Sweep = { normal: down, gap: gap - closing * time, point, time, closing };
  return { sweep, certain: false };
}

/** Points from all of a body's shapes and triangles are gathered into one manifold for each direction. */
export function collideTrackShapes(state: State, slot: number): void {
  const body = state.bodies[slot];
  const groups: { normal: Vec3; gap: number; material: number; patch: Patch }[] = [];
  for (const part of partsOf(state, slot)) {
    const shape = state.bodies[part];
    const [solid, travel, margin] = [solidOf(state, shape), travelOf(state, part), TUNING.MARGIN + spinMargin(shape)];
    trianglesAlong(state.track, shape.position, travel, shape.reach + margin, (triangle) => {
      const met = sweepTriangle(solid, shape.reach + length(travel) + margin, travel, triangle, margin);
      if (!met) return;
      const { sweep, certain } = met;
      const other = moved(triangleSolid(triangle), scale(travel, -sweep.time));
      for (const point of pointsOf(solid, other, sweep, margin, solid.rounding / 4, certain)) {
        let group = groups.find(({ normal }) => dot(normal, sweep.normal) > TUNING.SAME_GROUND);
        if (!group && groups.length === TUNING.MAX_GROUND) continue;
        if (!group) {
          group = {
            normal: sweep.normal,
            gap: Infinity,
            material: 0,
            patch: new Patch(sweep.normal, body.orientation),
          };
          groups.push(group);
        }
        if (point.gap < group.gap)
          Object.assign(group, { normal: sweep.normal, gap: point.gap, material: triangle.material });
        group.patch.include(point);
      }
    });
  }
  const center = add(body.position, centerOffset(state, body));
  for (const [rank, { normal, material, patch }] of groups.entries())
    addTrackContact(state, slot, rank, material, manifoldOf(normal, patch.points, center, center));
}
