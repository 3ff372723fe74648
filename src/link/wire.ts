// A message is one byte that says which sort it is, and then JSON or a packed frame.
import * as v from 'valibot';
import { FRAME, type RaceFrame } from './frame.ts';
import { MAX_MESSAGE_BYTES } from './limits.ts';
import { BadMessage } from './line.ts';
import { FROM_ROOM, type FromRoom, TO_ROOM, type ToRoom } from './messages.ts';

const SORT = { json: 0, frame: 1 };

const scratch = new DataView(new ArrayBuffer(MAX_MESSAGE_BYTES));
const encoder = new TextEncoder();
const decoder = new TextDecoder();

export function encode(message: ToRoom | FromRoom): Uint8Array {
  if (message.type !== 'frame') return encoder.encode(String.fromCharCode(SORT.json) + JSON.stringify(message));
  const cursor = { view: scratch, at: 1 };
  scratch.setUint8(0, SORT.frame);
  FRAME.write(cursor, message);
  return new Uint8Array(scratch.buffer.slice(0, cursor.at));
}

function readFrame({ buffer, byteOffset, byteLength }: Uint8Array): RaceFrame {
  const cursor = { view: new DataView(buffer, byteOffset, byteLength), at: 1 };
  const frame = FRAME.read(cursor);
  if (cursor.at < byteLength) throw new BadMessage('a frame runs on past its end');
  return { type: 'frame', ...frame };
}

function reader<Message>(schema: v.GenericSchema<unknown, Message>) {
  const json = v.pipe(v.string(), v.parseJson(), schema);
  return (bytes: Uint8Array): Message | RaceFrame => {
    if (bytes.length > MAX_MESSAGE_BYTES) throw new BadMessage(`a message is over ${MAX_MESSAGE_BYTES} bytes`);
    if (bytes[0] === SORT.frame) return readFrame(bytes);
    const parsed = v.safeParse(json, decoder.decode(bytes.subarray(1)), { abortEarly: true });
    // The cause is logged and shown, so it quotes nothing of the sender's.
    if (bytes[0] !== SORT.json || !parsed.success) throw new BadMessage('a message is malformed');
    return parsed.output;
  };
}

/** These two throw a `BadMessage`, and nothing else. */
export const readToRoom: (bytes: Uint8Array) => ToRoom = reader(TO_ROOM);
export const readFromRoom: (bytes: Uint8Array) => FromRoom = reader(FROM_ROOM);
