import { appendFileSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { orElse } from './host.ts';

export type Log = (line: string) => void;

export const LOG_FILE = 'kiosk.log';
/** Opens a line that holds the page's own words. */
export const FAULT_PREFIX = 'the game stopped: ';
/** The log and its one predecessor each stop at this size. */
export const MAX_LOG_BYTES = 256 * 2 ** 10;
const MAX_LINE_LENGTH = 500;

/** Appends timed lines to the data folder's log. A disk that takes no more is no reason to stop the game. */
export function fileLog(folder: string): Log {
  const path = join(folder, LOG_FILE);
  return (line) =>
    orElse(() => {
      const entry = `${new Date().toISOString()} ${line.slice(0, MAX_LINE_LENGTH)}\n`;
      const size = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
      if (size + Buffer.byteLength(entry) > MAX_LOG_BYTES) renameSync(path, `${path}.1`);
      appendFileSync(path, entry);
    }, undefined);
}
