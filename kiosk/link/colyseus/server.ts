import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { matchMaker } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { MAX_MESSAGE_BYTES, SILENCE_SECONDS } from '../../../src/link/limits.ts';
import type { Log } from '../../log.ts';
import type { Server } from '../../server/loopback.ts';
import { type DoorSetup, door } from '../door.ts';
import { roomClass } from './room.ts';

const ROOM_TYPE = 'link';
/** Colyseus puts two bytes before each message. */
const ENVELOPE_BYTES = 2;
const HTTP_LIMITS = { requestTimeout: 5000, headersTimeout: 5000, connectionsCheckingInterval: 1000 };

export interface LinkServerOptions extends Omit<DoorSetup, 'reserve'> {
  readonly host: string;
  readonly port: number;
  readonly redis?: string;
  /** Where machines reach this very process, when there are several: a host, and perhaps a port and a path. */
  readonly publicAddress?: string;
  readonly log: Log;
}

/** Only the door hands out seats, so without the code no socket is opened. */
function hasSeat({ req }: { req: IncomingMessage }): boolean {
  const [, room = '', session = ''] = req.url?.match(/\/([\w-]+)\?sessionId=([\w-]+)$/) ?? [];
  return matchMaker.getLocalRoomById(room)?.hasReservedSeat?.(session) === true;
}

/** Serves rooms. Colyseus keeps its matchmaker in its module, so a process can run one such server at a time. */
export async function startLinkServer(options: LinkServerOptions): Promise<Server> {
  const { host, redis, log } = options;
  const shared = redis === undefined ? undefined : await (await import('./redis.ts')).openRedis(redis);
  const reserve = (room: string) => matchMaker.joinOrCreate(ROOM_TYPE, { room });
  const server = createServer(HTTP_LIMITS, door({ ...options, reserve }));
  const transport = new WebSocketTransport({
    server,
    verifyClient: hasSeat,
    maxPayload: MAX_MESSAGE_BYTES + ENVELOPE_BYTES,
    pingInterval: 1000,
    pingMaxRetries: SILENCE_SECONDS - 1,
  });
  await once(server.listen(options.port, host), 'listening');
  const address = `${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`;
  await matchMaker.setup(shared?.presence, shared?.driver, options.publicAddress ?? (shared && address));
  matchMaker.defineRoomType(ROOM_TYPE, roomClass(log)).filterBy(['room']);
  await matchMaker.accept();
  return {
    url: `ws://${address}/`,
    async close() {
      transport.shutdown();
      server.closeAllConnections();
      await matchMaker.gracefullyShutdown();
      matchMaker.presence.shutdown();
      await matchMaker.driver.shutdown();
    },
  };
}
