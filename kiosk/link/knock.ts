import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import * as v from 'valibot';
import { PROTOCOL } from '../../src/link/limits.ts';
import { codeOf } from '../disk/durable.ts';
import { readBody } from '../server/guards.ts';
import { DOOR_PATH, GUESSES, jsonOf } from './door.ts';
import type { Secret } from './secret.ts';

const MAX_ANSWER_BYTES = 4096;
const ANSWER_WITHIN_MS = 6000;
const ANSWER = jsonOf({ proof: v.string(), seat: v.unknown() });
const NO_LINK_SERVER = 'it is no link server';

const CAUSES: Record<number, string> = {
  403: 'the code is wrong',
  409: 'it runs another version of Pileup',
  429: `too many wrong codes came from here; wait ${GUESSES.seconds} s`,
  503: 'it cannot open a room now',
};
const NETWORK_CAUSES: Record<string, string> = {
  ABORT_ERR: 'it does not answer',
  ECONNRESET: 'it hung up',
  EPROTO: 'it does not speak TLS',
  ECONNREFUSED: 'nothing listens there',
  ENOTFOUND: 'there is no host of that name',
  EAI_AGAIN: 'its name cannot be looked up',
  ENETUNREACH: 'this machine has no network that leads there',
  EHOSTUNREACH: 'it cannot be reached',
};

function networkCause(error: unknown): string {
  const code = codeOf(error);
  return NETWORK_CAUSES[code] ?? (/CERT|SSL|TLS|SIGNATURE/.test(code) ? `TLS failed (${code})` : NO_LINK_SERVER);
}

async function post(origin: string, body: object): Promise<{ status: number; text: string }> {
  const options = { method: 'POST', agent: false, signal: AbortSignal.timeout(ANSWER_WITHIN_MS) };
  const request = (origin.startsWith('wss') ? https : http).request(origin.replace(/^ws/, 'http') + DOOR_PATH, options);
  request.on('error', () => {}).end(JSON.stringify(body));
  const [response] = (await once(request, 'response')) as [IncomingMessage];
  const bytes = await readBody(response, MAX_ANSWER_BYTES).finally(() => request.destroy());
  return { status: response.statusCode ?? 0, text: String(bytes) };
}

/** Resolves to a seat in the room, or with a room of null to nothing. Rejects with the cause, in a few words. */
export async function knock(origin: string, room: string | null, secret: Secret): Promise<unknown> {
  const nonce = randomBytes(16).toString('hex');
  const body = { nonce, proof: secret.sign('guest', nonce), protocol: PROTOCOL, room };
  const { status, text } = await post(origin, body).catch((error) => {
    throw new Error(networkCause(error));
  });
  const answer = v.safeParse(ANSWER, text);
  if (status !== 200 || !answer.success) throw new Error(CAUSES[status] ?? NO_LINK_SERVER);
  if (!secret.verifies('host', nonce, answer.output.proof)) throw new Error('it does not know the code');
  return answer.output.seat;
}
