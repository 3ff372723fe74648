// `pileup race --link`: a cabinet with no window.
import { hostname } from 'node:os';
import { setImmediate as breathe, setTimeout as sleep } from 'node:timers/promises';
import { dial } from '../../kiosk/link/colyseus/client.ts';
import { Secret } from '../../kiosk/link/secret.ts';
import { version } from '../../package.json';
import { messageOf } from '../base/errors.ts';
import type { Backend } from '../karts/world.ts';
import { helloFrom } from '../link/identity.ts';
import { machineLetter } from '../link/limits.ts';
import type { LinkLine } from '../link/line.ts';
import { Link } from '../link/link.ts';
import type { LinkedRace } from '../link/race/linked-race.ts';
import type { LinkWish, RoomAddress } from '../link/settings.ts';
import { enterUnattended, PartyLost } from '../link/unattended.ts';
import { DT } from '../physics/settings.ts';
import { createRace } from '../race/race.ts';
import { ROSTER } from '../race/roster.ts';
import type { RaceSetup } from '../race/setup.ts';
import type { Track } from '../track/track.ts';

const POLL_MS = 5;
/** Ticks that may be owed. Beyond this the race slows down, and the other machines with it. */
const MAX_DEBT = 15;

export interface LinkedRun {
  readonly wish: LinkWish & RoomAddress;
  readonly machines: number;
  readonly seats: number;
  readonly tracks: readonly Track[];
  /** The race that this machine would run alone. */
  readonly setup: RaceSetup;
}

/** A machine that differs from all who came before it is the odd one out. Any other is told, and waits on. */
function mismatchWatch(link: Link, wanted: number): () => void {
  const told = new Set<string>();
  return () => {
    const { peers, machine } = link;
    const earlier = peers.slice(
      0,
      peers.findIndex((peer) => peer.machine === machine),
    );
    for (const { machine: other, name, mismatch } of peers.filter((peer) => peer.mismatch)) {
      const cause = `--link: machine ${machineLetter(other)} (${name}) ${mismatch}`;
      if (wanted > 1 && earlier.length > 0 && earlier.every((peer) => peer.mismatch)) throw new Error(cause);
      if (!told.has(cause)) console.error(`pileup: ${cause}`);
      told.add(cause);
    }
  };
}

/** Joins the room, and resolves at the start. `run` then races in real time, and leaves. */
export async function joinRace(backend: Backend, { wish, machines, seats, tracks, setup }: LinkedRun) {
  // Shaders compile now, while nobody waits.
  const rehearsal = await createRace(backend, { track: setup.track, karts: 1, items: 0 });
  rehearsal.step();
  await rehearsal.world.finished();
  rehearsal.destroy();

  const link = new Link(() => performance.now());
  const hello = helloFrom(hostname(), version, tracks);
  const lines: LinkLine[] = [];
  const failure = (cause: string) => new Error(`--link: ${new URL(wish.origin).host}: ${cause}`);
  const attach = (line: LinkLine) => {
    lines.push(line);
    return link.attach(line, hello);
  };
  await dial(wish, new Secret(wish.code), attach).catch((error) => Promise.reject(failure(messageOf(error))));
  const watch = mismatchWatch(link, machines);
  const until = async (condition: () => unknown) => {
    for (watch(); !condition(); watch()) await sleep(POLL_MS).then(() => link.tick());
  };
  try {
    await until(() => link.machine !== null || link.cause);
    const membership = link.enter(machines);
    if (!membership) throw new PartyLost();
    console.error(`Joined as machine ${machineLetter(membership.machine)}. The race starts when ${machines} are in.`);
    const { mode, track, karts, items, laps, seconds, difficulty, seed } = setup;
    const models = Array.from({ length: seats }, (_, seat) => (membership.machine + seat) % ROSTER.length);
    const terms = { track: track.name, karts, items, laps, seconds, difficulty, seed, intro: 0, models };
    const offer = { ...terms, mode: mode === 'trial' ? 'race' : mode } as const;
    const linked = await enterUnattended(membership, { backend, tracks, offer, until });
    const run = (afterStep: () => Promise<void>) =>
      runInRealTime(link, linked, afterStep).finally(() => lines[0].close('done'));
    return { race: linked.race, run };
  } catch (error) {
    lines[0].close('failed');
    throw error instanceof PartyLost ? failure(link.cause ?? 'the others went on without this machine') : error;
  }
}

async function runInRealTime(link: Link, linked: LinkedRace, afterStep: () => Promise<void>) {
  const { race, membership } = linked;
  const [began, bytes] = [link.now(), link.receivedBytes];
  for (let debt = 0, then = began; !race.results; ) {
    await (debt >= 1 ? breathe() : sleep(Math.min((1 - debt) * DT * 1000, POLL_MS)));
    const now = link.now();
    debt = Math.min(debt + ((now - then) / 1000 / DT) * linked.rate, MAX_DEBT * linked.rate + 1);
    then = now;
    link.tick();
    if (debt < 1) continue;
    await race.whenReady();
    linked.step();
    debt--;
    await afterStep();
  }
  if (!linked.official) console.error(`pileup: ${link.cause ?? 'the others went on'}, so this machine finished alone`);
  // A race that ran slowly would otherwise seem to need less.
  const seconds = Math.min((link.now() - began) / 1000, race.tick * DT);
  return {
    machines: new Set(membership.plan?.owners).size,
    machine: membership.machine,
    official: linked.official,
    kbitPerSecond: Math.round(((link.receivedBytes - bytes) * 8) / 1000 / seconds),
  };
}
