import { type FileFormat, readUserFile, userFileError } from '../base/user-file.ts';
import { buildArena } from './arena.ts';
import { buildCircuit } from './circuit.ts';
import { TRACK_FILE, TrackFault, type TrackFile } from './format.ts';
import type { Track } from './track.ts';

export const TRACK_FORMAT: FileFormat<TrackFile> = { version: 1, schema: TRACK_FILE, maxBytes: 2 ** 18, maxDepth: 8 };

/** Reads, checks and builds a track. Anything wrong throws an `InputError` that names its place and cause. */
export function readTrack(file: string, content: string | Uint8Array): Track {
  const data = readUserFile(file, content, TRACK_FORMAT);
  try {
    return data.kind === 'arena' ? buildArena(data) : buildCircuit(data);
  } catch (error) {
    throw error instanceof TrackFault ? userFileError(file, content, error.path, error.message) : error;
  }
}
