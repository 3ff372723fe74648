// A fork's second route. It has one station for each of the road's, so that a distance along the lap means the same
// on both: stations are abreast through the two mouths, and those between are spread over the rest of the branch.
import { addScaled, cross, dot, sub } from '../base/vector.ts';
import { branchCurve, type CurvePoint, mouthOf } from './branch-curve.ts';
import { DIMENSIONS, LIMITS } from './dimensions.ts';
import type { TrackFault } from './fault.ts';
import type { ForkEntry } from './format.ts';
import { locateOn } from './locate.ts';
import { blur, interpolate, mix, smoothstep } from './loop.ts';
import { EASING, type RoadProfile } from './profile.ts';
import { planDistance, type Road } from './road.ts';
import type { Fork, Station } from './track.ts';

/** Stations after a mouth over which the branch goes from the road's slope to its own. */
const LANDING = 10;

/** In `places`, 0 is where it leaves the road and 1 its first point. */
export interface Branch extends Omit<RoadProfile, 'length'> {
  fork: Fork;
  /** The station of the lap at which its lists begin. */
  first: number;
  /** Metres of branch to a metre of lap, between the mouths. */
  stretch: number;
}

type Points = ForkEntry['road'];

function crowding(main: readonly Station[], points: Points): TrackFault[] {
  const line = [main[0].position, ...points.map(({ x, z }) => [x, 0, z]), main[main.length - 1].position];
  return line.slice(1).flatMap((point, i) => {
    if (planDistance(point, line[i]) >= LIMITS.span) return [];
    const other =
      i === 0 ? 'where the branch leaves' : i === points.length ? 'where the branch rejoins' : 'the point before it';
    return { path: ['road', Math.min(i, points.length - 1)], cause: `within ${LIMITS.span} m of ${other}` };
  });
}

/** Up to station `start` and from `end` on, the branch lies on the road's own surface, carried outward. */
function reliefOf(
  road: Road,
  main: readonly Station[],
  line: readonly CurvePoint[],
  points: Points,
  [start, end]: number[],
) {
  const rightAt = (k: number) => cross(line[k].forward, [0, 1, 0]);
  const floorAt = (k: number, offset = 0) => {
    const [x, , z] = addScaled(line[k].position, rightAt(k), offset);
    const found = locateOn(road, [x, main[k].position[1], z], main[k].distance);
    return road.pointAt(found.distance, found.offset)[1];
  };
  const bankAt = (k: number) => Math.atan((floorAt(k, -5) - floorAt(k, 5)) / 10);
  const marks = points
    .map((point, i) => ({ ...point, k: line.findIndex(({ place }) => place >= i + 1) }))
    .filter(({ k }) => k > start + LANDING && k < end - LANDING);
  /** What `inMouth` gives there, and an eased line through `knots` between. */
  const eased = (inMouth: (k: number) => number, knots: number[][]) => {
    const all = [[start, inMouth(start)], ...knots, [end, inMouth(end)]];
    const raw = main.map((_, k) => (k <= start || k >= end ? inMouth(k) : interpolate(all, k)));
    return blur(raw, EASING).map((value, k) => mix(raw[k], value, smoothstep(Math.min(k - start, end - k) / LANDING)));
  };
  const landing = (k: number, way: number) => {
    const [before, after] = [k - way, k + way * LANDING].map((i) => planDistance(line[i].position, line[k].position));
    return [k + way * LANDING, mix(floorAt(k), floorAt(k - way), -after / before)];
  };
  const turnAt = (k: number) => Math.sign(dot(rightAt(k), sub(line[k + 5].forward, line[k - 5].forward)));
  return {
    heights: eased(floorAt, [landing(start, 1), ...marks.map(({ k, y }) => [k, y]), landing(end, -1)]),
    banks: eased(
      bankAt,
      marks.map(({ k, bank }) => [k, ((bank * Math.PI) / 180) * turnAt(k)]),
    ),
    surfaces: line.map(
      ({ place }, k) => (place < 1 || k <= start || k >= end ? main[k] : points[Math.floor(place) - 1]).surface,
    ),
  };
}

/** The branch, or why there can be none, by paths within the fork's entry. */
export function layBranch(road: Road, { from, to, road: points }: ForkEntry): Branch | TrackFault[] {
  const [first, last] = [from, to].map((at) => road.indexOf(at));
  if (last <= first) return [{ path: ['to'], cause: 'expected a place after "from", within the same lap' }];
  if (points.length === 0)
    return [{ path: ['road'], cause: 'expected a point or more for the branch to pass through' }];
  const main = road.stations.slice(first, last + 1);
  const crowded = crowding(main, points);
  if (crowded.length) return crowded;

  const curve = branchCurve(road, first, last, points);
  const gap = Math.ceil(main[0].wall + points[0].width / 2 + DIMENSIONS.verge + LIMITS.wallGap - 1e-6);
  const close = [
    { path: [], cause: `the two routes must run ${gap} m apart, from middle to middle, for ${LIMITS.apart} m` },
  ];
  const [parting, merging] = [mouthOf(main, curve, 1), mouthOf(main, curve, -1)];
  if (parting === 'close' || merging === 'close') return close;
  if (parting === 'square' || merging === 'square') {
    const cause = `the branch turns square to the road before it is clear of it, and may turn ${LIMITS.mouthAngle}°`;
    return [{ path: [parting === 'square' ? 'from' : 'to'], cause }];
  }
  const [start, end] = [parting.metres.length - 1, main.length - merging.metres.length];
  const [parted, merged] = [parting.metres[start], merging.metres[merging.metres.length - 1]];
  const [beside, own] = [(end - start) * road.step, merged - parted];
  if (Math.min(beside, own) < LIMITS.apart) return close;
  if (Math.max(own / beside, beside / own) > LIMITS.detour) {
    const lengths = `the branch runs ${Math.round(own)} m by itself and the road ${Math.round(beside)} m`;
    return [{ path: [], cause: `${lengths}; neither may be over ${LIMITS.detour} times the other` }];
  }

  const line = main
    .map(
      (_, k) =>
        parting.metres[k] ?? merging.metres[main.length - 1 - k] ?? mix(parted, merged, (k - start) / (end - start)),
    )
    .map(curve.at);
  const [begins, parts, meets, ends] = [0, start, end, last - first].map((k) => main[k].distance);
  return {
    fork: { from: begins, to: ends, apart: { from: parts, to: meets }, sides: [parting.side, merging.side] },
    first,
    stretch: own / beside,
    points: line.map(({ position }) => position),
    places: line.map(({ place }) => place),
    halfWidths: line.map(({ halfWidth }) => halfWidth),
    ...reliefOf(road, main, line, points, [start, end]),
  };
}
