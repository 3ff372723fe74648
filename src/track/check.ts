// All that is wrong with a track file, in one pass.
import { InputError } from '../base/errors.ts';
import { Draft } from '../base/user-file/draft.ts';
import { type Fault, faultLine, offsetOf, type Path } from '../base/user-file/place.ts';
import { MAX_FAULTS } from '../base/user-file/salvage.ts';
import { childOf, valueAt } from '../base/user-file/shape.ts';
import { type Inspection, inspectUserFile } from '../base/user-file.ts';
import { buildArena } from './arena.ts';
import { buildCircuit } from './circuit.ts';
import type { TrackFault } from './fault.ts';
import { type CircuitFile, isOnBranch, PLACED_LISTS, TRACK_FORMAT, type TrackFile } from './format.ts';
import { layOut } from './layout.ts';
import type { Road } from './road.ts';
import type { Track } from './track.ts';

export interface Refusal {
  /** Leads to the value to change. It is empty where the file cannot be read at all. */
  path: Path;
  cause: string;
  /** `file:line:column: path: cause`. */
  message: string;
  /** Its place on the map, if it has one. */
  place?: { x: number; z: number };
}

export interface TrackCheck {
  /** In the file's order. */
  refusals: Refusal[];
  /** There is a track exactly when nothing is refused. */
  track?: Track;
  /** A circuit's road, to draw although it is refused. Broken points, or a lap far off in length, leave none. */
  road?: Road;
  /** The lap by way of every branch that could be laid. Its `extent` says where those are. */
  branch?: Road;
  /** Builds what there is of a refused track: to look at, never to drive. */
  build?: () => Track;
}

interface Survey {
  faults: TrackFault[];
  road?: Road;
  branch?: Road;
  build?: () => Track;
}

const standIns = (document: object) => ({ name: '0', kind: 'road' in document ? 'circuit' : 'arena' });

function placesPastTheEnd(file: CircuitFile): TrackFault[] {
  const count = file.road.length;
  const cause = `past the end of the road; its ${count} points give places below ${count}`;
  return PLACED_LISTS.flatMap((list) => file[list].map((_, i) => [list, i]))
    .flatMap((entry) => [entry, ...['at', 'from', 'to'].map((key) => [...entry, key])])
    .filter((path) => Number(valueAt(file, path)) >= count)
    .map((path) => ({ path, cause }));
}

/** Every fork, and all that is on a branch. */
const forkedEntries = (file: CircuitFile): Path[] =>
  PLACED_LISTS.flatMap((list) =>
    file[list].flatMap((entry, i) => (list === 'forks' || isOnBranch(Object(entry)) ? [[list, i]] : [])),
  );

/** `forksWhole` is false if a fork, or a point of one, has been taken out. What is on them cannot then be judged. */
function surveyCircuit(file: CircuitFile, forksWhole: boolean): Survey {
  const lost = placesPastTheEnd(file);
  const rest = new Draft(file);
  const judged = forksWhole && lost.every(({ path }) => path[0] !== 'forks');
  rest.remove([...lost.map(({ path }) => path.slice(0, 2)), ...(judged ? [] : forkedEntries(file))]);
  const { layout, faults } = layOut(rest.value);
  return {
    faults: [...lost, ...faults.map((fault) => ({ ...fault, path: rest.originalPath(fault.path) }))],
    road: layout?.roads[0],
    branch: layout?.roads[1],
    build: layout && (() => buildCircuit(rest.value, layout)),
  };
}

function survey({ value, draft }: Inspection<TrackFile>): Survey {
  // A road that has lost a point is another road, whose faults are not this one's.
  if (!value || draft.isShortened(['road'])) return { faults: [] };
  if (value.kind === 'circuit') {
    const lists = [['forks'], ...value.forks.map((_, i) => ['forks', i, 'road'])];
    return surveyCircuit(value, !lists.some((path) => draft.isShortened(path)));
  }
  const { arena, faults } = buildArena(value);
  return { faults, build: () => arena };
}

/** Where an entry of one of the file's lists stands: by its own coordinates, or by its place along the road. */
function placeOf(entry: unknown, road?: Road): Refusal['place'] {
  const [x, z] = [childOf(entry, 'x'), childOf(entry, 'z')];
  if (typeof x === 'number' && typeof z === 'number') return { x, z };
  const at = childOf(entry, 'at') ?? childOf(entry, 'from') ?? entry;
  const position = typeof at === 'number' && road?.has(at) && road.stations[road.indexOf(at)].position;
  return position ? { x: position[0], z: position[2] } : undefined;
}

/** `taken` holds the names that other tracks have. */
export function checkTrack(file: string, content: string | Uint8Array, taken: readonly string[] = []): TrackCheck {
  let inspection: Inspection<TrackFile>;
  try {
    inspection = inspectUserFile(file, content, TRACK_FORMAT, standIns);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return {
      refusals: [{ path: [], cause: error.message.slice(file.length).replace(/^[:\d]* /, ''), message: error.message }],
    };
  }
  const { source, document, draft, value } = inspection;
  const { faults, road, branch, build } = survey(inspection);
  if (value && taken.includes(value.name)) {
    faults.push({ path: ['name'], cause: `another track is already named "${value.name}"` });
  }
  const all: (Fault & TrackFault)[] = [
    ...inspection.faults,
    ...faults.map((fault) => ({ ...fault, path: draft.originalPath(fault.path) })),
  ];
  const refusals = all
    .slice(0, MAX_FAULTS)
    .map((fault) => ({ ...fault, offset: offsetOf(source.text, fault) }))
    .sort((a, b) => a.offset - b.offset)
    .map(({ path, cause, offset, position }) => {
      const depth = path[0] === 'forks' && path.length > 3 ? 4 : 2;
      const entry = path.length > 1 ? valueAt(document, path.slice(0, depth)) : undefined;
      const place = position
        ? { x: position[0], z: position[2] }
        : placeOf(entry, (isOnBranch(Object(entry)) && branch) || road);
      return { path, cause, message: faultLine(source, { path, cause, offset }), place };
    });
  return { refusals, road, branch, build, track: refusals.length ? undefined : build?.() };
}
