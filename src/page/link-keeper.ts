import { version } from '../../package.json';
import type { Cabinet } from '../arcade/cabinet.ts';
import type { LinkState } from '../arcade/operator-host.ts';
import { helloFrom } from '../link/identity.ts';
import type { Ear } from '../link/line.ts';
import { Link } from '../link/link.ts';
import type { Said } from '../link/messages.ts';
import type { LinkReport, LinkRequest } from '../link/settings.ts';
import { API } from '../storage/protocol.ts';
import { serverCall } from '../storage/server-backend.ts';

const POLL_MS = 1000;

/** Keeps a line to the room, through the kiosk server, for as long as the settings or the command line ask for one. */
export class LinkKeeper {
  readonly link = new Link(() => performance.now());
  readonly #call = serverCall(location.origin);
  #report: LinkReport | null = null;
  #socket: WebSocket | null = null;
  #hello: Said<'hello'> | null = null;

  constructor(private readonly cabinet: Cabinet) {
    const poll = (): unknown => this.#poll().finally(() => setTimeout(poll, POLL_MS));
    poll();
  }

  get state(): LinkState {
    const { machine, peers, cause } = this.link;
    return { report: this.#report, machine, peers, cause };
  }

  async #poll(): Promise<void> {
    const { link, linkCode: code, linkAddress: address } = this.cabinet.settings;
    const request: LinkRequest = { wanted: link && code ? { code, address } : null, engaged: this.link.engaged };
    if (!request.wanted && this.#report?.on === false) return;
    // A server that does not answer is told of elsewhere, by the store.
    const answer = await this.#call('POST', 'link', JSON.stringify(request)).catch(() => undefined);
    this.#report = (await answer?.json()) ?? null;
    if (this.#report?.on && !this.#socket) this.#connect(this.#report.name);
  }

  #connect(name: string): void {
    this.#hello ??= helloFrom(name, version, this.cabinet.tracks);
    const hello = this.#hello;
    const socket = new WebSocket(`ws://${location.host}${API}link`);
    const line = {
      send: (bytes: Uint8Array) =>
        socket.readyState === WebSocket.OPEN && socket.send(bytes as Uint8Array<ArrayBuffer>),
      close: () => socket.close(),
    };
    let ear: Ear | null = null;
    this.#socket = Object.assign(socket, { binaryType: 'arraybuffer' });
    socket.onmessage = ({ data }) => {
      // The first message only says that the server has reached the room.
      if (ear) ear.hear(new Uint8Array(data));
      else ear = this.link.attach(line, hello);
    };
    socket.onclose = ({ reason }) => {
      this.#socket = null;
      ear?.closed(reason || 'the link was closed');
    };
  }
}
