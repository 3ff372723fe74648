import { addScaled, flatten, unit } from '../base/vector.ts';
import type { ItemHost, RoadPoint } from './host.ts';

/** Metres, for the strip that stands in for a road in an arena. */
const ARENA_HALF_WIDTH = 10;

/** The road from where a kart is now, by metres ahead. In an arena it is the strip that the kart faces. */
export function roadAhead(host: ItemHost, kart: number): (metres: number) => RoadPoint {
  const { road } = host;
  if (road) {
    const start = road.progress(kart);
    return (metres) => road.at(start + metres);
  }
  const state = host.kartState(kart);
  const forward = unit(flatten(state.forward, [0, 1, 0]), [0, 0, 1]);
  const left = [forward[2], 0, -forward[0]];
  return (metres) => ({
    position: addScaled(state.position, forward, metres),
    forward,
    left,
    halfWidth: ARENA_HALF_WIDTH,
  });
}
