import { createHash } from 'node:crypto';
import { accessSync, chmodSync, constants, existsSync, realpathSync, statSync } from 'node:fs';
import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js';
import { messageOf } from '../../src/base/errors.ts';
import { decodeText } from '../../src/base/user-file/decode.ts';
import { tooLarge } from '../../src/base/user-file.ts';
import { readUserBytes } from '../../src/base/user-file-node.ts';
import type { FileState, SaveRequest } from '../../src/editor/file/protocol.ts';
import { TRACK_FORMAT } from '../../src/track/format.ts';
import { writeCause, writeDurably } from '../disk/durable.ts';
import { RequestRefusal } from '../server/guards.ts';

const digestOf = (bytes: Uint8Array): string => createHash('sha256').update(bytes).digest('hex');

/** In the encoding that the file had, with its byte-order mark if it had one. */
function encodeLike(former: Uint8Array, text: string): Buffer {
  const encoding = getBOMEncoding(former);
  if (!encoding) return Buffer.from(text);
  const bytes = Buffer.from(`\uFEFF${text}`, encoding === 'utf-8' ? 'utf8' : 'utf16le');
  return encoding === 'utf-16be' ? bytes.swap16() : bytes;
}

/** The one file that the editor's server reads and writes. It need not exist yet. */
export class EditedFile {
  #latest: Promise<unknown> = Promise.resolve();

  /** `path` is absolute. */
  constructor(readonly path: string) {}

  get state(): FileState {
    return this.#read().state;
  }

  /** Saves take turns, so that of two tabs the second is refused. */
  save(request: SaveRequest): Promise<FileState> {
    const saved = this.#latest.then(() => this.#write(request));
    this.#latest = saved.catch(() => {});
    return saved;
  }

  async settled(): Promise<void> {
    await this.#latest;
  }

  #read(): { bytes: Uint8Array; state: FileState } {
    const { path } = this;
    let bytes: Uint8Array = new Uint8Array();
    if (!existsSync(path)) return { bytes, state: { path, revision: 'absent', text: null } };
    try {
      bytes = readUserBytes(path, TRACK_FORMAT.maxBytes);
      return { bytes, state: { path, revision: digestOf(bytes), text: decodeText(path, bytes) } };
    } catch (error) {
      return { bytes, state: { path, revision: `unread ${digestOf(bytes)}`, text: null, problem: messageOf(error) } };
    }
  }

  async #write({ path, revision, text }: SaveRequest): Promise<FileState> {
    if (path !== this.path) throw new RequestRefusal(409, 'this server edits another file');
    const former = this.#read();
    if (revision !== former.state.revision) throw new RequestRefusal(409, 'the file has changed on disk');
    const bytes = encodeLike(former.bytes, text);
    const { maxBytes } = TRACK_FORMAT;
    if (bytes.length > maxBytes) throw new RequestRefusal(413, tooLarge('the track', maxBytes).message);
    try {
      const there = statSync(path, { throwIfNoEntry: false });
      // A rename would replace a link in place of its file, and would pass over a file's own permissions.
      const target = there ? realpathSync(path) : path;
      if (there) accessSync(target, constants.W_OK);
      await writeDurably(target, bytes);
      if (there && statSync(target).mode !== there.mode) chmodSync(target, there.mode);
    } catch (error) {
      throw new RequestRefusal(507, writeCause(error));
    }
    return { path, revision: digestOf(bytes), text };
  }
}
