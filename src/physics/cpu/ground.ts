// Stage: ground. Finds each body's resting contacts with the track. A ball's hard hits are left to its sweep.
import {
  add,
  addScaled,
  cross,
  dot,
  flatten,
  length,
  lengthSq,
  scale,
  sub,
  unit,
  type Vec3,
} from '../../base/vector.ts';
import { LAYER } from '../bodies.ts';
import { FLAG, NONE } from '../flags.ts';
import { KART } from '../karts.ts';
import type { Triangle } from '../mesh/triangles.ts';
import type { Body } from '../records.ts';
import { DT } from '../settings.ts';
import { TUNING } from '../tuning.ts';
import { pointsOf, remembers } from './collide.ts';
import { newContact, recall, warmStart } from './contact.ts';
import { Patch } from './manifold.ts';
import { centerOffset, isPlainBall, spinMargin, travelOf } from './mass.ts';
import { moved, type Solid, solidOf, support, triangleSolid } from './solid.ts';
import { type Contact, collidersOf, has, isFree, isMovable, type State } from './state.ts';
import { leastGap, type Sweep, sweepSolids } from './sweep.ts';
import { type Touch, touchesAt } from './touches.ts';
import { trianglesAlong } from './track-cast.ts';
import { CORNER, FACE } from './triangle.ts';

export const meetsTrack = (body: Body): boolean => ((body.layers >>> 16) & LAYER.track) !== 0;
/** A kart meets the track as a sphere, which never catches a seam or tips over. */
export const rollsAsBall = (body: Body): boolean => has(body, FLAG.FLAG_KART) || isPlainBall(body);
export const ballRadius = (body: Body): number =>
  body.rounding * (has(body, FLAG.FLAG_KART) ? KART.radius / KART.rounding : 1);
export const trackFriction = (state: State, body: Body, material: number): number =>
  has(body, FLAG.FLAG_KART | FLAG.FLAG_CRUISING)
    ? 0
    : Math.sqrt(body.friction * state.track.materials[material].friction);

/** Whether a ball that nears an edge or a corner will only graze it. */
function passesBy({ feature, triangle, normal, distance }: Touch, velocity: Vec3, clearance: number): boolean {
  if (feature === FACE || dot(velocity, normal) >= 0) return false;
  const { corners } = triangle;
  const across =
    feature < CORNER ? flatten(velocity, unit(sub(corners[(feature + 1) % 3], corners[feature]))) : velocity;
  return distance ** 2 * lengthSq(flatten(across, normal)) >= clearance ** 2 * lengthSq(across);
}

function ballContacts(state: State, slot: number): Contact[] {
  const body = state.bodies[slot];
  const radius = ballRadius(body);
  const touches = touchesAt(state.track, body.position, radius + TUNING.MARGIN);
  state.ledgers[slot].sunk = Math.max(radius - (touches[0]?.distance ?? radius), 0);
  const falling = addScaled(body.velocity, state.settings.gravity, DT);
  return touches
    .filter(
      (touch) =>
        -dot(body.velocity, touch.normal) < TUNING.BOUNCE_SPEED && !passesBy(touch, falling, radius - TUNING.GRAZE),
    )
    .slice(0, TUNING.MAX_GROUND)
    .map(({ normal, distance, triangle: { material } }) => {
      const point = addScaled(body.position, normal, has(body, FLAG.FLAG_KART) ? 0 : -radius);
      const points = [{ point, gap: distance - radius }];
      return newContact(
        slot,
        material,
        scale(normal, -1),
        trackFriction(state, body, material),
        points,
        body.position,
        point,
      );
    });
}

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
function shapeContacts(state: State, slot: number): Contact[] {
  const body = state.bodies[slot];
  const groups: { normal: Vec3; gap: number; material: number; patch: Patch }[] = [];
  for (const part of collidersOf(state, slot)) {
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
  return groups.map(({ normal, material, patch }) => {
    const contact = newContact(
      slot,
      material,
      normal,
      trackFriction(state, body, material),
      patch.points,
      center,
      center,
    );
    const memory = remembers(state) ? recall(state.ledgers[slot].groundMemories, NONE, normal) : null;
    if (memory) warmStart(contact, memory.impulse, sub(memory.torque, cross(contact.armA, memory.impulse)));
    return contact;
  });
}

/** Returns how many contacts it found. */
export function ground(state: State): number {
  let count = 0;
  state.bodies.forEach((body, slot) => {
    if (!isFree(body) || !isMovable(state, slot) || !meetsTrack(body)) return;
    state.ledgers[slot].ground = rollsAsBall(body) ? ballContacts(state, slot) : shapeContacts(state, slot);
    count += state.ledgers[slot].ground.length;
  });
  return count;
}
