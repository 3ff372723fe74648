// What the game's server and the editor's share: a built site and some routes, behind the guards.
import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';
import { messageOf } from '../../src/base/errors.ts';
import { API } from '../../src/storage/protocol.ts';
import { diskCause } from '../disk/durable.ts';
import { checkSender, type FrameAncestors, pathOf, RequestRefusal, readBody, safetyHeaders } from './guards.ts';
import type { Route } from './routes.ts';
import { type Content, content } from './site.ts';

const LOOPBACK = '127.0.0.1';
/** A request that has not arrived whole by now is dropped. */
const REQUEST_TIMEOUT_MS = 30_000;

export interface Service {
  readonly site: Map<string, Content>;
  readonly routes: Route[];
  readonly framedBy: FrameAncestors;
  /** Takes a WebSocket that the server's own page opens, or throws. */
  upgrade?(request: IncomingMessage, socket: Duplex, head: Buffer): void;
  /** Resolves once the writes that have begun are on disk. */
  settled(): Promise<void>;
}

export interface Server {
  /** With a closing slash. */
  readonly url: string;
  /** Stops listening, and waits for the writes that have begun. */
  close(): Promise<void>;
}

async function answer(request: IncomingMessage, site: Map<string, Content>, routes: Route[]) {
  checkSender(request);
  const path = pathOf(request);
  const file = site.get(path);
  if (file && (request.method === 'GET' || request.method === 'HEAD')) return file;
  const route = path.startsWith(API) ? path.slice(API.length) : '';
  const matching = routes.filter(([, pattern]) => pattern.test(route));
  const [, pattern, handler] = matching.find(([method]) => method === request.method) ?? [];
  if (pattern && handler) return handler(route.match(pattern)?.[1] ?? '', await readBody(request));
  throw file || matching.length > 0
    ? new RequestRefusal(405, 'that method is not allowed')
    : new RequestRefusal(404, 'not found');
}

function refusalFor(error: unknown): RequestRefusal {
  if (error instanceof RequestRefusal) return error;
  const cause = diskCause(error);
  return cause ? new RequestRefusal(507, cause) : new RequestRefusal(500, messageOf(error));
}

/** Port 0 is any free one. */
export async function serveOnLoopback(service: Service, port: number): Promise<Server> {
  const { site, routes, framedBy, upgrade, settled } = service;
  const headers = safetyHeaders(framedBy);
  const server = createServer({ requestTimeout: REQUEST_TIMEOUT_MS }, (request, response) => {
    const send = (status: number, found: Content | undefined) =>
      response.writeHead(status, { ...headers, ...(found && { 'Content-Type': found.type }) }).end(found?.body);
    answer(request, site, routes).then(
      (found) => send(found ? 200 : 204, found),
      (error: unknown) => {
        const { status, message } = refusalFor(error);
        // The rest of a refused body is thrown away unread, so that its sender gets to see the answer.
        request.resume();
        send(status, content('.txt', message));
      },
    );
  });
  server.on('upgrade', (request, socket, head) => {
    try {
      checkSender(request);
      if (!upgrade) throw new RequestRefusal(404, 'not found');
      upgrade(request, socket, head);
    } catch (error) {
      socket.on('error', () => {}).end(`HTTP/1.1 ${refusalFor(error).status} Refused\r\nConnection: close\r\n\r\n`);
    }
  });
  await once(server.listen(port, LOOPBACK), 'listening');
  await settled();
  return {
    url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`,
    async close() {
      server.close();
      await settled();
      server.closeAllConnections();
    },
  };
}
