import { randomInt } from 'node:crypto';
import { type Client, ClientState, Protocol, Room } from '@colyseus/core';
import type { WebSocket } from 'ws';
import { messageOf } from '../../../src/base/errors.ts';
import { Random } from '../../../src/base/random.ts';
import type { Ear, LinkLine } from '../../../src/link/line.ts';
import { Hub, ROOM_FULL } from '../../../src/link/room/hub.ts';
import type { Log } from '../../log.ts';
import { CLOSE_WITH_CAUSE, MESSAGE_TYPE } from './protocol.ts';

const TICK_MS = 100;
/** A machine that has left this much unread is dropped. */
const MAX_BACKLOG_BYTES = 4 * 2 ** 20;
/** Milliseconds for a dropped machine to hear why. */
const FAREWELL_MS = 1000;

/** Colyseus would decode a message of any other shape before anyone could check it. */
const isOurs = ([code, type]: Buffer, { state }: Client): boolean =>
  state === ClientState.JOINING
    ? code === Protocol.JOIN_ROOM
    : code === Protocol.LEAVE_ROOM || (code === Protocol.ROOM_DATA_BYTES && type === MESSAGE_TYPE);

function lineTo(client: Client): LinkLine {
  const socket = client.ref as WebSocket;
  return {
    send: (bytes) =>
      socket.bufferedAmount > MAX_BACKLOG_BYTES ? socket.terminate() : client.sendBytes(MESSAGE_TYPE, bytes),
    close(cause) {
      client.state = ClientState.LEAVING;
      client.leave(CLOSE_WITH_CAUSE, cause);
      setTimeout(() => socket.terminate(), FAREWELL_MS).unref();
    },
  };
}

/** A Colyseus room around a `Hub`. It has no limit of its own, or a ninth machine would get a second room. */
export const roomClass = (log: Log) =>
  class extends Room {
    override patchRate = 0;
    readonly #ears = new Map<Client, Ear>();
    readonly #hub = new Hub({
      now: () => performance.now(),
      random: new Random(randomInt(2 ** 32)),
      log: (line) => log(`room ${this.roomId}: ${line}`),
    });

    override onCreate(): void {
      this.setSimulationInterval(() => this.#hub.tick(), TICK_MS);
      this.onMessage(MESSAGE_TYPE, (client, bytes: Uint8Array) => this.#ears.get(client)?.hear(bytes));
    }

    override onJoin(client: Client): void {
      const line = lineTo(client);
      const ear = this.#hub.admit(line);
      if (!ear) {
        // It must first be told that it has joined, or it would not hear the cause.
        setImmediate(() => line.close(ROOM_FULL));
        return;
      }
      this.#ears.set(client, ear);
      const socket = client.ref as WebSocket;
      // In place of a stack trace for each message that is too large.
      socket.removeAllListeners('error').on('error', ({ message }) => ear.closed(`dropped: ${message}`));
      socket.prependListener('message', (bytes: Buffer) => {
        if (client.state === ClientState.LEAVING || isOurs(bytes, client)) return;
        ear.closed('dropped: a message is malformed');
        line.close('the room dropped this machine: a message is malformed');
      });
    }

    override onLeave(client: Client, consented: boolean): void {
      this.#ears.get(client)?.closed(consented ? 'it said goodbye' : 'the connection ended');
      this.#ears.delete(client);
    }

    /** A fault in one room must not end the process, which has others, and perhaps a game. */
    override onUncaughtException(error: Error): void {
      log(`room ${this.roomId} failed: ${messageOf(error)}`);
      this.disconnect();
    }
  };
