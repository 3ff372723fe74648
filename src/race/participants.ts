import { InputError } from '../base/errors.ts';
import { oneOf, wholeNumber } from '../base/options.ts';
import { ROSTER } from './roster.ts';

export const MAX_SEATS = 4;

/** A player at this machine, a player at another one, or a rival. */
export const DRIVERS = ['local', 'remote', 'computer'] as const;
export type DriverKind = (typeof DRIVERS)[number];

/** Where a player in a linked race sits: the machine, and the seat at it. Both count from 0. */
export interface Post {
  readonly machine: number;
  readonly seat: number;
}

/** Who drives a kart. Neither of its numbers follows from the other, or says where on the screen the kart is shown. */
export interface Participant {
  readonly driver: DriverKind;
  /** The kart's index in the world, and in all that is listed by kart. */
  readonly kart: number;
  /** A local player's place at this machine, from 0, which gives the colour and the number. Null for anyone else. */
  readonly seat: number | null;
  readonly name: string;
  /** Only the players of a linked race have one. */
  readonly post?: Post;
}

export interface ParticipantSetup extends Participant {
  /** An index into `ROSTER`. */
  readonly model: number;
  /** Full throttle unless braking. Like `assist`, it does nothing while a rival drives. */
  readonly autoAccelerate: boolean;
  /** Steers away from walls and verges. */
  readonly assist: boolean;
  /** A player in name, whose whole race a rival drives, items and all. */
  readonly scripted?: boolean;
}

/**
 * By default a local player with both aids, in the first model, who takes the lowest kart and seat that nobody asked
 * for. A player is named `P1` to `P4` by seat, and anyone else by model and kart.
 */
export type ParticipantOptions = Partial<ParticipantSetup>;

export const isHuman = ({ driver }: Pick<Participant, 'driver'>): boolean => driver !== 'computer';

export const isLocal = <Who extends Pick<Participant, 'seat'>>(who: Who): who is Who & { seat: number } =>
  who.seat !== null;

/** The players at this machine, in the order of their seats. */
export const localPlayers = <Who extends Pick<Participant, 'seat'>>(all: readonly Who[]): (Who & { seat: number })[] =>
  all.filter(isLocal).sort((a, b) => a.seat - b.seat);

/** The numbers below `count` that nobody asked for, lowest first. */
function unclaimed(name: string, count: number, claims: readonly (number | null | undefined)[]): number[] {
  const free = new Set(Array(count).keys());
  for (const claim of claims) {
    if (claim === null || claim === undefined) continue;
    if (!free.delete(wholeNumber(name, claim, 0, count - 1))) throw new InputError(`${name}: ${claim} is taken twice`);
  }
  return [...free];
}

/** One participant for each of `karts`, by kart: those given, and rivals. Throws an `InputError` on a clash. */
export function resolveParticipants(given: readonly ParticipantOptions[], karts: number): ParticipantSetup[] {
  const locals = given.filter(({ driver = 'local' }) => driver === 'local');
  wholeNumber('players', locals.length, 0, MAX_SEATS);
  const freeSeats = unclaimed(
    'seat',
    MAX_SEATS,
    locals.map(({ seat }) => seat),
  );
  const freeKarts = unclaimed(
    'kart',
    karts,
    given.map(({ kart }) => kart),
  );
  const rivals = Array<ParticipantOptions>(karts - given.length).fill({ driver: 'computer' });
  const all = [...given, ...rivals].map((options): ParticipantSetup => {
    const { autoAccelerate = true, assist = true, post, scripted } = options;
    const driver = oneOf('driver', options.driver ?? 'local', DRIVERS);
    const kart = options.kart ?? freeKarts.splice(0, 1)[0];
    const seat = driver === 'local' ? (options.seat ?? freeSeats.splice(0, 1)[0]) : null;
    const usualModel = driver === 'computer' ? kart % ROSTER.length : 0;
    const model = wholeNumber('model', options.model ?? usualModel, 0, ROSTER.length - 1);
    const name = options.name ?? (seat === null ? `${ROSTER[model].name} ${kart + 1}` : `P${seat + 1}`);
    return {
      driver,
      kart,
      seat,
      name,
      model,
      autoAccelerate,
      assist,
      ...(post && { post }),
      ...(scripted && { scripted }),
    };
  });
  return all.sort((a, b) => a.kart - b.kart);
}
