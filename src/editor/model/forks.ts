// A fork's branch, which has points of its own.
import type { Path } from '../../base/user-file/place.ts';
import { addScaled, type Vec3 } from '../../base/vector.ts';
import { mix } from '../../track/loop.ts';
import { planDistance } from '../../track/road.ts';
import { insertEntry } from '../file/json-edits.ts';
import type { TrackBlueprint } from './blueprint.ts';
import { courseThrough, type MapCourse, markNear, type Waymark } from './course.ts';
import { isPoint, lengthOf, samePath, startsWith } from './grips.ts';
import { pointBetween, type Revision } from './points.ts';

/** Where a new branch has its points, as shares of the way, and their metres from the road. */
const NEW_BRANCH = { shares: [0.36, 0.64], offset: 48 };

/** The points of a branch that runs beside the road between two marks, on the right (1) or the left (-1). */
export const branchBeside = (course: MapCourse, from: Waymark, to: Waymark, side: number): object[] =>
  NEW_BRANCH.shares.map((share) => {
    const { position, right } = course[Math.round(mix(course.indexOf(from), course.indexOf(to), share))];
    const [x, , z] = addScaled(position, right, side * NEW_BRANCH.offset).map(Math.round);
    const y = Math.round(position[1]);
    return y ? { x, z, y } : { x, z };
  });

/** For each fork: where it leaves the road, its points, and where it rejoins. They are there also if it is refused. */
export const forkLines = ({ grips }: TrackBlueprint): { fork: Path; line: Vec3[] }[] =>
  grips
    .filter(({ entry, place }) => entry[0] === 'forks' && place?.at(-1) === 'from')
    .map(({ entry: fork, position }) => {
      const points = grips.filter((grip) => isPoint(grip) && startsWith(grip.entry, fork));
      const end = grips.filter(({ place }) => samePath(place, [...fork, 'to']));
      return { fork, line: [position, ...[...points, ...end].map((grip) => grip.position)] };
    });

/** Adds a point to the nearest branch, unless the road itself is nearer. */
export function insertBranchPoint(blueprint: TrackBlueprint, position: Vec3): Revision | undefined {
  const { text, document, course } = blueprint;
  const gapTo = (mark?: Waymark) => (mark ? planDistance(mark.position, position) : Number.POSITIVE_INFINITY);
  const [nearest] = forkLines(blueprint)
    .map(({ fork, line }) => {
      const chords = courseThrough(line).filter(({ place }) => place < line.length - 1);
      return { list: [...fork, 'road'], mark: markNear(chords, position) };
    })
    .sort((a, b) => gapTo(a.mark) - gapTo(b.mark));
  const main = markNear(course, position);
  if (!nearest?.mark || gapTo(main) < Math.max(gapTo(nearest.mark), main?.halfWidth ?? 0)) return;
  const { list, mark } = nearest;
  const count = lengthOf(document, list);
  const index = Math.min(Math.floor(mark.place), count);
  const ends = [Math.max(index - 1, 0), Math.min(index, count - 1)].map((i) => [...list, i]);
  return {
    text: insertEntry(text, list, index, pointBetween(document, ends, mark.place % 1, position)),
    entry: [...list, index],
  };
}
