import { distanceSq, dot, sub, type Vec3 } from '../base/vector.ts';
import { cyclic, wrap } from './loop.ts';
import type { Road } from './road.ts';
import type { Sand } from './shortcut.ts';
import type { Location, Station } from './track.ts';

/** A hint this near a shortcut, in metres, may be of something that is now in it. */
const SHORTCUT_REACH = 40;
/** How far beneath the surface something may be and still count as on it, in metres. */
const SUNK = 1;

/** How far a point is beyond a station's plane. */
const beyond = ({ position, heading }: Station, point: Vec3): number =>
  (point[0] - position[0]) * Math.sin(heading) + (point[2] - position[2]) * Math.cos(heading);

/** Walks from station to station until the point lies between two. It cannot leap to another part of the lap. */
function follow(road: Road, point: Vec3, near: number): number {
  const { stations } = road;
  let index = Math.floor(near / road.step);
  for (let steps = 0; steps < stations.length / 4; steps++) {
    const behind = beyond(cyclic(stations, index), point);
    const ahead = beyond(cyclic(stations, index + 1), point);
    if (behind >= 0 && ahead < 0) return (index + behind / (behind - ahead)) * road.step;
    index += behind < 0 ? -1 : 1;
  }
  return near;
}

function describe(road: Road, point: Vec3, distance: number): Location {
  const { position, right, halfWidth, wall } = road.stationAt(distance);
  const relative = sub(point, position);
  const offset = dot(relative, right);
  const rise = relative[1] - offset * right[1];
  const zone = Math.abs(offset) <= halfWidth ? 'road' : Math.abs(offset) <= wall ? 'verge' : 'outside';
  return { distance: wrap(distance, road.length), offset, height: rise / Math.sqrt(1 - right[1] ** 2), zone };
}

function locateNear(road: Road, sands: readonly Sand[], point: Vec3, near: number): Location {
  for (const sand of sands) {
    const { from, to } = sand.shortcut;
    const found = road.within(near, { from: from - SHORTCUT_REACH, to: to + SHORTCUT_REACH }) && sand.locate(point);
    if (found) return { ...describe(road, point, found.distance), height: point[1] - found.ground, zone: 'shortcut' };
  }
  return describe(road, point, follow(road, point, near));
}

export function locate(road: Road, sands: readonly Sand[], point: Vec3, near?: number): Location {
  if (near !== undefined) return locateNear(road, sands, point, near);
  // Each stretch of road that comes closest is a candidate. The best is the nearest that the point is on or above.
  const gaps = road.stations.map(({ position }) => distanceSq(position, point));
  const candidates = road.stations
    .map((station, i) => ({ station, gap: gaps[i] }))
    .filter(({ gap }, i) => !(gap > cyclic(gaps, i - 1) || gap > cyclic(gaps, i + 1)))
    .sort((a, b) => a.gap - b.gap)
    .slice(0, 4)
    .map(({ station }) => locateNear(road, sands, point, station.distance));
  const over = candidates.filter(({ zone, height }) => zone !== 'outside' && height > -SUNK);
  return over.sort((a, b) => a.height - b.height)[0] ?? candidates[0];
}
