// What a kart needs before and after a step, around its handling: size, footing, tilt and the record that is reported.
import { addScaled, clamp, cross, dot, rotate, scale, zero } from '../../base/vector.ts';
import { CONTACT, FLAG, NONE } from '../flags.ts';
import { HANDLING } from '../handling.ts';
import { KART, type KartControls } from '../karts.ts';
import type { Kart } from '../records.ts';
import { DT } from '../settings.ts';
import { ease } from '../steering.ts';
import { TUNING } from '../tuning.ts';
import { drive } from './drive.ts';
import { turned, upOf, velocityAt } from './mass.ts';
import { refit } from './piles.ts';
import { has, type State } from './state.ts';
import { touchesAt } from './touches.ts';

/** Growth is gradual, and what it overlaps is moved aside by position alone, so it launches nobody. */
function grow(state: State, kart: Kart, target: number): void {
  const body = state.bodies[kart.slot];
  const size = kart.scale + clamp(target - kart.scale, -HANDLING.GROWTH * DT, HANDLING.GROWTH * DT);
  const pile = state.piles[body.pile];
  if (kart.airTime === 0)
    body.position = addScaled(body.position, kart.groundNormal, KART.radius * (size - kart.scale));
  body.core = KART.halfExtents.map((half) => (half - KART.rounding) * size);
  body.rounding = KART.rounding * size;
  body.reach *= size / kart.scale;
  body.inverseMass = 1 / (kart.mass * size ** 3);
  kart.scale = size;
  refit(state, pile);
}

export function startKart(state: State, kart: Kart, controls: KartControls): void {
  const body = state.bodies[kart.slot];
  kart.previousPosition = body.position;
  kart.previousOrientation = body.orientation;
  if (Math.abs(controls.scale - kart.scale) > 1e-5) grow(state, kart, controls.scale);
  state.piles[body.pile].sticky = controls.sticky ? 1 : 0;
  if (controls.held && !kart.held) state.departed.push(kart.slot);
  kart.held = controls.held ? 1 : 0;
  kart.magnet = controls.held ? 0 : controls.magnet;
  body.flags = (body.flags & ~FLAG.FLAG_HELD) | (controls.held ? FLAG.FLAG_HELD : 0);
  if (controls.held) {
    body.velocity = body.angularVelocity = body.travel = zero();
    kart.throttle = 0;
  } else {
    drive(kart, body, controls, state.track.materials[kart.material], state.settings.gravity);
  }
}

/** Finds the ground and the wall that the kart touches, and leans the chassis toward the ground. */
function findFooting(state: State, kart: Kart): void {
  const body = state.bodies[kart.slot];
  const radius = KART.radius * kart.scale;
  const touches = touchesAt(state.track, body.position, radius + HANDLING.GROUND_REACH);
  const standable = touches.filter(
    ({ normal, triangle }) => normal[1] > HANDLING.STEEPEST_GROUND && !state.track.materials[triangle.material].wall,
  );
  const floor = standable.find(({ normal }) => dot(body.velocity, normal) < HANDLING.LIFT_OFF_SPEED);
  kart.wallNormal = touches.find((touch) => !standable.includes(touch))?.normal ?? zero();
  kart.airTime = floor ? 0 : kart.airTime + DT;
  if (floor) [kart.groundNormal, kart.material] = [floor.normal, floor.triangle.material];

  const yaw = dot(body.angularVelocity, upOf(body));
  const lean = cross(upOf(body), floor ? floor.normal : [0, 1, 0]);
  body.orientation = turned(body.orientation, lean, ease(floor ? HANDLING.TILT_RATE : HANDLING.AIR_TILT_RATE));
  body.angularVelocity = scale(upOf(body), yaw);
  kart.yawRate = yaw;
}

function noteShunts(state: State, kart: Kart): void {
  Object.assign(kart, { touching: [0, 0], shuntKart: NONE, shuntSpeed: 0 });
  for (const { a, b, kind, gaps, approach, impulse, normal } of state.ledgers[kart.slot].contacts) {
    const other = state.bodies[a === kart.slot ? b : a];
    const touched = kind === CONTACT.CONTACT_IMPACT || dot(impulse, normal) > 0 || Math.min(...gaps) < TUNING.SLOP;
    if (!touched || !has(other, FLAG.FLAG_KART)) continue;
    kart.touching[other.pile >> 5] |= 1 << (other.pile & 31);
    if (approach > kart.shuntSpeed || (approach === kart.shuntSpeed && other.pile < kart.shuntKart)) {
      [kart.shuntKart, kart.shuntSpeed] = [other.pile, approach];
    }
  }
}

export function finishKart(state: State, kart: Kart): void {
  const body = state.bodies[kart.slot];
  const pile = state.piles[body.pile];
  findFooting(state, kart);
  noteShunts(state, kart);
  kart.position = body.position;
  kart.orientation = body.orientation;
  kart.velocity = velocityAt(state, body, body.position);
  kart.odometer += dot(body.travel, rotate(body.orientation, [0, 0, 1]));
  kart.pileCount = pile.members.length;
  kart.pileMass = pile.members.length > 0 ? pile.mass - 1 / body.inverseMass : 0;
  kart.pileRadius = pile.radius;
}
