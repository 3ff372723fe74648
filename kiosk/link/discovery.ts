import type { EventEmitter } from 'node:events';
import { networkInterfaces } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { Bonjour } from 'bonjour-service';
import { messageOf } from '../../src/base/errors.ts';

const TYPE = 'pileup';
const LISTEN_MS = 1000;
/** Anyone can announce anything, so no more than these are tried. */
const MAX_HOSTS = 24;

/** Of the hosts that take a code, the one with the lowest `rank` has the room. */
export interface FoundHost {
  rank: string;
  origin: string;
}

/** A server comes before any cabinet, and a cabinet that has been up longer before a newer one. */
export const rankOf = (since: number): string =>
  `${String(since).padStart(14, '0')}-${crypto.randomUUID().slice(0, 8)}`;

export const lanAddresses = (): string[] =>
  Object.values(networkInterfaces()).flatMap((entries = []) =>
    entries.flatMap(({ family, internal, address }) => (family === 'IPv4' && !internal ? address : [])),
  );

/** Finds link hosts by mDNS, and can announce one. An announcement holds a port and a rank, and nothing else. */
export class Discovery {
  trouble: string | null = null;
  /** One for each network, because with no gateway a multicast goes nowhere unless it is told its way. */
  readonly #networks = new Map<string, Bonjour>();
  #closed = false;

  constructor(
    private readonly own: { rank: string; port: number } | null,
    private readonly addresses = lanAddresses,
  ) {}

  /** Follows the networks as they come and go. */
  refresh(): void {
    const addresses = this.#closed ? [] : this.addresses();
    for (const [address, bonjour] of this.#networks) {
      if (addresses.includes(address)) continue;
      bonjour.destroy();
      this.#networks.delete(address);
    }
    for (const address of addresses) if (!this.#networks.has(address)) this.#networks.set(address, this.#open(address));
  }

  /** The others that answer now, best first. Each is taken to be where its answer came from. */
  async scan(): Promise<FoundHost[]> {
    this.refresh();
    const browsers = [...this.#networks.values()].map((bonjour) => bonjour.find({ type: TYPE }));
    await sleep(LISTEN_MS);
    for (const browser of browsers) browser.stop();
    const found = browsers.flatMap(({ services }) =>
      services.flatMap(({ name, port, referer }) =>
        referer && name !== this.own?.rank ? [[name, `ws://${referer.address}:${port}`] as const] : [],
      ),
    );
    const hosts = [...new Map(found)].map(([rank, origin]) => ({ rank, origin }));
    return hosts.sort((a, b) => (a.rank < b.rank ? -1 : 1)).slice(0, MAX_HOSTS);
  }

  close(): void {
    this.#closed = true;
    this.refresh();
  }

  #open(address: string): Bonjour {
    const options = { interface: address, bind: '0.0.0.0' };
    const bonjour = new Bonjour(options as object, () => {});
    // The library leaves this event unheard, which would end the process.
    (bonjour as unknown as { server: { mdns: EventEmitter } }).server.mdns.on('error', (error) => {
      this.trouble = `Other cabinets cannot be looked for: ${messageOf(error)}`;
    });
    if (this.own) {
      const { rank, port } = this.own;
      bonjour.publish({ type: TYPE, name: rank, host: `${rank}.local`, port, probe: false, disableIPv6: true });
    }
    return bonjour;
  }
}
