// Where two routes part or merge, they share one floor with no overlap. The road keeps all of its own width, and the
// branch is what lies beyond the road's edge. Once their edges have parted, each has half of the verge between.
import { dot, lerp, sub, type Vec3 } from '../base/vector.ts';
import { DIMENSIONS, LIMITS } from './dimensions.ts';
import type { TrackFault } from './fault.ts';
import { centred } from './loop.ts';
import { across, type Road, wallFoot } from './road.ts';
import type { Fork, Station, Stretch } from './track.ts';

/** Metres: the narrowest verge between the two routes, and the narrowest road or verge that the branch shows. */
const GORE = 1.8;
const SLIVER = 0.4;

export const mouthsOf = ({ from, to, apart }: Fork): Stretch[] => [
  { from, to: apart.from },
  { from: apart.to, to },
];

/** The point of the floor that stands for `offset`. It is `across`, but for what the other route takes in a mouth. */
export function floorAt(station: Station, offset: number): Vec3 {
  const { mouth, halfWidth } = station;
  if (!mouth) return across(station, offset);
  const [leftFoot, left, right, rightFoot] = mouth.corners;
  const out = (Math.abs(offset) - halfWidth) / DIMENSIONS.verge;
  if (out <= 0) return lerp(left, right, (offset / halfWidth + 1) / 2);
  return offset < 0 ? lerp(left, leftFoot, out) : lerp(right, rightFoot, out);
}

/** Whether the floor from one station to the next is open to the other route on this side. */
export const isShared = (near: Station, far: Station, side: number): boolean =>
  near.mouth?.side === side && far.mouth?.side === side;

/** How far a point is beyond the edge of the road, on one side. */
const beyondEdge = (station: Station, side: number, point: Vec3): number =>
  side * dot(sub(point, station.position), station.right) - station.halfWidth;

/** The metres of verge that the road keeps on one side, where `edge` is the nearer edge of the branch. */
export function vergeIn(station: Station, side: number, edge: Vec3): number {
  const gore = beyondEdge(station, side, edge);
  return gore < GORE ? 0 : Math.min(gore / 2, DIMENSIONS.verge);
}

/** Divides the floor between two stations that are abreast. At the mouth's `tip`, the branch has none. */
function share(main: Station, branch: Station, side: number, tip: boolean): void {
  const [inner, outer] = [-side, side].map((way) => across(branch, way * branch.halfWidth));
  const verge = vergeIn(main, side, inner);
  const joined = verge === 0;
  const seam = tip ? wallFoot(main, side) : across(main, side * (main.halfWidth + verge));
  const leftToRight = (corners: Vec3[]) => (side > 0 ? corners : corners.reverse());
  const edges = [-side, side].map((way) => across(main, way * main.halfWidth));
  main.mouth = { side, joined, corners: leftToRight([wallFoot(main, -side), ...edges, seam]) };
  const corners = [
    seam,
    joined ? seam : inner,
    beyondEdge(main, side, outer) < SLIVER ? seam : outer,
    wallFoot(branch, side),
  ];
  branch.mouth = { side: -side, joined, corners: leftToRight(tip ? corners.map(() => seam) : corners) };
}

/** Each mouth's pairs of stations, from its tip to the last before the two routes have a wall each. */
function pairsOf(main: Road, branch: Road, fork: Fork): [Station, Station][][] {
  return mouthsOf(fork).map((mouth, end) => {
    const others = branch.along(mouth);
    const pairs = main.along(mouth).map((station, k): [Station, Station] => [station, others[k]]);
    return (end ? pairs.reverse() : pairs).slice(0, -1);
  });
}

export function joinRoutes(main: Road, branch: Road, fork: Fork): void {
  pairsOf(main, branch, fork).forEach((pairs, end) => {
    for (const [k, pair] of pairs.entries()) share(...pair, fork.sides[end], k === 0);
  });
}

/** Why the two routes could not share a floor, by paths within the fork's entry. */
export function mouthFaults(main: Road, branch: Road, fork: Fork): TrackFault[] {
  const degrees = (radians: number) => (Math.abs(radians) * 180) / Math.PI;
  return pairsOf(main, branch, fork).flatMap((pairs, end) => {
    const [side, verb] = [fork.sides[end], end ? 'rejoins' : 'leaves'];
    const most = (measure: (road: Station, other: Station) => number) =>
      Math.max(...pairs.map((pair) => measure(...pair)));
    const bank = most(({ right }) => degrees(Math.asin(right[1])));
    const angle = most((road, other) => degrees(centred(road.heading - other.heading, 2 * Math.PI)));
    const swings = most((road, other) => -beyondEdge(road, side, wallFoot(other, side))) > -2 * SLIVER;
    return [
      bank > LIMITS.mouthBank &&
        `the road is banked ${Math.ceil(bank)}° where the branch ${verb} it, and may be ${LIMITS.mouthBank}°`,
      angle > LIMITS.mouthAngle &&
        `the branch ${verb} the road at ${Math.ceil(angle)}°, and may do so at ${LIMITS.mouthAngle}°`,
      swings && `the branch swings across the road as it ${verb} it; it must keep to one side`,
    ].flatMap((cause) => (cause ? { path: [end ? 'to' : 'from'], cause, position: pairs[0][0].position } : []));
  });
}
