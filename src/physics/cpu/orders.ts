// Stage: orders. Carries out what the CPU has decided, against poses that only the world knows.
import {
  add,
  addScaled,
  axisAngle,
  clamp,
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
} from '../../base/vector.ts';
import { FLAG, NONE, OP } from '../flags.ts';
import { KART } from '../karts.ts';
import { transform } from '../matrix.ts';
import type { Body, Order } from '../records.ts';
import { DT, MAX_MEMBERS } from '../settings.ts';
import { TUNING } from '../tuning.ts';
import { centerOffset, inverseInertia, massOf } from './mass.ts';
import { innerRadius } from './move.ts';
import { shed } from './piles.ts';
import { has, isLive, type State, wake } from './state.ts';
import { castTrack } from './track-cast.ts';

const UP = [0, 1, 0];

/** Puts a body as near to `target` as it can get from `anchor` without passing through the track. */
function place(state: State, slot: number, anchor: Vec3, target: Vec3, velocity: Vec3): void {
  const body = state.bodies[slot];
  const way = sub(target, anchor);
  const hit = castTrack(state.track, anchor, unit(way), length(way), 0.9 * innerRadius(state, body));
  body.position = hit ? addScaled(anchor, unit(way), hit.time) : target;
  body.velocity = velocity;
  body.travel = zero();
  if (has(body, FLAG.FLAG_TETHERED)) body.spareUntil = Math.max(body.spareUntil, state.tick + TUNING.RELEASE_TICKS);
  body.flags &= ~FLAG.FLAG_TETHERED;
  state.departed.push(slot);
}

function placeByKart(state: State, { slot, other, first, second, amount }: Order): void {
  const kart = state.karts[other];
  const grown = kart.scale > 1 ? KART.halfExtents[2] * kart.scale : 0;
  const clear = Math.max(kart.pileRadius, grown);
  const level = flatten(first, UP);
  const reach = Math.max(length(level), clear > 0 ? clear + state.bodies[slot].reach + 0.1 : 0);
  const offset = addScaled([0, first[1] - KART.radius * (kart.scale - 1), 0], unit(level, [0, 0, 1]), reach);
  const velocity = addScaled(rotate(kart.orientation, second), kart.velocity, amount);
  place(state, slot, kart.position, add(kart.position, rotate(kart.orientation, offset)), velocity);
}

function placeByMember(state: State, { slot, other, amount }: Order): void {
  const member = state.bodies[other];
  const pile = has(member, FLAG.FLAG_MEMBER) ? state.piles[member.pile] : null;
  const root = pile ? state.bodies[pile.root] : member;
  const outward = unit(flatten(sub(member.position, root.position), UP), [0, 0, 1]);
  const reach = Math.max(pile?.radius ?? 0, root.reach) + state.bodies[slot].reach + 0.1;
  place(
    state,
    slot,
    root.position,
    addScaled(root.position, outward, reach),
    addScaled(root.velocity, outward, amount),
  );
}

function placeAbove(state: State, { slot, first, second, amount }: Order): void {
  const hit = castTrack(state.track, first, [0, -1, 0], TUNING.PLACE_DEPTH, innerRadius(state, state.bodies[slot]));
  const target = hit ? addScaled(first, UP, amount - hit.time) : first;
  place(state, slot, target, target, second);
}

function steer(state: State, body: Body, { other, first, amount }: Order): void {
  const way = sub(other === NONE ? first : state.karts[other].position, body.position);
  const level = flatten(body.velocity, UP);
  const angle = Math.atan2(dot(cross(level, way), UP), dot(level, way));
  body.velocity = rotate(axisAngle(UP, clamp(angle, -amount * DT, amount * DT)), body.velocity);
}

function push(state: State, body: Body, { op, first, second }: Order): void {
  if (body.inverseMass === 0) return;
  const arm = op === OP.OP_IMPULSE_AT ? sub(sub(second, body.position), centerOffset(state, body)) : zero();
  if (op !== OP.OP_TWIST) body.velocity = addScaled(body.velocity, first, 1 / massOf(state, body));
  body.angularVelocity = add(
    body.angularVelocity,
    transform(inverseInertia(state, body), op === OP.OP_TWIST ? first : cross(arm, first)),
  );
}

