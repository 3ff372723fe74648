import { InputError } from '../../base/errors.ts';
import type { ParticipantOptions } from '../../race/participants.ts';
import type { RaceOptions } from '../../race/setup.ts';
import type { Track } from '../../track/track.ts';
import { machineLetter } from '../limits.ts';
import type { Said } from '../messages.ts';

/** The plan's players as one machine has them. `local` says how its own drive. */
export function participantsOf(
  { players }: Pick<Said<'plan'>, 'players'>,
  here: number,
  local: ParticipantOptions,
): ParticipantOptions[] {
  return players.map(({ machine, seat, model, out }, kart) => {
    const common = { kart, model, name: `${machineLetter(machine)}${seat + 1}` };
    if (out) return { ...common, driver: 'computer' };
    return { ...common, post: { machine, seat }, ...(machine === here ? { ...local, seat } : { driver: 'remote' }) };
  });
}

/** The race that the room has planned. Throws an `InputError` if this machine lacks its track. */
export function plannedRace(
  plan: Said<'plan'>,
  here: number,
  tracks: readonly Track[],
  local: ParticipantOptions,
): RaceOptions & { laps: number } {
  const { mode, karts, items, laps, seconds, difficulty, seed, intro } = plan;
  const track = tracks.find(({ name, kind }) => name === plan.track && (kind === 'arena') === (mode === 'pileup'));
  if (!track) throw new InputError(`track: the room chose "${plan.track}", which this machine does not have`);
  const participants = participantsOf(plan, here, local);
  return { track, mode, karts, items, laps, seconds, difficulty, seed, intro, participants };
}
