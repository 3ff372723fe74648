import { WebSocket } from 'ws';
import { messageOf } from '../../src/base/errors.ts';
import type { LinkLine } from '../../src/link/line.ts';
import { ADDRESS_RULE, type LinkReport, type LinkWish, roomAddress } from '../../src/link/settings.ts';
import type { Log } from '../log.ts';
import { dial } from './colyseus/client.ts';
import { CLOSE_WITH_CAUSE } from './colyseus/protocol.ts';
import { type FoundHost, lanAddresses } from './discovery.ts';
import { Election } from './election.ts';
import { Secret } from './secret.ts';

/** The longest reason that a WebSocket can close with, in bytes. */
const MAX_REASON = 123;

const hangUp = (page: WebSocket, cause: string) =>
  page.close(CLOSE_WITH_CAUSE, Buffer.from(cause.replace(/[^ -~]/g, '')).subarray(0, MAX_REASON));

/** A cabinet's end of the link, for one code and address. It carries the page's bytes to the room and back, unread. */
export class LinkStation {
  /** The page is in a party. */
  engaged = false;
  readonly #secret: Secret;
  #election: Election | null = null;
  #call: { page: WebSocket; host: FoundHost } | null = null;
  #trouble: string | null = null;

  /** With an address, it neither listens nor looks for others. */
  static async open(wish: LinkWish, log: Log): Promise<LinkStation> {
    const station = new LinkStation(wish);
    if (wish.address === '') station.#election = await Election.open(station.#secret, log, () => station.#move());
    return station;
  }

  private constructor(private readonly wish: LinkWish) {
    this.#secret = new Secret(wish.code);
  }

  get report(): Pick<LinkReport, 'addresses' | 'host' | 'troubles'> {
    const host = this.#call?.host;
    return {
      addresses: lanAddresses(),
      host: host ? (host === this.#election?.own ? 'here' : new URL(host.origin).host) : null,
      troubles: [this.#trouble ?? [], this.#election?.troubles ?? []].flat(),
    };
  }

  /** The page's socket lasts as long as one seat in one room. It is sent an empty message once it has the seat. */
  async carry(page: WebSocket): Promise<void> {
    await this.#election?.firstRound;
    const host = this.#election?.best;
    const address = roomAddress(host?.origin ?? this.wish.address);
    try {
      if (!address) throw new Error(ADDRESS_RULE);
      await dial(address, this.#secret, (line) => this.#join(page, line, host ?? { rank: '', origin: address.origin }));
      this.#trouble = null;
    } catch (error) {
      this.#trouble = `${address ? new URL(address.origin).host : 'The address'}: ${messageOf(error)}`;
      hangUp(page, this.#trouble);
    }
  }

  async close(): Promise<void> {
    await this.#election?.close();
  }

  #join(page: WebSocket, line: LinkLine, host: FoundHost) {
    if (this.#call) hangUp(this.#call.page, 'another page of this game took the link');
    const call = { page, host };
    const end = () => {
      line.close('the page has gone');
      if (this.#call === call) this.#call = null;
    };
    this.#call = call;
    if (page.readyState !== WebSocket.OPEN) end();
    page.on('message', (bytes: Buffer) => line.send(bytes)).on('close', end);
    page.send(new Uint8Array());
    return { hear: (bytes: Uint8Array) => page.send(bytes), closed: (cause: string) => hangUp(page, cause) };
  }

  /** To a better host, between games. */
  #move(): void {
    const [call, best] = [this.#call, this.#election?.best];
    if (call && best && best.rank < call.host.rank && !this.engaged) hangUp(call.page, 'moving to another host');
  }
}
