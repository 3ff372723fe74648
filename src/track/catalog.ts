import { InputError, messageOf } from '../base/errors.ts';
import { userFileError } from '../base/user-file.ts';
import bigTop from './data/big-top.json?raw';
import cloverBowl from './data/clover-bowl.json?raw';
import duneCut from './data/dune-cut.json?raw';
import overpassBay from './data/overpass-bay.json?raw';
import tumblePeak from './data/tumble-peak.json?raw';
import { readTrack } from './read.ts';
import type { Track } from './track.ts';

const CIRCUITS = {
  'clover-bowl': cloverBowl,
  'overpass-bay': overpassBay,
  'tumble-peak': tumblePeak,
  'dune-cut': duneCut,
};
const ARENAS = { 'big-top': bigTop };
const SOURCES = new Map(Object.entries({ ...CIRCUITS, ...ARENAS }));

/** In the order of the cup. */
export const CIRCUIT_NAMES: readonly string[] = Object.keys(CIRCUITS);
export const ARENA_NAMES: readonly string[] = Object.keys(ARENAS);

const built = new Map<string, Track>();

export function builtInTrack(name: string): Track {
  const source = SOURCES.get(name);
  if (source === undefined)
    throw new InputError(`no track is named "${name}"; choose from ${[...SOURCES.keys()].join(', ')}`);
  const track = built.get(name) ?? readTrack(`${name}.json`, source);
  built.set(name, track);
  return track;
}

export interface Catalog {
  /** The built-in tracks, then those of the files that passed. */
  tracks: Track[];
  /** One line for each file that did not, with its place and cause. */
  refused: string[];
}

/** Every track that can be played. A bad file costs only its own track. */
export function loadTracks(files: readonly { name: string; bytes: Uint8Array }[]): Catalog {
  const catalog: Catalog = { tracks: [...SOURCES.keys()].map(builtInTrack), refused: [] };
  for (const { name, bytes } of files) {
    try {
      const track = readTrack(name, bytes);
      if (catalog.tracks.some((other) => other.name === track.name)) {
        throw userFileError(name, bytes, ['name'], `another track is already named "${track.name}"`);
      }
      catalog.tracks.push(track);
    } catch (error) {
      catalog.refused.push(error instanceof InputError ? error.message : `${name}: ${messageOf(error)}`);
    }
  }
  return catalog;
}
