// Changes to what is already there. Each gives the file's new text.
import type { Path } from '../../base/user-file/place.ts';
import { valueAt } from '../../base/user-file/shape.ts';
import { add, clamp, type Vec3 } from '../../base/vector.ts';
import { DIMENSIONS, LANES } from '../../track/dimensions.ts';
import { centred, cyclic, smoothstep } from '../../track/loop.ts';
import { removeValue, setValue } from '../file/json-edits.ts';
import type { TrackBlueprint } from './blueprint.ts';
import { markIndex, markNear, markOnEither, offsetFrom, placeOf, type Waymark } from './course.ts';
import { fieldAt } from './fields.ts';
import { courseFor, type Grip, numberAt, samePath } from './grips.ts';

export type Assigned = readonly [path: Path, value: unknown];

const LANE_NAMES = Object.keys(LANES);
/** Metres along the road, to either side, over which a soft pull fades. */
const SOFT_REACH = 100;

/** As written, or else by default. */
export const valueOrDefault = (document: unknown, path: Path): unknown =>
  valueAt(document, path) ?? fieldAt(document, path)?.fallback;

/**
 * Sets values, each kept within its range, and takes out those that are `undefined`. One that the schema lacks, or
 * that already holds, is passed over.
 */
export function assign({ text, document }: TrackBlueprint, ...values: Assigned[]): string {
  return values.reduce((changed, [path, wanted]) => {
    const field = fieldAt(document, path);
    const value = field && typeof wanted === 'number' ? clamp(wanted, field.least, field.most) : wanted;
    if (!field || value === valueOrDefault(document, path)) return changed;
    return value === undefined ? removeValue(changed, path) : setValue(changed, path, value);
  }, text);
}

/** The third of the road that a point is nearest to. */
export const laneNear = (mark: Waymark, point: Vec3): string =>
  LANE_NAMES[1 + clamp(Math.round((1.5 * offsetFrom(mark, point)) / mark.halfWidth), -1, 1)];

export function moveGrip(blueprint: TrackBlueprint, { entry, place }: Grip, to: Vec3): string {
  const { document, course } = blueprint;
  if (!place) return assign(blueprint, [[...entry, 'x'], Math.round(to[0])], [[...entry, 'z'], Math.round(to[2])]);
  const [route, from] = [[...entry, 'route'], numberAt(document, place)];
  // One end of a stretch cannot change routes by itself.
  const free = place.at(-1) === 'at' && fieldAt(document, route);
  const own = courseFor(document, blueprint, entry);
  const mark = free ? markOnEither(blueprint, to, from) : markNear(own, to, from);
  if (!mark) return blueprint.text;
  const crosses = free && (mark.route === 'branch') !== (valueAt(document, route) === 'branch');
  const rerouted: Assigned[] = crosses ? [[route, mark.route]] : [];
  return assign(blueprint, [place, placeOf(course, mark)], ...rerouted, [[...entry, 'lane'], laneNear(mark, to)]);
}

/**
 * Moves a point by so many metres: to whole ones over the map, and to tenths in height. A `soft` pull brings its
 * neighbours part of the way, which keeps a road of many points smooth.
 */
export function pullPoint(blueprint: TrackBlueprint, held: Grip, by: Vec3, soft: boolean): string {
  const { grips, course } = blueprint;
  const station = ({ mark }: Grip) => markIndex(course, mark?.place ?? 0);
  const values = grips
    .filter((grip) => samePath(grip.entry.slice(0, -1), held.entry.slice(0, -1)))
    .flatMap((grip) => {
      const metres = Math.abs(centred(station(grip) - station(held), course.length)) * DIMENSIONS.spacing;
      const share = samePath(grip.entry, held.entry) ? 1 : Number(soft) * smoothstep(1 - metres / SOFT_REACH);
      // Whole metres would put kinks between points that are close together.
      const digits = (axis: number) => (soft || axis === 1 ? 1 : 0);
      return ['x', 'y', 'z'].flatMap((key, axis): Assigned[] => {
        const value = Number((grip.position[axis] + share * by[axis]).toFixed(digits(axis)));
        return share * by[axis] === 0 ? [] : [[[...grip.entry, key], value]];
      });
    });
  return assign(blueprint, ...values);
}

/** By the arrow keys: metres over the map, or else stations along the road and lanes across it. */
export function nudgeGrip(blueprint: TrackBlueprint, grip: Grip, right: number, up: number): string {
  const { document, course } = blueprint;
  if (!grip.place) return moveGrip(blueprint, grip, add(grip.position, [right, 0, -up]));
  const lane = [...grip.entry, 'lane'];
  const across = LANE_NAMES.indexOf(String(valueOrDefault(document, lane))) + Math.sign(right);
  const mark = cyclic(course, markIndex(course, numberAt(document, grip.place) ?? 0) + up);
  return assign(blueprint, up ? [grip.place, placeOf(course, mark)] : [lane, LANE_NAMES[clamp(across, 0, 2)]]);
}
