import { existsSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { Command } from '@commander-js/extra-typings';
import { dataFolder, userTrackPaths } from '../../kiosk/data-folder.ts';
import { InputError, messageOf } from '../base/errors.ts';
import { readUserBytes } from '../base/user-file-node.ts';
import { ARENA_NAMES, builtInTrack, type Catalog, CIRCUIT_NAMES, loadTracks, withReverses } from '../track/catalog.ts';
import { checkTrack } from '../track/check.ts';
import { TRACK_FORMAT } from '../track/format.ts';
import { readTrack } from '../track/read.ts';
import type { Track } from '../track/track.ts';
import { ExitStatus } from './command.ts';
import { dataDirOption } from './data-dir.ts';
import { print } from './output.ts';
import { tableLines } from './table.ts';

const bytesOf = (path: string): Uint8Array => readUserBytes(path, TRACK_FORMAT.maxBytes);

/** What `use` makes of each path, and a line for each path that it refuses. */
function attempt<Result>(paths: readonly string[], use: (path: string) => Result): [Result[], string[]] {
  const refused: string[] = [];
  const results = paths.flatMap((path) => {
    try {
      return [use(path)];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      refused.push(error.message);
      return [];
    }
  });
  return [results, refused];
}

/** The built-in tracks and the data folder's, with a line for each file that is refused. */
export function installedTracks(dataDir?: string): Catalog {
  let paths: string[];
  try {
    paths = userTrackPaths(dataFolder(dataDir));
  } catch (error) {
    const refused = [`cannot list the data folder's tracks: ${messageOf(error)}`];
    return { ...loadTracks([]), refused, faults: refused };
  }
  const [files, unreadable] = attempt(paths, (name) => ({ name, bytes: bytesOf(name) }));
  const { tracks, refused, faults } = loadTracks(files);
  return { tracks, refused: [...unreadable, ...refused], faults: [...unreadable, ...faults] };
}

function checkedTracks(paths: readonly string[]): Pick<Catalog, 'tracks' | 'faults'> {
  const [checks, unreadable] = attempt(paths, (path) => checkTrack(path, bytesOf(path)));
  const faults = checks.flatMap(({ refusals }) => refusals.map(({ message }) => message));
  return { tracks: checks.flatMap(({ track }) => track ?? []), faults: [...unreadable, ...faults] };
}

export const isBuiltIn = (name: string): boolean => [...CIRCUIT_NAMES, ...ARENA_NAMES].includes(name);

/** Whether what was typed for a track can only be a path. */
export const isPath = (nameOrFile: string): boolean => /[./\\]/.test(nameOrFile);

/** The track that `--track` means: a built-in one, one in the data folder, or else the one in `file`. */
function lookUp(nameOrFile: string, dataDir?: string): { track: Track; file?: string } {
  if (isBuiltIn(nameOrFile)) return { track: builtInTrack(nameOrFile) };
  const fromFile = () => ({ track: readTrack(nameOrFile, bytesOf(nameOrFile)), file: resolve(nameOrFile) });
  if (isPath(nameOrFile)) return fromFile();
  const { tracks, refused } = installedTracks(dataDir);
  const track = withReverses(tracks).find(({ name }) => name === nameOrFile);
  if (track) return { track };
  if (existsSync(nameOrFile)) return fromFile();
  const names = tracks.map(({ name }) => name).join(', ');
  const hint = refused.length ? '; "pileup tracks" says why a file in the data folder was refused' : '';
  throw new InputError(`--track: no track is named "${nameOrFile}"; choose from ${names}${hint}`);
}

export const findTrack = (nameOrFile: string, dataDir?: string): Track => lookUp(nameOrFile, dataDir).track;

/** The page finds a track by its name, and reads the file itself. */
export function trackToPlay(nameOrFile: string, dataDir?: string): { name: string; file?: string } {
  const { track, file } = lookUp(nameOrFile, dataDir);
  if (file && !statSync(file).isFile()) throw new InputError(`--track: ${nameOrFile} is a pipe; save it as a file`);
  if (file && isBuiltIn(track.name)) {
    throw new InputError(`--track: ${nameOrFile} has the name of a built-in track, "${track.name}"; give it another`);
  }
  return { name: track.name, file };
}

function table(tracks: readonly Track[]): string[] {
  const rows = tracks.map((track) => [
    track.name,
    track.kind === 'circuit' ? `${Math.round(track.length)} m` : 'arena',
    track.title,
    track.blurb,
  ]);
  return tableLines(rows);
}

export const command = new Command('tracks')
  .description('Lists the circuits, or checks track files')
  .argument('[FILE...]')
  .option('--all', 'List arenas too')
  .addOption(dataDirOption())
  .addHelpText('after', '\nEach fault of a file gets one line with its place and cause, and the exit status is 2.')
  .action(async (files, { all, dataDir }) => {
    const { tracks, faults } = files.length ? checkedTracks(files) : installedTracks(dataDir);
    const shown = tracks.filter(({ kind }) => kind === 'circuit' || all || files.length);
    for (const row of table(shown)) await print(row);
    for (const fault of faults) console.error(`pileup: ${fault}`);
    if (faults.length) throw new ExitStatus(2);
  });
