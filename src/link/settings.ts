// What an operator or a command line says about linking, and what a cabinet's server answers.
import * as v from 'valibot';

export const LINK_PORT = 7454;

/** The operator's log is shown and exported, so this never quotes what was typed. */
export const CODE_RULE = 'expected 4 to 64 characters';
export const ADDRESS_RULE = 'expected an address such as 192.168.1.20, or a URL such as ws://example.org:7454/hall';

export const isCode = (code: string): boolean => /^\P{C}{4,64}$/u.test(code.trim());

export interface RoomAddress {
  /** `ws://` or `wss://`, a host and perhaps a port. */
  origin: string;
  /** Empty for the server's usual one. */
  room: string;
}

/** Reads a URL whose path names the room, or a host with or without a port. Null if it is neither. */
export function roomAddress(typed: string): RoomAddress | null {
  // A URL would take 192.168.001.020, as the pad dials it, for octal.
  const text = typed.trim().replace(/(?<=^|\/\/)\d+(\.\d+){3}(?=$|[:/])/, (ip) => ip.split('.').map(Number).join('.'));
  const bare = !text.includes('://');
  const whole = bare ? `ws://${text}` : text.replace(/^http/i, 'ws');
  if (!URL.canParse(whole)) return null;
  const url = new URL(whole);
  const room = url.pathname.replace(/^\/|\/$/g, '').toLowerCase();
  if (!/^wss?:$/.test(url.protocol) || url.username || url.search || !/^[\w-]{0,40}$/.test(room)) return null;
  if (bare && !/:\d+(\/|$)/.test(text)) url.port = String(LINK_PORT);
  return { origin: url.origin, room };
}

/** With an empty address, the cabinet looks for others and offers to host. */
export const LINK_REQUEST = v.strictObject({
  wanted: v.nullable(v.strictObject({ code: v.pipe(v.string(), v.check(isCode)), address: v.string() })),
  /** It is in a party, and must not be moved to another host. */
  engaged: v.boolean(),
});

export type LinkRequest = v.InferOutput<typeof LINK_REQUEST>;
export type LinkWish = NonNullable<LinkRequest['wanted']>;

export interface LinkReport {
  on: boolean;
  /** The command line gave the address and the code, so the settings count for nothing. */
  fixed: boolean;
  /** This machine's name, and its addresses on the network. */
  name: string;
  addresses: string[];
  /** The room that it is in: an address, or `here`. */
  host: string | null;
  /** One line for each host that would not have it, and for anything else that is wrong. */
  troubles: string[];
}
