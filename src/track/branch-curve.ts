// The plan of a fork's branch, and where it has parted from the road.
import { addScaled, clamp, cross, dot, lerp, scale, sub, unit, type Vec3 } from '../base/vector.ts';
import { DIMENSIONS, LIMITS } from './dimensions.ts';
import type { ForkEntry } from './format.ts';
import { cyclic, interpolate, mix, smoothstep } from './loop.ts';
import { vergeIn } from './mouth.ts';
import { across, type Road } from './road.ts';
import { planThrough } from './spline.ts';
import type { Station } from './track.ts';

/** Stations of the road beyond either end that the curve also passes through, so that it leaves at a tangent. */
const GUIDES = 6;
/** Metres between the samples of that curve, and from the road's middle at which it has chosen its side. */
const FINE = 0.5;
const ASIDE = 6;

export interface CurvePoint {
  position: Vec3;
  forward: Vec3;
  /** 0 where the branch leaves, 1 at its first point, and so on. */
  place: number;
  halfWidth: number;
}

export interface BranchCurve {
  length: number;
  at(metres: number): CurvePoint;
}

const level = ([x, , z]: Vec3): Vec3 => [x, 0, z];

/** From the road's station `first`, through the points, to its station `last`. */
export function branchCurve({ stations }: Road, first: number, last: number, points: ForkEntry['road']): BranchCurve {
  const guides = (from: number) => Array.from({ length: GUIDES }, (_, k) => level(cyclic(stations, from + k).position));
  const knots = [...guides(first - GUIDES + 1), ...points.map(({ x, z }) => [x, 0, z]), ...guides(last)];
  const plan = planThrough(knots, FINE);
  const step = plan.length / plan.points.length;
  const places = plan.places.map((place) => place - GUIDES + 1);
  const [start, end] = [0, points.length + 1].map((place) =>
    interpolate(
      places.map((at, i) => [at, i]),
      place,
    ),
  );
  const halves = [stations[first].halfWidth, ...points.map(({ width }) => width / 2), stations[last].halfWidth];
  const positionAt = (index: number) =>
    lerp(plan.points[Math.floor(index)], plan.points[Math.floor(index) + 1], index % 1);
  return {
    length: (end - start) * step,
    at(metres) {
      const index = clamp(start + metres / step, start, end);
      const [before, after] = places.slice(Math.floor(index), Math.floor(index) + 2);
      const place = clamp(mix(before, after, index % 1), 0, points.length + 1 - 1e-9);
      return {
        position: positionAt(index),
        forward: unit(sub(positionAt(index + 1), positionAt(index - 1))),
        place,
        halfWidth: mix(halves[Math.floor(place)], halves[Math.floor(place) + 1], smoothstep(place % 1)),
      };
    },
  };
}

/**
 * One of a fork's mouths, from its tip: the side of the road that the branch takes, and for each station the metres
 * along the branch at which its cross-section meets the road's share of the floor. The last has a wall. `way` is 1
 * where the branch leaves, and -1 where it rejoins. A branch that never parts, or turns square to the road, has none.
 */
export function mouthOf(
  road: readonly Station[],
  curve: BranchCurve,
  way: number,
): { side: number; metres: number[] } | 'close' | 'square' {
  const stations = way > 0 ? road : road.toReversed();
  const tip = way > 0 ? 0 : curve.length;
  const aside = stations
    .map(({ position, right, distance }) =>
      dot(sub(curve.at(tip + distance - stations[0].distance).position, level(position)), right),
    )
    .find((offset) => Math.abs(offset) > ASIDE);
  if (aside === undefined) return 'close';
  const side = Math.sign(aside);
  const metres = [tip];
  let verge = 0;
  for (const station of stations.slice(1)) {
    const seam = level(across(station, side * (station.halfWidth + verge)));
    const before = metres[metres.length - 1];
    let along = before;
    // Half steps, since whole ones overshoot outside a tight bend.
    for (let round = 0; round < 14; round++)
      along += dot(sub(seam, curve.at(along).position), curve.at(along).forward) / 2;
    if (way * (along - before) < FINE / 2) return along > 0 && along < curve.length ? 'square' : 'close';
    metres.push(along);
    const { position, forward, halfWidth } = curve.at(along);
    const outward = scale(cross(forward, [0, 1, 0]), side);
    const room = dot(sub(position, seam), outward) - halfWidth;
    if (verge === DIMENSIONS.verge && room > DIMENSIONS.verge + LIMITS.wallGap) return { side, metres };
    const [x, , z] = addScaled(position, outward, -halfWidth);
    verge = vergeIn(station, side, [x, station.position[1], z]);
  }
  return 'close';
}
