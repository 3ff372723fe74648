// The middle of a road, as the map needs it: from a place to a position, and back.
import { dot, lerp, sub, unit, type Vec3 } from '../../base/vector.ts';
import { cyclic } from '../../track/loop.ts';
import { planDistance, type Road } from '../../track/road.ts';
import type { Station, Stretch } from '../../track/track.ts';

export interface Waymark extends Pick<Station, 'position' | 'right' | 'halfWidth'> {
  /** 2.5 is halfway from point 2 to point 3. */
  readonly place: number;
  /** Where a fork's branch runs by itself. */
  readonly route?: 'branch';
}

/** In driving order. */
export type MapCourse = readonly Waymark[];

/** A place is the same mark's on both. In an arena both are empty. */
export interface Courses {
  readonly course: MapCourse;
  /** The lap by way of every branch that could be laid. */
  readonly branch: MapCourse;
}

const MARKS_PER_CHORD = 20;
const CHORD_HALF_WIDTH = 11;
/** Metres. Where the road passes over itself, a thing that is dragged stays on its own stretch by this much. */
const LOYALTY = 12;

/** `apart` holds the stretches in which this road is a branch. */
export const courseOf = (road: Road, apart: readonly Stretch[] = []): MapCourse =>
  road.stations.map(({ position, right, halfWidth, distance }, i) => {
    const route = apart.some((stretch) => road.within(distance, stretch)) ? 'branch' : undefined;
    return { position, right, halfWidth, place: road.placeOf(i), route };
  });

/** Straight lines between points that make no road. */
export const courseThrough = (points: readonly Vec3[]): MapCourse =>
  points.flatMap((point, i) => {
    const next = cyclic(points, i + 1);
    const right = unit([point[2] - next[2], 0, next[0] - point[0]]);
    return Array.from({ length: MARKS_PER_CHORD }, (_, k) => {
      const share = k / MARKS_PER_CHORD;
      return { place: i + share, position: lerp(point, next, share), right, halfWidth: CHORD_HALF_WIDTH };
    });
  });

/** The same mark as the station on which the game puts a thing at this place. */
export function markIndex(course: MapCourse, place: number): number {
  const index = course.findIndex((mark) => mark.place >= place);
  return index < 0 ? course.length - 1 : index;
}

export const markAt = (course: MapCourse, place: number): Waymark | undefined => course[markIndex(course, place)];

/** A place as it is written: the shortest number that still leads to this mark. */
export function placeOf(course: MapCourse, mark: Waymark): number {
  const floored = (digits: number) => Math.floor(mark.place * 10 ** digits) / 10 ** digits;
  return [0, 1, 2].map(floored).find((place) => markAt(course, place)?.place === mark.place) ?? floored(3);
}

/** `from` is the place at which the thing was until now. */
export function markNear(course: MapCourse, point: Vec3, from?: number): Waymark | undefined {
  const former = from === undefined ? undefined : markIndex(course, from);
  const leaps = (i: number) => former !== undefined && Math.abs(i - former) > course.length / 8;
  const gaps = course.map(({ position }, i) => planDistance(position, point) + (leaps(i) ? LOYALTY : 0));
  return course[gaps.indexOf(Math.min(...gaps))];
}

/** On the road or on a branch, whichever is nearer. */
export function markOnEither({ course, branch }: Courses, point: Vec3, from?: number): Waymark | undefined {
  const [main, other] = [course, branch].map((each) => markNear(each, point, from));
  const nearer = main && other?.route && planDistance(other.position, point) < planDistance(main.position, point);
  return nearer ? other : main;
}

/** Metres to the driver's right of the middle, seen from above. */
export const offsetFrom = ({ position, right }: Waymark, point: Vec3): number =>
  dot(sub(point, position), unit([right[0], 0, right[2]]));
