import { distanceSq, dot, sub, type Vec3 } from '../base/vector.ts';
import { DIMENSIONS } from './dimensions.ts';
import { cyclic, wrap } from './loop.ts';
import type { Road } from './road.ts';
import type { Sand } from './shortcut.ts';
import type { Fork, Location, Station } from './track.ts';

/** A hint this near a shortcut, in metres, may be of something that is now in it. */
const SHORTCUT_REACH = 40;
/** How far beneath the surface something may be and still count as on it, in metres. */
const SUNK = 1;
/** How far above it, before another road that is nearer in height is the likelier. */
const ALOFT = 3;
/** Metres before a fork from which a hint may be of something in it, and past its nose in which the route may change. */
const FORK_REACH = 20;
const NOSE = 12;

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
  const { position, right, halfWidth, wall, mouth } = road.stationAt(distance);
  const relative = sub(point, position);
  const offset = dot(relative, right);
  const rise = relative[1] - offset * right[1];
  const within = Math.abs(offset) <= wall || Math.sign(offset) === mouth?.side;
  const zone = Math.abs(offset) <= halfWidth ? 'road' : within ? 'verge' : 'outside';
  return { distance: wrap(distance, road.length), route: 0, offset, height: rise / Math.sqrt(1 - right[1] ** 2), zone };
}

/** Where a point is in relation to one road, following on from `near`. */
export const locateOn = (road: Road, point: Vec3, near: number): Location =>
  describe(road, point, follow(road, point, near));

/** All that a kart can drive on. */
export interface Network {
  roads: readonly Road[];
  forks: readonly Fork[];
  sands: readonly Sand[];
}

function locateOnMain({ roads: [road], sands }: Network, point: Vec3, near: number): Location {
  for (const sand of sands) {
    const { from, to } = sand.shortcut;
    const found = road.within(near, { from: from - SHORTCUT_REACH, to: to + SHORTCUT_REACH }) && sand.locate(point);
    if (found) return { ...describe(road, point, found.distance), height: point[1] - found.ground, zone: 'shortcut' };
  }
  return locateOn(road, point, near);
}

/** The less, the more surely a thing is on this road and on no other. */
function remoteness(road: Road, { distance, offset, height, zone }: Location): number {
  const beside = zone === 'shortcut' ? 0 : Math.abs(offset) - road.stationAt(distance).halfWidth;
  return beside + 10 * Math.max(height < -SUNK ? DIMENSIONS.wallHeight : height - ALOFT, 0);
}

function locateNear(network: Network, point: Vec3, near: number, route?: number): Location {
  const [main, branch] = network.roads;
  const fork = network.forks.find((stretch) => main.within(near, stretch, FORK_REACH));
  const settled = fork && main.within(near, fork.apart, -NOSE) ? route : undefined;
  const onMain = locateOnMain(network, point, near);
  if (!fork || settled === 0) return onMain;
  const onBranch = { ...locateOn(branch, point, near), route: 1 };
  if (!main.within(onBranch.distance, fork)) return onMain;
  return settled === 1 || remoteness(branch, onBranch) < remoteness(main, onMain) ? onBranch : onMain;
}

export function locate(network: Network, point: Vec3, near?: number, route?: number): Location {
  if (near !== undefined) return locateNear(network, point, near, route);
  // Each stretch of road that comes closest is a candidate. The best is the nearest that the point is on or above.
  const [main, branch] = network.roads;
  const gaps = main.stations.map(({ position }) => distanceSq(position, point));
  const onMain = main.stations
    .filter((_, i) => !(gaps[i] > cyclic(gaps, i - 1) || gaps[i] > cyclic(gaps, i + 1)))
    .map((station) => ({ station, gap: distanceSq(station.position, point), route: 0 }));
  const onBranches = network.forks.map((fork) =>
    branch
      .along(fork)
      .map((station) => ({ station, gap: distanceSq(station.position, point), route: 1 }))
      .reduce((a, b) => (b.gap < a.gap ? b : a)),
  );
  const candidates = [...onMain, ...onBranches]
    .sort((a, b) => a.gap - b.gap)
    .slice(0, 4)
    .map((candidate) => locateNear(network, point, candidate.station.distance, candidate.route));
  const over = candidates.filter(({ zone, height }) => zone !== 'outside' && height > -SUNK);
  return over.sort((a, b) => a.height - b.height)[0] ?? candidates[0];
}
