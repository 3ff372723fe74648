import { InputError, messageOf } from '../base/errors.ts';
import { checkTrack } from './check.ts';
import bigTop from './data/big-top.json?raw';
import brickLane from './data/brick-lane.json?raw';
import cloudMills from './data/cloud-mills.json?raw';
import cloverBowl from './data/clover-bowl.json?raw';
import crusherWorks from './data/crusher-works.json?raw';
import dominoTable from './data/domino-table.json?raw';
import duneCut from './data/dune-cut.json?raw';
import marbleMoon from './data/marble-moon.json?raw';
import overpassBay from './data/overpass-bay.json?raw';
import tumblePeak from './data/tumble-peak.json?raw';
import { readTrack, summaryOf } from './read.ts';
import type { Track } from './track.ts';

const CIRCUITS = {
  'clover-bowl': cloverBowl,
  'overpass-bay': overpassBay,
  'tumble-peak': tumblePeak,
  'dune-cut': duneCut,
  'brick-lane': brickLane,
  'domino-table': dominoTable,
  'crusher-works': crusherWorks,
  'cloud-mills': cloudMills,
};
const ARENAS = { 'big-top': bigTop, 'marble-moon': marbleMoon };
const SOURCES = new Map(Object.entries({ ...CIRCUITS, ...ARENAS }));

/** In the order of the cups. */
export const CIRCUIT_NAMES: readonly string[] = Object.keys(CIRCUITS);
export const ARENA_NAMES: readonly string[] = Object.keys(ARENAS);

const built = new Map<string, Track>();

/** The text of a built-in track's file. */
export const builtInSource = (name: string): string | undefined => SOURCES.get(name);

export function builtInTrack(name: string): Track {
  const source = builtInSource(name);
  if (source === undefined)
    throw new InputError(`no track is named "${name}"; choose from ${[...SOURCES.keys()].join(', ')}`);
  const track = built.get(name) ?? readTrack(`${name}.json`, source);
  built.set(name, track);
  return track;
}

/** These tracks, and after them the reverse of each circuit that has one. */
export const withReverses = (tracks: readonly Track[]): Track[] => [
  ...tracks,
  ...tracks.flatMap((track) => (track.kind === 'circuit' && track.reversed()) || []),
];

export interface Catalog {
  /** The built-in tracks, then those of the files that passed. */
  tracks: Track[];
  /** One line for each file that did not, with its place and cause. */
  refused: string[];
  /** One line for each fault of those files. */
  faults: string[];
}

/** Every track that can be played. A bad file costs only its own track. */
export function loadTracks(files: readonly { name: string; bytes: Uint8Array }[]): Catalog {
  const catalog: Catalog = { tracks: [...SOURCES.keys()].map(builtInTrack), refused: [], faults: [] };
  for (const { name, bytes } of files) {
    try {
      const { track, refusals } = checkTrack(
        name,
        bytes,
        catalog.tracks.map((other) => other.name),
      );
      if (track) catalog.tracks.push(track);
      else catalog.refused.push(summaryOf(refusals));
      catalog.faults.push(...refusals.map(({ message }) => message));
    } catch (error) {
      for (const lines of [catalog.refused, catalog.faults]) lines.push(`${name}: ${messageOf(error)}`);
    }
  }
  return catalog;
}
