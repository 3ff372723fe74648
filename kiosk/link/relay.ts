// The page may reach no host but its own server, which therefore links on its behalf.
import type { IncomingMessage } from 'node:http';
import { hostname } from 'node:os';
import type { Duplex } from 'node:stream';
import * as v from 'valibot';
import type { WebSocketServer } from 'ws';
import { messageOf } from '../../src/base/errors.ts';
import { MAX_MESSAGE_BYTES } from '../../src/link/limits.ts';
import { LINK_REQUEST, type LinkReport, type LinkRequest, type LinkWish } from '../../src/link/settings.ts';
import type { Log } from '../log.ts';
import { RequestRefusal } from '../server/guards.ts';
import { json, type Route } from '../server/routes.ts';
import type { LinkStation } from './station.ts';

const REQUEST = v.pipe(v.string(), v.parseJson(), LINK_REQUEST);

/** Keeps a station while the page wants one. Until then none of its code is even loaded. */
export class LinkRelay {
  #open: { station: LinkStation; sockets: WebSocketServer; wish: string } | null = null;
  #turns: Promise<unknown> = Promise.resolve();

  /** `fixed` comes from the command line, and overrules the page. */
  constructor(
    private readonly log: Log,
    private readonly fixed?: LinkWish,
  ) {}

  get route(): Route {
    const answer = async (_: string, body: Buffer) => {
      const request = v.safeParse(REQUEST, body.toString());
      if (!request.success) throw new RequestRefusal(400, 'the body must say which link is wanted');
      return json(await this.#inTurn(() => this.#obey(request.output)));
    };
    return ['POST', /^link$/, answer];
  }

  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    if (!this.#open) throw new RequestRefusal(409, 'linking is off');
    const { station, sockets } = this.#open;
    sockets.handleUpgrade(request, socket, head, (page) => station.carry(page.on('error', () => {})));
  }

  close(): Promise<void> {
    return this.#inTurn(() => this.#stop());
  }

  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const done = this.#turns.then(work);
    this.#turns = done.catch(() => {});
    return done;
  }

  async #obey({ wanted, engaged }: LinkRequest): Promise<LinkReport> {
    const wish = this.fixed ?? wanted;
    const report = { on: wish !== null, fixed: this.fixed !== undefined, name: hostname(), addresses: [], host: null };
    if (JSON.stringify(wish) !== this.#open?.wish) await this.#stop();
    try {
      if (wish && !this.#open) await this.#start(wish);
    } catch (error) {
      return { ...report, troubles: [`Linking cannot start: ${messageOf(error)}`] };
    }
    if (this.#open) this.#open.station.engaged = engaged;
    return { ...report, troubles: [], ...this.#open?.station.report };
  }

  async #start(wish: LinkWish): Promise<void> {
    const [{ LinkStation }, { WebSocketServer }] = await Promise.all([import('./station.ts'), import('ws')]);
    const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_MESSAGE_BYTES });
    this.#open = { station: await LinkStation.open(wish, this.log), sockets, wish: JSON.stringify(wish) };
  }

  async #stop(): Promise<void> {
    const open = this.#open;
    this.#open = null;
    for (const page of open?.sockets.clients ?? []) page.terminate();
    await open?.station.close();
  }
}
