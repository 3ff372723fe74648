// The layer's orders. Each does its own part, and leaves the engine an order that places the body, or one that is idle.
import {
  add,
  addScaled,
  axisAngle,
  clamp,
  compose,
  cross,
  dot,
  flatten,
  length,
  rotate,
  scale,
  sub,
  unit,
  type Vec3,
  zero,
} from '../base/vector.ts';
import { FLAG, NONE, OP } from '../physics/flags.ts';
import { isPlacing } from '../physics/orders.ts';
import type { Body, Order } from '../physics/records.ts';
import { DT } from '../physics/settings.ts';
import { has, setFlags } from '../physics/state.ts';
import { KART_FLAG, KART_OP } from './flags.ts';
import { KART } from './karts.ts';
import { attachmentOf, type KartStepState } from './state.ts';
import { FIELDS } from './tuning.ts';

const UP = [0, 1, 0];
const TRAILED = KART_FLAG.FLAG_TETHERED | FLAG.FLAG_KINEMATIC;

const placing = (order: Order, anchor: Vec3, goal: Vec3, velocity: Vec3): Order => ({
  ...order,
  op: OP.OP_PLACE,
  first: goal,
  second: velocity,
  third: anchor,
});

/** Clear of the kart and its pile. */
function byKart(state: KartStepState, order: Order, body: Body): Order {
  const { other, first, second, amount } = order;
  const kart = state.karts[other];
  const clear = Math.max(kart.pileRadius, kart.scale > 1 ? KART.halfExtents[2] * kart.scale : 0);
  const level = flatten(first, UP);
  const reach = Math.max(length(level), clear > 0 ? clear + body.reach + 0.1 : 0);
  const offset = addScaled([0, first[1] - KART.radius * (kart.scale - 1), 0], unit(level, [0, 0, 1]), reach);
  const velocity = addScaled(rotate(kart.orientation, second), kart.velocity, amount);
  return placing(order, kart.position, add(kart.position, rotate(kart.orientation, offset)), velocity);
}

function released(state: KartStepState, order: Order, body: Body): Order {
  if (!has(body, KART_FLAG.FLAG_TETHERED)) return order;
  const kart = state.karts[attachmentOf(state, order.slot).tetherKart];
  return placing(order, kart.position, body.position, scale(kart.velocity, order.amount));
}

function nudged(_: KartStepState, order: Order, body: Body): Order {
  body.orientation = compose(axisAngle(UP, order.amount), body.orientation);
  return placing(order, body.position, add(body.position, order.first), add(body.velocity, order.second));
}

function steer(state: KartStepState, { other, first, amount }: Order, body: Body): void {
  const way = sub(other === NONE ? first : state.karts[other].position, body.position);
  const level = flatten(body.velocity, UP);
  const angle = Math.atan2(dot(cross(level, way), UP), dot(level, way));
  body.velocity = rotate(axisAngle(UP, clamp(angle, -amount * DT, amount * DT)), body.velocity);
}

function placeKart(state: KartStepState, { first, second, amount }: Order, body: Body): void {
  const orientation = axisAngle(UP, amount);
  const pose = { position: first, orientation, velocity: rotate(orientation, [0, 0, second[0]]) };
  const footing = { groundNormal: UP, wallNormal: zero(), airTime: DT };
  Object.assign(body, pose, { angularVelocity: zero(), travel: zero() });
  Object.assign(state.karts[body.pile], pose, footing, { drift: 0, driftCharge: 0, driftTier: 0, boost: 0, stun: 0 });
}

function tether(state: KartStepState, { slot, other, amount }: Order, body: Body): void {
  if (has(body, FLAG.FLAG_PILE)) return;
  setFlags(body, TRAILED, true);
  body.angularVelocity = zero();
  Object.assign(attachmentOf(state, slot), { tetherKart: other, tetherLength: amount });
}

function untether(state: KartStepState, slot: number, body: Body): void {
  setFlags(body, TRAILED, false);
  body.ignoredPile = attachmentOf(state, slot).tetherKart;
  body.ignoredUntil = Math.max(body.ignoredUntil, state.tick + FIELDS.RELEASE_TICKS);
}

function cruise(state: KartStepState, { slot, amount }: Order, body: Body): void {
  attachmentOf(state, slot).cruiseSpeed = amount;
  setFlags(body, KART_FLAG.FLAG_CRUISING | (has(body, KART_FLAG.FLAG_KART) ? 0 : FLAG.FLAG_GLIDES), amount > 0);
}

const prolong =
  (effect: 'boost' | 'stun') =>
  (state: KartStepState, { amount }: Order, body: Body) => {
    const kart = state.karts[body.pile];
    kart[effect] = Math.max(kart[effect], amount);
  };

type Handler<Result> = Record<number, (state: KartStepState, order: Order, body: Body) => Result>;

const PLACINGS: Handler<Order> = {
  [KART_OP.OP_PLACE_BY_KART]: byKart,
  [KART_OP.OP_RELEASE]: released,
  [KART_OP.OP_NUDGE]: nudged,
};

const ACTIONS: Handler<unknown> = {
  [KART_OP.OP_TETHER]: tether,
  [KART_OP.OP_CRUISE]: cruise,
  [KART_OP.OP_STEER]: steer,
  [KART_OP.OP_BOOST]: prolong('boost'),
  [KART_OP.OP_STUN]: prolong('stun'),
  [KART_OP.OP_KICK]: (_, { first }, body) => Object.assign(body, { velocity: add(body.velocity, first) }),
  [KART_OP.OP_PLACE_KART]: placeKart,
};

export function translateOrder(state: KartStepState, given: Order): Order {
  const body = state.bodies[given.slot];
  ACTIONS[given.op]?.(state, given, body);
  const order = PLACINGS[given.op]?.(state, given, body) ?? given;
  if (has(body, KART_FLAG.FLAG_TETHERED) && isPlacing(order)) untether(state, given.slot, body);
  return order;
}
