import { InputError, messageOf } from '../../base/errors.ts';
import { tidy } from '../../base/user-file/tidy.ts';
import { inspectUserFile } from '../../base/user-file.ts';
import { checkTrack, type Refusal, type TrackCheck } from '../../track/check.ts';
import { TRACK_FILE, TRACK_FORMAT } from '../../track/format.ts';
import type { Track } from '../../track/track.ts';
import { type Courses, courseOf, courseThrough } from './course.ts';
import { entriesOf, type Grip, gripsOf, pointAt } from './grips.ts';

/** All that the editor makes of a file's text. */
export interface TrackBlueprint extends Courses {
  readonly text: string;
  /** As it was written, faults and all. Text that is not JSON has none. */
  readonly document?: Record<string, unknown>;
  readonly refusals: readonly Refusal[];
  /** What there is to see, also of a track that is refused. */
  readonly model?: Track;
  readonly grips: readonly Grip[];
}

function documentOf(text: string): TrackBlueprint['document'] {
  try {
    const { document } = inspectUserFile('', text, TRACK_FORMAT, () => ({}));
    tidy([TRACK_FILE], document);
    if (document.kind !== 'circuit' && document.kind !== 'arena') document.kind = document.road ? 'circuit' : 'arena';
    return document;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
}

/** A fault in building a track is one more refusal, so that the edit that met it can still be undone. */
function survey(text: string, taken: readonly string[]): TrackCheck & Pick<TrackBlueprint, 'model'> {
  try {
    const check = checkTrack('', text, taken);
    return { ...check, model: check.track ?? check.build?.() };
  } catch (error) {
    return { refusals: [{ path: [], cause: `it cannot be built: ${messageOf(error)}`, message: '' }] };
  }
}

/** `taken` holds the names that other tracks have. */
export function blueprintOf(text: string, taken: readonly string[] = []): TrackBlueprint {
  const { refusals, model, road, branch } = survey(text, taken);
  const document = documentOf(text);
  const points = entriesOf(document).filter(([list]) => list === 'road');
  const course = road
    ? courseOf(road)
    : courseThrough(points.map((entry) => pointAt(document, entry)).filter((point) => point !== undefined));
  const apart = model?.kind === 'circuit' ? model.forks.map((fork) => fork.apart) : [];
  const courses = { course, branch: branch ? courseOf(branch, apart) : course };
  return { text, document, refusals, model, ...courses, grips: gripsOf(document, courses) };
}

/** The line and column of the text at which a refusal points, from 1. */
export function lineOf({ message }: Refusal): [line: number, column: number] {
  const [, line = 1, column = 1] = message.match(/^:(\d+):(\d+):/) ?? [];
  return [Number(line), Number(column)];
}
