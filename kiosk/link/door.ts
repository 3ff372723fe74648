// The one request that a link server answers. It checks the code, and only then reserves a seat in a room.
import type { IncomingMessage, RequestListener } from 'node:http';
import * as v from 'valibot';
import { Allowance } from '../../src/link/allowance.ts';
import { PROTOCOL } from '../../src/link/limits.ts';
import { RequestRefusal, readBody } from '../server/guards.ts';
import type { Secret } from './secret.ts';

export const DOOR_PATH = '/join';
const MAX_REQUEST_BYTES = 1024;
/** An address has so many wrong codes free, and then one in so many seconds. So many addresses are remembered. */
export const GUESSES = { free: 5, seconds: 10, addresses: 10_000 };

export const jsonOf = <Entries extends v.ObjectEntries>(entries: Entries) =>
  v.pipe(v.string(), v.parseJson(), v.object(entries));
/** With no room, it only asks whether it would be let in. */
const KNOCK = jsonOf({ nonce: v.string(), proof: v.string(), protocol: v.number(), room: v.nullable(v.string()) });

export interface DoorSetup {
  readonly secret: Secret;
  /** A proxy stands in front, and names each caller last in `X-Forwarded-For`. */
  readonly proxied?: boolean;
  /** Resolves to what the guest needs to take its seat. */
  reserve(room: string): Promise<unknown>;
}

export function door({ secret, proxied, reserve }: DoorSetup): RequestListener {
  const guessers = new Map<string, Allowance>();

  function guessesOf({ headers, socket }: IncomingMessage): Allowance {
    const forwarded = proxied ? String(headers['x-forwarded-for']).split(',').at(-1) : undefined;
    const address = (forwarded ?? socket.remoteAddress ?? '').trim();
    const guesses = guessers.get(address) ?? new Allowance(1 / GUESSES.seconds, GUESSES.free, performance.now());
    guessers.set(address, guesses);
    if (guessers.size > GUESSES.addresses) guessers.delete(guessers.keys().next().value ?? '');
    return guesses;
  }

  async function answer(request: IncomingMessage): Promise<object> {
    if (request.method !== 'POST' || request.url !== DOOR_PATH) throw new RequestRefusal(404, '');
    const knock = v.safeParse(KNOCK, String(await readBody(request, MAX_REQUEST_BYTES)));
    if (!knock.success) throw new RequestRefusal(400, '');
    const { nonce, proof, protocol, room } = knock.output;
    const guesses = guessesOf(request);
    if (guesses.left(performance.now()) < 1) throw new RequestRefusal(429, '');
    if (!secret.verifies('guest', nonce, proof)) {
      guesses.spend(1, performance.now());
      throw new RequestRefusal(403, '');
    }
    if (protocol !== PROTOCOL) throw new RequestRefusal(409, '');
    // Servers with different codes may share one Redis.
    return { proof: secret.sign('host', nonce), seat: room === null ? null : await reserve(secret.sign('room', room)) };
  }

  return (request, response) =>
    answer(request).then(
      (body) => response.writeHead(200, { 'Content-Type': 'application/json' }).end(JSON.stringify(body)),
      (error) =>
        response.writeHead(error instanceof RequestRefusal ? error.status : 503, { Connection: 'close' }).end(),
    );
}
