import { addScaled, type Vec3 } from '../base/vector.ts';
import type { ItemHost, RoadPoint } from './host.ts';

/** Metres, for the strip that stands in for a road in an arena: its half width, and the nearest that items use. */
const ARENA_HALF_WIDTH = 10;
const NEAREST = 13;
/** Headings that are tried, from the kart's own round to the middle of the arena. */
const TRIES = 12;

/** The kart's heading, turned toward the middle of the arena until a strip of `length` metres is within its wall. */
function stripHeading({ arenaRadius = Infinity }: ItemHost, position: Vec3, forward: Vec3, length: number): number {
  const heading = Math.atan2(forward[0], forward[2]);
  const inward = Math.atan2(-position[0], -position[2]) - heading;
  const turn = Math.atan2(Math.sin(inward), Math.cos(inward));
  for (let tried = 0; tried < TRIES; tried++) {
    const angle = heading + (turn * tried) / TRIES;
    const inside = (metres: number) =>
      Math.hypot(position[0] + metres * Math.sin(angle), position[2] + metres * Math.cos(angle)) <
      arenaRadius - ARENA_HALF_WIDTH;
    if (inside(NEAREST) && inside(length)) return angle;
  }
  return heading + turn;
}

/**
 * The road from where a kart is now, by metres ahead. In an arena it is a straight strip, as near to the way that the
 * kart faces as the wall allows for its first `length` metres.
 */
export function roadAhead(host: ItemHost, kart: number, length = NEAREST): (metres: number) => RoadPoint {
  const { road } = host;
  if (road) {
    const [start, route] = [road.progress(kart), road.route?.(kart)];
    return (metres) => road.at(start + metres, route);
  }
  const { position, forward: facing } = host.kartState(kart);
  const heading = stripHeading(host, position, facing, length);
  const forward = [Math.sin(heading), 0, Math.cos(heading)];
  const left = [forward[2], 0, -forward[0]];
  return (metres) => ({ position: addScaled(position, forward, metres), forward, left, halfWidth: ARENA_HALF_WIDTH });
}
