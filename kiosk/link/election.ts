import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '../../src/base/errors.ts';
import { LINK_PORT } from '../../src/link/settings.ts';
import type { Log } from '../log.ts';
import type { Server } from '../server/loopback.ts';
import { listenOn } from '../serving.ts';
import { startLinkServer } from './colyseus/server.ts';
import { Discovery, type FoundHost, rankOf } from './discovery.ts';
import { knock } from './knock.ts';
import type { Secret } from './secret.ts';

const BETWEEN_ROUNDS_MS = 2000;
/** A host that has refused is left alone for this long, which keeps within its allowance of wrong codes. */
const REFUSED_MS = 12_000;

/**
 * Every linked cabinet serves a room and announces it, and all join the best that takes their code. So when a host
 * goes, the next is already there.
 */
export class Election {
  readonly own: FoundHost;
  /** As of the last round. */
  best: FoundHost;
  readonly firstRound: Promise<void>;
  readonly #discovery: Discovery;
  readonly #refusals = new Map<string, { cause: string; until: number }>();
  #closed = false;

  /** `changed` is called after each round. */
  static async open(secret: Secret, log: Log, changed: () => void): Promise<Election> {
    const start = (port: number) => startLinkServer({ secret, host: '0.0.0.0', port, log });
    return new Election(secret, await listenOn(undefined, LINK_PORT, start), changed);
  }

  private constructor(
    private readonly secret: Secret,
    private readonly server: Server,
    changed: () => void,
  ) {
    const port = Number(new URL(server.url).port);
    this.own = this.best = { rank: rankOf(Date.now()), origin: `ws://127.0.0.1:${port}` };
    this.#discovery = new Discovery({ rank: this.own.rank, port });
    this.firstRound = this.#round();
    this.firstRound.then(async () => {
      while (await sleep(BETWEEN_ROUNDS_MS).then(() => !this.#closed)) await this.#round().then(changed);
    });
  }

  get troubles(): string[] {
    const refusals = [...this.#refusals].map(([origin, { cause }]) => `${new URL(origin).host}: ${cause}`);
    return [this.#discovery.trouble ?? [], refusals].flat();
  }

  close(): Promise<void> {
    this.#closed = true;
    this.#discovery.close();
    return this.server.close();
  }

  /** Even a worse host is asked, so that a cabinet with another code shows on both sides. */
  async #round(): Promise<void> {
    const found = await this.#discovery.scan();
    for (const origin of this.#refusals.keys()) {
      if (!found.some((host) => host.origin === origin)) this.#refusals.delete(origin);
    }
    const willing = await Promise.all(found.map(({ origin }) => this.#asks(origin)));
    this.best = found.find(({ rank }, index) => willing[index] && rank < this.own.rank) ?? this.own;
  }

  async #asks(origin: string): Promise<boolean> {
    if (this.#closed || performance.now() < (this.#refusals.get(origin)?.until ?? 0)) return false;
    try {
      await knock(origin, null, this.secret);
      this.#refusals.delete(origin);
      return true;
    } catch (error) {
      this.#refusals.set(origin, { cause: messageOf(error), until: performance.now() + REFUSED_MS });
      return false;
    }
  }
}
