import { Client, type SeatReservation } from 'colyseus.js';
import { SILENCE_SECONDS } from '../../../src/link/limits.ts';
import type { Ear, LinkLine } from '../../../src/link/line.ts';
import type { RoomAddress } from '../../../src/link/settings.ts';
import { knock } from '../knock.ts';
import type { Secret } from '../secret.ts';
import { CLOSE_WITH_CAUSE, MESSAGE_TYPE } from './protocol.ts';

/** Takes a seat in a room, and hands `attach` the line to it. Rejects with the cause, in a few words. */
export async function dial(address: RoomAddress, secret: Secret, attach: (line: LinkLine) => Ear): Promise<void> {
  const seat = (await knock(address.origin, address.room, secret)) as SeatReservation;
  const joining = new Client(address.origin).consumeSeatReservation(seat);
  const late = new Promise<null>((resolve) => setTimeout(resolve, SILENCE_SECONDS * 1000, null).unref());
  const room = await Promise.race([joining.catch(() => null), late]);
  if (!room) {
    joining.then((unwanted) => unwanted.leave()).catch(() => {});
    throw new Error('it took the code, but no WebSocket to its room could be opened');
  }
  let open = true;
  // Counted, not read off the clock, so that a process that was itself held up does not blame the room.
  let silentSeconds = 0;
  const watch = setInterval(() => ++silentSeconds >= SILENCE_SECONDS && end('the room has gone silent'), 1000);
  const hangUp = () => {
    if (open && room.connection.isOpen) room.leave();
    room.connection.close();
    clearInterval(watch);
    open = false;
  };
  const end = (cause: string) => {
    if (open) ear.closed(cause);
    hangUp();
  };
  const ear = attach({
    send: (bytes) => open && room.sendBytes(MESSAGE_TYPE, bytes),
    close: hangUp,
  });
  room.onMessage(MESSAGE_TYPE, (bytes: Uint8Array) => {
    silentSeconds = 0;
    if (open) ear.hear(bytes);
  });
  room.onLeave((code, reason = '') => {
    end(code === CLOSE_WITH_CAUSE ? reason.replace(/\p{C}/gu, '') : 'the connection to the room ended');
  });
}