function placeKart(state: State, body: Body, { slot, first, second, amount }: Order): void {
  const orientation = axisAngle(UP, amount);
  const velocity = rotate(orientation, [0, 0, second[0]]);
  Object.assign(body, { position: first, orientation, velocity, angularVelocity: zero(), travel: zero() });
  Object.assign(state.karts[body.pile], {
    position: first,
    orientation,
    velocity,
    groundNormal: UP,
    wallNormal: zero(),
    airTime: DT,
  });
  Object.assign(state.karts[body.pile], { drift: 0, driftCharge: 0, driftTier: 0, boost: 0, stun: 0 });
  state.departed.push(slot);
}

function remove(state: State, body: Body, slot: number): void {
  if (has(body, FLAG.FLAG_MEMBER)) state.piles[body.pile].dirty = 1;
  if (has(body, FLAG.FLAG_PILE)) {
    shed(state, state.piles[body.pile], MAX_MEMBERS, 0, zero());
    state.piles[body.pile].root = NONE;
  }
  body.flags = state.ledgers[slot].news = 0;
  state.departed.push(slot);
}

/** These apply only to a body that owns no pile, because they use its `pile` field. */
function attach(state: State, body: Body, { op, slot, other, amount }: Order): void {
  if (has(body, FLAG.FLAG_PILE) || (op === OP.OP_SPARE && has(body, FLAG.FLAG_TETHERED) && other !== body.pile)) return;
  body.pile = other;
  if (op === OP.OP_SPARE) {
    body.spareUntil = state.tick + amount;
    return;
  }
  body.flags |= FLAG.FLAG_TETHERED;
  body.leash = amount;
  body.angularVelocity = zero();
  state.departed.push(slot);
}

export function carryOut(state: State, order: Order): void {
  const { op, slot, other, first, second, amount } = order;
  const body = state.bodies[slot];
  if (op === OP.OP_REMOVE) remove(state, body, slot);
  if (op === OP.OP_LOOK) body.look = other;
  if (op === OP.OP_LOOK && has(body, FLAG.FLAG_KART)) state.karts[body.pile].look = other;
  if (op === OP.OP_LOOK || !isLive(body) || has(body, FLAG.FLAG_MEMBER)) return;
  wake(body);
  const kart = state.karts[body.pile];
  const actions: Record<number, () => unknown> = {
    [OP.OP_TELEPORT]: () => place(state, slot, first, first, second),
    [OP.OP_PLACE_BY_KART]: () => placeByKart(state, order),
    [OP.OP_PLACE_BY_MEMBER]: () => placeByMember(state, order),
    [OP.OP_PLACE_ABOVE]: () => placeAbove(state, order),
    [OP.OP_TETHER]: () => attach(state, body, order),
    [OP.OP_SPARE]: () => attach(state, body, order),
    [OP.OP_RELEASE]: () =>
      has(body, FLAG.FLAG_TETHERED) && place(state, slot, kart.position, body.position, scale(kart.velocity, amount)),
    [OP.OP_CRUISE]: () =>
      Object.assign(body, {
        drive: amount,
        flags: (body.flags & ~FLAG.FLAG_CRUISING) | (amount > 0 ? FLAG.FLAG_CRUISING : 0),
      }),
    [OP.OP_STEER]: () => steer(state, body, order),
    [OP.OP_IMPULSE]: () => push(state, body, order),
    [OP.OP_IMPULSE_AT]: () => push(state, body, order),
    [OP.OP_TWIST]: () => push(state, body, order),
    [OP.OP_SHED]: () => has(body, FLAG.FLAG_PILE) && shed(state, state.piles[body.pile], other, amount, second),
    [OP.OP_BOOST]: () => Object.assign(kart, { boost: Math.max(kart.boost, amount) }),
    [OP.OP_STUN]: () => Object.assign(kart, { stun: Math.max(kart.stun, amount) }),
    [OP.OP_KICK]: () => Object.assign(body, { velocity: add(body.velocity, first) }),
    [OP.OP_PLACE_KART]: () => placeKart(state, body, order),
  };
  actions[op]();
}
