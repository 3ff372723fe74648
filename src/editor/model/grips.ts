// What can be taken hold of on the map. An entry stands by its `x` and `z`, or at places along the road.
import type { Path } from '../../base/user-file/place.ts';
import { childOf, valueAt } from '../../base/user-file/shape.ts';
import { addScaled, type Vec3 } from '../../base/vector.ts';
import { LANES } from '../../track/dimensions.ts';
import { type Courses, type MapCourse, markAt, markNear, type Waymark } from './course.ts';
import { type FormField, fieldAt, listsOf } from './fields.ts';

export const PLACE_KEYS = ['at', 'from', 'to'];

export interface Grip {
  readonly entry: Path;
  /** Leads to its place along the road, unless it stands by `x` and `z`. */
  readonly place?: Path;
  readonly position: Vec3;
  /** The road where it stands. */
  readonly mark?: Waymark;
}

export const samePath = (a?: Path, b?: Path): boolean => a?.join() === b?.join();

export const startsWith = (path: Path, start: Path): boolean => samePath(path.slice(0, start.length), start);

/** The key of the list that an entry is in. */
export const listOf = (entry: Path): string => String(entry.at(-2));

/** Of the road, or of a branch. */
export const isPoint = ({ entry }: Grip): boolean => listOf(entry) === 'road';

export function numberAt(document: unknown, path: Path): number | undefined {
  const value = valueAt(document, path);
  return typeof value === 'number' ? value : undefined;
}

export function lengthOf(document: unknown, list: Path): number {
  const entries = valueAt(document, list);
  return Array.isArray(entries) ? entries.length : 0;
}

/** Every entry of every list, those within entries too. */
export function entriesOf(document: unknown, parent: Path = [], field = fieldAt(document, parent)): Path[] {
  const within = (list: FormField) =>
    Array.from({ length: Math.min(lengthOf(document, [...parent, list.key]), 2 * list.most) }, (_, i) => {
      const entry = [...parent, list.key, i];
      return [entry, ...entriesOf(document, entry, list)];
    });
  return listsOf(field).flatMap(within).flat();
}

/** The numbers of an entry that are places. A bare number is one. */
export const placesOf = (document: unknown, entry: Path): Path[] =>
  [entry, ...PLACE_KEYS.map((key) => [...entry, key])].filter((path) => numberAt(document, path) !== undefined);

export function pointAt(document: unknown, entry: Path): Vec3 | undefined {
  const [x, y = 0, z] = ['x', 'y', 'z'].map((key) => numberAt(document, [...entry, key]));
  return x === undefined || z === undefined ? undefined : [x, y, z];
}

/** The way round that an entry is on. */
export const courseFor = (document: unknown, { course, branch }: Courses, entry: Path): MapCourse =>
  valueAt(document, [...entry, 'route']) === 'branch' ? branch : course;

export function gripsOf(document: unknown, courses: Courses): Grip[] {
  return entriesOf(document).flatMap((entry): Grip[] => {
    const position = pointAt(document, entry);
    if (position) {
      const mark = entry[0] === 'road' ? markAt(courses.course, Number(entry[1])) : markNear(courses.branch, position);
      return [{ entry, position, mark }];
    }
    const side = valueAt(document, [...entry, 'lane']) ?? valueAt(document, [...entry, 'side']);
    const lane = Number(childOf(LANES, String(side)) ?? 0);
    return placesOf(document, entry).flatMap((place) => {
      const mark = markAt(courseFor(document, courses, entry), numberAt(document, place) ?? 0);
      return mark ? { entry, place, mark, position: addScaled(mark.position, mark.right, lane * mark.halfWidth) } : [];
    });
  });
}
