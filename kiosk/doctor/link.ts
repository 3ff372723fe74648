import { hostname } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { version } from '../../package.json';
import { messageOf } from '../../src/base/errors.ts';
import { helloFrom } from '../../src/link/identity.ts';
import { machineLetter } from '../../src/link/limits.ts';
import type { LinkLine } from '../../src/link/line.ts';
import { Link } from '../../src/link/link.ts';
import { ADDRESS_RULE, LINK_PORT, type LinkWish, type RoomAddress, roomAddress } from '../../src/link/settings.ts';
import type { Track } from '../../src/track/track.ts';
import { dial } from '../link/colyseus/client.ts';
import { Discovery, lanAddresses } from '../link/discovery.ts';
import { knock } from '../link/knock.ts';
import { Secret } from '../link/secret.ts';
import { about, type Finding } from './finding.ts';

const { ok, warning } = about('link');

/** Milliseconds of round trip beyond which remote karts are seen to jump. */
const SLOW_MS = 150;
const OPEN_PORTS = `Let TCP port ${LINK_PORT} and UDP port 5353 through any firewall.`;
const FIND_OTHERS =
  `Start the game on another cabinet of this network, with linking on. ${OPEN_PORTS} ` +
  "If the network drops multicast, enter the host's address.";

function fixFor(cause: string): string {
  if (/code/.test(cause)) return 'Enter the same code on every cabinet, under Link in the operator menu.';
  if (/version/.test(cause)) return 'Install the same version on every machine.';
  if (/full/.test(cause))
    return 'This check needs a place too. For more than eight machines, use a second code or room.';
  return `Check the address and the cable, and that the game or "pileup link" runs there. ${OPEN_PORTS}`;
}

const refusal = (origin: string, cause: string) => warning(`${new URL(origin).host}: ${cause}`, fixFor(cause));

/** Takes a seat for a moment, to see the room as this machine would. */
async function roomFindings(address: RoomAddress, secret: Secret, tracks: readonly Track[]): Promise<Finding[]> {
  const link = new Link(() => performance.now());
  const lines: LinkLine[] = [];
  try {
    await dial(address, secret, (line) => {
      lines.push(line);
      return link.attach(line, helloFrom(`doctor on ${hostname()}`, version, tracks));
    });
    while (link.machine === null && link.cause === null) await sleep(20);
    if (link.cause) throw new Error(link.cause);
  } catch (error) {
    return [refusal(address.origin, messageOf(error))];
  }
  const peers = link.peers.filter(({ machine }) => machine !== link.machine);
  for (const line of lines) line.close('done');
  return [
    ok(`the room at ${new URL(address.origin).host} takes the code, and has ${peers.length} of 8 machines`),
    ...peers.map(({ machine, name, delay, mismatch }) => {
      const who = `${machineLetter(machine)} (${name})`;
      if (mismatch) return warning(`${who} ${mismatch}`, 'Give both the same version and the same tracks folder.');
      return delay > SLOW_MS
        ? warning(`${who} is ${delay} ms from the room`, 'Use a cable, or a nearer server.')
        : ok(`${who}, ${delay} ms`);
    }),
  ];
}

async function lanFindings(secret: Secret, tracks: readonly Track[]): Promise<Finding[]> {
  const own = lanAddresses();
  if (own.length === 0) {
    return [warning('this machine has no IPv4 address', 'Plug it into a router, or give it a fixed address.')];
  }
  const discovery = new Discovery(null);
  const hosts = await discovery.scan().finally(() => discovery.close());
  const causes = await Promise.all(hosts.map(({ origin }) => knock(origin, null, secret).then(() => null, messageOf)));
  const best = hosts.find((_, index) => causes[index] === null);
  const alone = hosts.every(({ origin }) => own.includes(new URL(origin).hostname));
  return [
    ...(discovery.trouble
      ? [warning(discovery.trouble, "Enter the host's address under Link in the operator menu.")]
      : []),
    ...(alone ? [warning(`no other cabinet answers on the network of ${own.join(' or ')}`, FIND_OTHERS)] : []),
    ...hosts.flatMap(({ origin }, index) => (causes[index] === null ? [] : refusal(origin, causes[index]))),
    ...(best ? await roomFindings({ origin: best.origin, room: '' }, secret, tracks) : []),
  ];
}

/** Why a link does not form. None of it stops the game, which then plays alone. */
export async function linkFindings({ code, address }: LinkWish, tracks: readonly Track[]): Promise<Finding[]> {
  if (code === '') return [warning('linking is on, but has no code', fixFor('code'))];
  if (address === '') return lanFindings(new Secret(code), tracks);
  const typed = roomAddress(address);
  return typed ? roomFindings(typed, new Secret(code), tracks) : [warning(ADDRESS_RULE, 'Correct the address.')];
}
