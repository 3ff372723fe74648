// Adding, removing and reordering a road's points. Each renumbers the places, so that things stay where they stand.
import type { Path } from '../../base/user-file/place.ts';
import type { Vec3 } from '../../base/vector.ts';
import { mix, wrap } from '../../track/loop.ts';
import { planDistance } from '../../track/road.ts';
import { insertEntry, removeValue, rotateList, setValue } from '../file/json-edits.ts';
import type { TrackBlueprint } from './blueprint.ts';
import { markNear } from './course.ts';
import { fieldAt } from './fields.ts';
import { entriesOf, lengthOf, numberAt, placesOf, pointAt } from './grips.ts';
import { valueOrDefault } from './moves.ts';

/** The file's new text, and the entry to select in it. */
export interface Revision {
  readonly text: string;
  readonly entry?: Path;
}

export const ROAD: Path = ['road'];

/** A span is never split nearer to an end than this share of it. */
const LEAST_SHARE = 0.05;

const rounded = (value: number, digits: number): number => Number(value.toFixed(digits));

function renumbered({ text, document }: TrackBlueprint, count: number, renumber: (place: number) => number): string {
  const known = lengthOf(document, ROAD);
  return entriesOf(document)
    .flatMap((entry) => placesOf(document, entry))
    .reduce((changed, path) => {
      const place = numberAt(document, path) ?? 0;
      const moved = place < known ? wrap(rounded(wrap(renumber(place), count), 3), count) : place;
      return moved === place ? changed : setValue(changed, path, moved);
    }, text);
}

/** A point at `position` that is otherwise `share` of the way from one to another. Defaults are left out. */
export function pointBetween(document: unknown, ends: readonly Path[], share: number, position: Vec3) {
  const others = (fieldAt(document, ends[0])?.fields ?? []).flatMap(({ key, fallback }) => {
    const [a, b] = ends.map((end) => valueOrDefault(document, [...end, key]));
    const value = typeof a === 'number' && typeof b === 'number' ? rounded(mix(a, b, share), 1) : a;
    return value === fallback ? [] : [[key, value]];
  });
  return { ...Object.fromEntries(others), x: Math.round(position[0]), z: Math.round(position[2]) };
}

/** Adds a point at `position`, in the span that passes nearest. */
export function insertPoint(blueprint: TrackBlueprint, position: Vec3): Revision {
  const { document, course } = blueprint;
  const count = lengthOf(document, ROAD);
  const split = markNear(course, position)?.place ?? 0;
  const span = Math.floor(split);
  const share = Math.min(Math.max(split - span, LEAST_SHARE), 1 - LEAST_SHARE);
  const text = renumbered(blueprint, count + 1, (place) => {
    const along = place - span;
    if (along < 0 || along >= 1) return along < 0 ? place : place + 1;
    return span + (along < share ? along / share : 1 + (along - share) / (1 - share));
  });
  const ends = [span, wrap(span + 1, count)].map((i) => [...ROAD, i]);
  const point = pointBetween(document, ends, share, position);
  return { text: insertEntry(text, ROAD, Math.min(span + 1, count), point), entry: [...ROAD, span + 1] };
}

/** Without point 0, the start line moves on to the next. */
export function removePoint(blueprint: TrackBlueprint, index: number): string {
  const count = lengthOf(blueprint.document, ROAD);
  const [before, here, after] = [-1, 0, 1].map((k) => pointAt(blueprint.document, [...ROAD, wrap(index + k, count)]));
  const [near, far] = [before, after].map((end) => (end && here && planDistance(end, here)) || 1);
  const share = near / (near + far);
  const text = renumbered(blueprint, count - 1, (place) => {
    const along = wrap(place - (index - 1), count);
    if (along >= 2) return place < index ? place : place - 1;
    return index - 1 + (along < 1 ? along * share : share + (along - 1) * (1 - share));
  });
  return removeValue(text, [...ROAD, index]);
}

/** Moves the start line to a point, which becomes point 0. */
export function startAt(blueprint: TrackBlueprint, index: number): Revision {
  const text = renumbered(blueprint, lengthOf(blueprint.document, ROAD), (place) => place - index);
  return { text: rotateList(text, ROAD, index), entry: [...ROAD, 0] };
}
