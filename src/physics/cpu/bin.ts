// Stage: bin. Fields and tethers set each body's velocity; then it is filed in the grid by its swept bounds.
import { add, addScaled, distance, length, rotate, scale, sub, unit, type Vec3, zero } from '../../base/vector.ts';
import { FLAG, NONE } from '../flags.ts';
import { KART } from '../karts.ts';
import type { Blast, Body } from '../records.ts';
import { DT } from '../settings.ts';
import { TUNING } from '../tuning.ts';
import { type Bounds, levelOf, PILE_LEVEL } from './grid.ts';
import { spinMargin, velocityAt } from './mass.ts';
import { AXES } from './solid.ts';
import { has, isFree, isLive, type State, shapeOf, wake } from './state.ts';

/** Where a trailed body belongs at the end of this step: on the road, behind its kart and its pile. */
export function leashEnd(state: State, body: Body): Vec3 {
  const kart = state.karts[body.pile];
  const behind = Math.max(KART.halfExtents[2] * kart.scale, kart.pileRadius) + body.leash;
  const offset = rotate(kart.orientation, [0, body.reach - KART.radius * kart.scale, -behind]);
  return add(addScaled(kart.position, kart.velocity, DT), offset);
}

function steer(state: State, body: Body, blasts: Blast[], magnets: State['karts']): void {
  if (has(body, FLAG.FLAG_TETHERED)) {
    const way = sub(leashEnd(state, body), body.position);
    body.velocity = length(way) > TUNING.LEASH_SNAP ? state.karts[body.pile].velocity : scale(way, 1 / DT);
    return;
  }
  if (body.inverseMass === 0 || has(body, FLAG.FLAG_KART)) return;
  for (const { center, radius, speed } of blasts) {
    const reach = distance(body.position, center) / radius;
    if (reach >= 1) continue;
    wake(body);
    body.velocity = addScaled(
      body.velocity,
      unit(add(unit(sub(body.position, center)), [0, 0.7, 0])),
      speed * (1 - 0.7 * reach),
    );
  }
  for (const kart of has(body, FLAG.FLAG_LOOSE) && state.tick >= body.spareUntil ? magnets : []) {
    const way = sub(kart.position, body.position);
    if (length(way) >= kart.magnet) continue;
    wake(body);
    // Matching the kart's velocity keeps what is drawn in from orbiting it.
    body.velocity = addScaled(
      body.velocity,
      addScaled(scale(unit(way), TUNING.MAGNET_PULL), sub(kart.velocity, body.velocity), 3),
      DT,
    );
  }
  if (has(body, FLAG.FLAG_CRUISING)) {
    const [x, y, z] = body.velocity;
    body.velocity = addScaled([0, y - TUNING.CRUISE_WEIGHT * DT, 0], unit([x, 0, z], zero()), body.drive);
  }
}

/** Half the size of the box around a shape, with room for its turning and its contacts. */
function extentOf(body: Body): Vec3 {
  const padding = body.rounding + spinMargin(body) + TUNING.MARGIN / 2;
  const extent = [padding, padding, padding];
  if (shapeOf(body) === FLAG.SHAPE_SPHERE) return extent;
  return AXES.reduce(
    (sum, axis, k) => addScaled(sum, rotate(body.orientation, axis).map(Math.abs), body.core[k]),
    extent,
  );
}

export const sweptBounds = (position: Vec3, travel: Vec3, extent: Vec3): Bounds => {
  const half = [
    extent[0] + Math.abs(travel[0]) / 2,
    extent[1] + Math.abs(travel[1]) / 2,
    extent[2] + Math.abs(travel[2]) / 2,
  ];
  return { center: addScaled(position, travel, 0.5), half, level: levelOf(half) };
};

export const reachOf = (state: State, body: Body): number =>
  has(body, FLAG.FLAG_LADEN) ? Math.max(state.piles[body.pile].radius, body.reach) : body.reach;

function boundsOf(state: State, body: Body): Bounds {
  if (!has(body, FLAG.FLAG_LADEN)) return sweptBounds(body.position, body.travel, extentOf(body));
  const reach = reachOf(state, body) + TUNING.MARGIN;
  return { ...sweptBounds(body.position, body.travel, [reach, reach, reach]), level: PILE_LEVEL };
}

export const rimSpeed = (body: Body): number => length(body.velocity) + length(body.angularVelocity) * body.reach;

export function bin(state: State, blasts: Blast[]): void {
  const magnets = state.karts.filter((kart) => kart.magnet > 0);
  state.bodies.forEach((body, slot) => {
    const ledger = state.ledgers[slot];
    if (ledger.contacts.length > 0) ledger.contacts = [];
    if (ledger.owned.length > 0) ledger.owned = [];
    if (ledger.ground.length > 0) ledger.ground = [];
    ledger.motion = null;
    ledger.stacked = ledger.rests;
    ledger.woken = ledger.rests = false;
    ledger.sunk = ledger.impactSpeed = 0;
    if (isLive(body)) ledger.claim = NONE;
    if (!isFree(body)) {
      state.grid.bounds[slot] = null;
      return;
    }
    steer(state, body, blasts, magnets);
    body.travel = scale(velocityAt(state, body, body.position), DT);
    const threshold = body.inverseMass > 0 ? TUNING.SLEEP_SPEED : 0;
    const restless = !has(body, FLAG.FLAG_PHANTOM) && (has(body, FLAG.FLAG_PILE) || rimSpeed(body) > threshold);
    body.flags = (body.flags & ~FLAG.FLAG_RESTLESS) | (restless ? FLAG.FLAG_RESTLESS : 0);
    state.grid.bounds[slot] = boundsOf(state, body);
  });
  state.grid.build();
}

/** Wakes whatever lay against a body that has gone. When too many have gone to look at each, all wake. */
export function rouse(state: State): void {
  const gone = state.departed
    .splice(0)
    .flatMap((slot) => (state.bodies[slot].born === state.tick ? [] : (state.grid.bounds[slot] ?? [])));
  if (gone.length > TUNING.MAX_DEPARTED) state.bodies.forEach(wake);
  else for (const bounds of gone) state.grid.query({ ...bounds, level: 0 }, (other) => wake(state.bodies[other]));
}
