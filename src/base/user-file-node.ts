// Users' files by path. The page never imports this file.
import { closeSync, openSync, readSync } from 'node:fs';
import { InputError, messageOf } from './errors.ts';
import { type FileFormat, readUserFile, tooLarge } from './user-file.ts';

const CHUNK_BYTES = 2 ** 18;

const CAUSES: Record<string, string> = {
  ENOENT: 'no such file',
  ENOTDIR: 'no such file',
  EISDIR: 'this is a folder, not a file',
  EACCES: 'no permission to read it',
};

/** A file's bytes. It stops at the limit, also on a pipe, whose size is not known beforehand. */
export function readUserBytes(path: string, maxBytes: number): Uint8Array {
  const chunks: Uint8Array[] = [];
  let total = 0;
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, 'r');
    const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
    while (total <= maxBytes) {
      const count = readSync(descriptor, chunk);
      if (count === 0) return Buffer.concat(chunks);
      chunks.push(Buffer.from(chunk.subarray(0, count)));
      total += count;
    }
  } catch (error) {
    throw new InputError(`${path}: ${CAUSES[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error)}`);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
  throw tooLarge(path, maxBytes);
}

/** `readUserFile` on the file at `path`. A missing or unreadable file is an `InputError` too. */
export const readUserPath = <Value>(path: string, format: FileFormat<Value>): Value =>
  readUserFile(path, readUserBytes(path, format.maxBytes), format);
