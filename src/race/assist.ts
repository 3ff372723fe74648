import { clamp } from '../base/vector.ts';
import type { Circuit, Location } from '../track/track.ts';
import type { Racer } from './racer.ts';

/** How far ahead it looks: metres, and seconds more at the kart's speed. */
const LOOK = { metres: 6, seconds: 0.45 };
/** Metres that it keeps from the verge. */
const MARGIN = 1;
/** The share of the correction that it makes. Below 1, a driver who insists still gets onto the verge. */
const STRENGTH = 0.85;
/** Metres before a shortcut from which a driver with a boost is free to turn in. */
const SHORTCUT_APPROACH = 30;

/** The pace that it takes while it moves the stick by `correction` or more. Without a price, nobody would need to steer. */
const PRICE = { pace: 0.16, correction: 0.2 };

export const assistedPace = (correction: number): number =>
  1 - PRICE.pace * Math.min(Math.abs(correction) / PRICE.correction, 1);

/** The side that is open because the driver is taking a shortcut there, or could; else 0. */
function openSide({ state, items }: Racer, track: Circuit, { distance, route }: Location): number {
  if (route > 0 || (state.boost === 0 && items.inventory?.tactic !== 'boost')) return 0;
  const beside = track.shortcuts.find(
    ({ from, to }) => track.ahead(distance, from) < SHORTCUT_APPROACH && track.ahead(distance, to) > 0,
  );
  return beside?.side ?? 0;
}

/** The stick, kept between the two that lead to the edges of the road ahead. Between those, it changes nothing. */
export function assistSteering(racer: Racer, track: Circuit, at: Location): number {
  const { forecast, state } = racer;
  const { steer, brake } = racer.controls;
  if (forecast.speed < -1 || (brake > 0 && forecast.speed < 5) || at.zone === 'shortcut') return steer;
  const route = track.routes[at.route];
  const ahead = [forecast.range(state.position), LOOK.metres, LOOK.seconds * forecast.speed].reduce(
    (distance, metres) => distance + metres / route.stretchAt(at.distance),
    at.distance,
  );
  const { halfWidth, mouth } = route.stationAt(ahead);
  const edge = halfWidth - MARGIN;
  // At a fork, the driver chooses.
  const open = mouth?.joined ? mouth.side : openSide(racer, track, at);
  const left = open < 0 ? -1 : forecast.steerToward(route.pointAt(ahead, -edge));
  const right = open > 0 ? 1 : forecast.steerToward(route.pointAt(ahead, edge));
  // Facing back, the two edges swap sides, and the middle of the road decides which way to turn round.
  const kept = left <= right ? clamp(steer, left, right) : forecast.steerToward(route.pointAt(ahead));
  return steer + (kept - steer) * STRENGTH;
}
