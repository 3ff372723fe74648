// What can be added to a track: one tool for each list in the schema, or for each kind in a list.
import { InputError } from '../../base/errors.ts';
import type { Path } from '../../base/user-file/place.ts';
import { valueAt } from '../../base/user-file/shape.ts';
import type { Vec3 } from '../../base/vector.ts';
import { checkTrack } from '../../track/check.ts';
import { insertEntry, removeValue } from '../file/json-edits.ts';
import type { TrackBlueprint } from './blueprint.ts';
import { markIndex, markNear, markOnEither, offsetFrom, placeOf, type Waymark } from './course.ts';
import { type FormField, fieldAt, fieldNamed, listsOf } from './fields.ts';
import { branchBeside, insertBranchPoint } from './forks.ts';
import { lengthOf, samePath } from './grips.ts';
import { laneNear } from './moves.ts';
import { insertPoint, type Revision, ROAD, removePoint } from './points.ts';

export interface Tool {
  readonly list: string;
  /** What sets it apart from its list's other tools, and the keys that this takes. */
  readonly variety?: string;
  readonly preset?: object;
}

const GAP: Tool = { list: 'jumps', variety: 'gap', preset: { gap: 10 } };

/** Stations from one end of a stretch to the other, where it is clicked and not dragged out. The best is taken. */
const LENGTHS: Record<string, number[] | undefined> = { forks: [115, 150], shortcuts: [70, 50, 100] };
const USUAL_LENGTH = 30;

export const toolsOf = (document: unknown): Tool[] =>
  listsOf(fieldAt(document, [])).flatMap((list): Tool[] => {
    const kinds = fieldNamed(list, 'kind')?.options.map((kind) => ({
      list: list.key,
      variety: kind,
      preset: { kind },
    }));
    return kinds ?? [{ list: list.key }, ...(list.key === GAP.list ? [GAP] : [])];
  });

/** The keys that are `decided`, and a value for each other that the schema requires. Defaults are left out. */
function entryOf(list: FormField, decided: Record<string, unknown>): unknown {
  if (list.fields.length === 0) return decided.at;
  const members = list.fields.flatMap(({ key, optional, fallback, options, least }) => {
    const value = decided[key] ?? (optional ? fallback : (options[0] ?? least));
    return value === fallback ? [] : [[key, value]];
  });
  return Object.fromEntries(members);
}

/** The ways to lay a stretch that begins at a mark, or that was dragged out from there to `end`. */
function stretchesFrom({ course, branch }: TrackBlueprint, list: FormField, mark: Waymark, point: Vec3, end?: Vec3) {
  const index = markIndex(course, mark.place);
  const dragged = end && markNear(mark.route ? branch : course, end, mark.place);
  const ends = dragged
    ? [markIndex(course, dragged.place)]
    : (LENGTHS[list.key] ?? [USUAL_LENGTH]).map((stations) => Math.min(index + stations, course.length - 1));
  const side = Math.sign(offsetFrom(mark, point)) || 1;
  return ends.flatMap((other) => {
    const [first, last] = [Math.min, Math.max].map((pick) => course[pick(index, other)]);
    const places = { from: placeOf(course, first), to: placeOf(course, last) };
    if (!fieldNamed(list, 'road')) return places;
    return [side, -side].map((way) => ({ ...places, road: branchBeside(course, first, last, way) }));
  });
}

/** The entries that a press at `start`, dragged on to `end`, may mean. */
function candidates(blueprint: TrackBlueprint, list: FormField, tool: Tool, start: Vec3, end?: Vec3): unknown[] {
  const isStretch = fieldNamed(list, 'to') !== undefined;
  const point = isStretch ? start : (end ?? start);
  const [x, , z] = point.map(Math.round);
  if (fieldNamed(list, 'x')) return [entryOf(list, { x, z, ...tool.preset })];
  const mark = fieldNamed(list, 'route') ? markOnEither(blueprint, point) : markNear(blueprint.course, point);
  if (!mark) throw new InputError('There is no road to put it on');
  const lane = laneNear(mark, point);
  const side = lane === 'middle' ? undefined : lane;
  const places = isStretch
    ? stretchesFrom(blueprint, list, mark, point, end)
    : [{ at: placeOf(blueprint.course, mark) }];
  return places.map((place) => entryOf(list, { ...place, lane, side, route: mark.route, ...tool.preset }));
}

/** The first of these texts that has the fewest refusals. */
function soundest(texts: readonly string[]): string {
  const counts = texts.length > 1 ? texts.map((text) => checkTrack('', text).refusals.length) : [0];
  return texts[counts.indexOf(Math.min(...counts))];
}

/** For a press at `start`, which may have been dragged on to `end`. Throws an `InputError` if there is no room. */
export function addEntry(blueprint: TrackBlueprint, tool: Tool, start: Vec3, end?: Vec3): Revision {
  const { text, document } = blueprint;
  const path = [tool.list];
  const [list, count] = [fieldAt(document, path), lengthOf(document, path)];
  if (!list || !Array.isArray(valueAt(document, path) ?? []))
    throw new InputError(`Mend "${tool.list}" in the text first`);
  const onBranch = samePath(path, ROAD) && insertBranchPoint(blueprint, end ?? start);
  if (onBranch) return onBranch;
  if (count >= list.most) throw new InputError(`"${tool.list}" is full: it holds ${list.most} at most`);
  if (samePath(path, ROAD)) return insertPoint(blueprint, end ?? start);
  const texts = candidates(blueprint, list, tool, start, end).map((entry) => insertEntry(text, path, count, entry));
  return { text: soundest(texts), entry: [...path, count] };
}

/** Throws an `InputError` if its list cannot spare it. */
export function removeEntry(blueprint: TrackBlueprint, entry: Path): Revision {
  const { text, document } = blueprint;
  const list = entry.slice(0, -1);
  const least = fieldAt(document, list)?.least ?? 0;
  if (lengthOf(document, list) <= least) throw new InputError(`"${list.at(-1)}" needs ${least} at least`);
  return { text: samePath(list, ROAD) ? removePoint(blueprint, Number(entry[1])) : removeValue(text, entry) };
}
