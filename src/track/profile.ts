// From a file's points to the road's height, width, banking and surface at each point of its plan.
import type { CircuitFile } from './format.ts';
import { blur, cyclic, mix } from './loop.ts';
import { curvatures, type Plan } from './spline.ts';
import type { Station } from './track.ts';

/** Height, width and banking ease from point to point over about this many stations. */
export const EASING = 6;

/** What each station is made from, before ramps are raised. Banks are radians, positive where the right is lower. */
export interface RoadProfile extends Plan {
  halfWidths: number[];
  banks: number[];
  heights: number[];
  surfaces: Station['surface'][];
}

/** The first of a plan's points that is at a place, or beyond it. */
export function indexAt(places: readonly number[], at: number): number {
  const index = places.findIndex((place) => place >= at);
  return index < 0 ? places.length - 1 : index;
}

export const smoothCurvatures = ({ points }: Pick<Plan, 'points'>): number[] => blur(curvatures(points), 1);

export function profileOf({ road }: CircuitFile, plan: Plan): RoadProfile {
  const { places } = plan;
  const eased = (values: number[]) =>
    blur(
      places.map((place) => mix(values[Math.floor(place)], cyclic(values, Math.floor(place) + 1), place % 1)),
      EASING,
    );
  const turn = blur(smoothCurvatures(plan), EASING);
  return {
    ...plan,
    halfWidths: eased(road.map(({ width }) => width / 2)),
    banks: eased(road.map(({ bank }, i) => ((bank * Math.PI) / 180) * Math.sign(turn[indexAt(places, i)]))),
    heights: eased(road.map(({ y }) => y)),
    surfaces: places.map((place) => road[Math.floor(place)].surface),
  };
}
