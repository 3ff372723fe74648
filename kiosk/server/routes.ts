import { basename } from 'node:path';
import * as v from 'valibot';
import { KIOSK_ACTIONS, type KioskAction } from '../../src/storage/kiosk.ts';
import { type Greeting, MAX_NOTE_LENGTH } from '../../src/storage/protocol.ts';
import type { DiskBackend } from '../disk/disk-backend.ts';
import type { UsbSticks } from '../disk/usb-stick.ts';
import { RequestRefusal } from './guards.ts';
import { type Content, content } from './site.ts';

export interface AdapterReport {
  readonly kind: 'hardware' | 'software' | 'none';
  readonly name: string;
  /** The screen's `WIDTH,HEIGHT`, if the window should fill it and does not. */
  readonly unfilled?: string;
}

/** What stands behind the server: the launcher, or nothing when the user brings the browser. */
export interface Supervisor {
  readonly actions: readonly KioskAction[];
  /** A page is loading. Returns the crashes that no page has been told of yet. */
  greet(): number;
  heartbeat(): void;
  /** The page is alive, but the browser gives it no frames. */
  waiting(): void;
  /** The page says why its game stopped. It tries to recover by itself. */
  fault(cause: string): void;
  /** The page is being closed or reloaded. */
  leaving(): void;
  /** Returns whether to go on to the game with this adapter. */
  adapter(report: AdapterReport): boolean;
  act(action: KioskAction): void;
}

export const UNSUPERVISED: Supervisor = {
  actions: [],
  greet: () => 0,
  heartbeat() {},
  waiting() {},
  fault() {},
  leaving() {},
  adapter: () => true,
  act() {},
};

/** `name` is the pattern's group. Answering nothing is "204 No Content". */
type Handler = (name: string, body: Buffer) => Promise<Content | undefined> | Content | undefined;

export type Route = readonly [method: string, pattern: RegExp, handler: Handler];

/** What `fileOf` makes. With no dots or further slashes, it cannot leave the data folder. */
const STORED = String.raw`(?:ghosts/)?[a-z0-9_-]{1,80}\.json`;
const STORED_OR_BACKUP = String.raw`${STORED}(?:\.bak)?`;
const EXPORTED = String.raw`\w[\w.-]{0,100}\.(?:csv|json)`;

const exportedFilesSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.record(v.pipe(v.string(), v.regex(new RegExp(`^${EXPORTED}$`))), v.string()),
);

const text = (body: string) => content('.txt', body);
const noteIn = (body: Buffer) => body.toString('utf8', 0, MAX_NOTE_LENGTH).replace(/\p{Cc}+/gu, ' ');
export const json = (value: unknown) => content('.json', JSON.stringify(value));

function requireObject(body: Buffer): void {
  try {
    if (body[0] === '{'.charCodeAt(0) && JSON.parse(body.toString())) return;
  } catch {}
  throw new RequestRefusal(400, 'the body must be a JSON object');
}

export function storeRoutes(storage: DiskBackend): Route[] {
  const read = async (file: string) => {
    const bytes = await storage.read(file);
    return bytes && content('', bytes);
  };
  const write: Handler = async (file, body) => {
    requireObject(body);
    return void (await storage.write(file, body));
  };
  return [
    ['GET', new RegExp(`^files/(${STORED_OR_BACKUP})$`), read],
    ['PUT', new RegExp(`^files/(${STORED})$`), write],
    ['DELETE', new RegExp(`^files/(${STORED})$`), async (file) => void (await storage.remove(file))],
    ['POST', new RegExp(`^back-up/(${STORED})$`), async (file) => void (await storage.backUp(file))],
    ['POST', new RegExp(`^keep-aside/(${STORED_OR_BACKUP})$`), async (file) => void (await storage.keepAside(file))],
    ['POST', new RegExp(`^exports/(${EXPORTED})$`), async (name, body) => text(await storage.saveExport(name, body))],
  ];
}

/** The data folder's tracks. The file at `guest` comes first, and stands in for one that has its file name. */
export function trackRoutes(storage: DiskBackend, guest?: string): Route[] {
  const guestName = guest && basename(guest);
  const names = () => [...new Set([guestName ?? [], storage.trackNames()].flat())];
  const read: Handler = async (name) => {
    if (!names().includes(name)) return undefined;
    const bytes = await storage.read(guest && name === guestName ? guest : `tracks/${name}`);
    return bytes && content('', bytes);
  };
  return [
    ['GET', /^tracks$/, () => json(names())],
    ['GET', /^tracks\/(.+)$/, read],
  ];
}

/** One export at a time, since each mounts the stick and unmounts it. */
export function usbRoute(sticks: UsbSticks): Route {
  let latest: Promise<unknown> = Promise.resolve();
  const save: Handler = async (_, body) => {
    const files = v.safeParse(exportedFilesSchema, body.toString());
    if (!files.success) throw new RequestRefusal(400, 'the body must be a JSON object of texts, by plain file names');
    const saved = latest.then(() => sticks.save(files.output));
    latest = saved.catch(() => {});
    return text(await saved);
  };
  return ['POST', /^usb$/, save];
}

/** Where the probe page reports. */
export function adapterRoute(supervisor: Pick<Supervisor, 'adapter'>): Route {
  const adapter: Handler = (path, body) => {
    const [kind, unfilled] = path.split('/');
    const name = noteIn(body);
    return text(supervisor.adapter({ kind: kind as AdapterReport['kind'], name, unfilled }) ? 'play' : 'wait');
  };
  return ['POST', /^adapter\/((?:hardware|software|none)(?:\/\d{1,5},\d{1,5})?)$/, adapter];
}

export function kioskRoutes(supervisor: Supervisor, machine: Pick<Greeting, 'place' | 'usb'>): Route[] {
  const greeting = (): Greeting => ({ ...machine, actions: supervisor.actions, crashes: supervisor.greet() });
  const act: Handler = (name) => {
    const action = supervisor.actions.find((allowed) => allowed === name);
    if (!action) throw new RequestRefusal(403, `${name} is not available here`);
    return void supervisor.act(action);
  };
  return [
    ['POST', /^hello$/, () => json(greeting())],
    ['POST', /^heartbeat$/, () => void supervisor.heartbeat()],
    ['POST', /^waiting$/, () => void supervisor.waiting()],
    ['POST', /^fault$/, (_, body) => void supervisor.fault(noteIn(body))],
    ['POST', /^leaving$/, () => void supervisor.leaving()],
    adapterRoute(supervisor),
    ['POST', new RegExp(`^actions/(${KIOSK_ACTIONS.join('|')})$`), act],
  ];
}
