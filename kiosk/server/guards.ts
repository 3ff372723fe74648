import type { IncomingMessage } from 'node:http';
import { MAX_FILE_BYTES } from '../../src/storage/backend.ts';

/** A request that the server will not carry out, with the status and the cause that it answers. */
export class RequestRefusal extends Error {
  readonly status: number;

  constructor(status: number, cause: string) {
    super(cause);
    this.status = status;
  }
}

/** Who may show a server's pages in a frame: nobody, or its own pages. */
export type FrameAncestors = 'none' | 'self';

const SOURCES = "default-src 'self' data: blob:; script-src 'self' blob:; style-src 'self' 'unsafe-inline'";

export const safetyHeaders = (framedBy: FrameAncestors) => ({
  'Content-Security-Policy': `${SOURCES}; frame-ancestors '${framedBy}'`,
  'Cross-Origin-Resource-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
  'Cache-Control': 'no-store',
});

/**
 * Only our own page may talk to the server. `Host` stops a site whose name was pointed at this machine, and `Origin`
 * stops any other page in a browser here. Browsers send `Origin` with everything but a plain read.
 */
export function checkSender({ headers, method, socket }: IncomingMessage): void {
  const [, port = '80'] = headers.host?.match(/^(?:127\.0\.0\.1|localhost)(?::(\d+))?$/i) ?? ['', ''];
  if (Number(port) !== socket.localPort)
    throw new RequestRefusal(403, 'Host must be this server, on 127.0.0.1 or localhost');
  if (headers.origin === undefined && (method === 'GET' || method === 'HEAD')) return;
  if (headers.origin !== `http://${headers.host}`) throw new RequestRefusal(403, 'Origin must be this server');
}

/** The decoded path, without the query. */
export function pathOf({ url = '' }: IncomingMessage): string {
  try {
    return decodeURIComponent(url.split('?')[0]);
  } catch {
    throw new RequestRefusal(400, 'the path is not validly encoded');
  }
}

export async function readBody(request: IncomingMessage, most = MAX_FILE_BYTES): Promise<Buffer> {
  const tooLarge = () => new RequestRefusal(413, `larger than the limit of ${most / 2 ** 20} MiB`);
  if (Number(request.headers['content-length']) > most) throw tooLarge();
  const chunks: Buffer[] = [];
  let total = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    total += chunk.length;
    if (total > most) throw tooLarge();
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
