import { InputError } from '../base/errors.ts';
import type { Backend } from '../karts/world.ts';
import type { ParticipantOptions } from '../race/participants.ts';
import { createRace } from '../race/race.ts';
import type { RaceOptions } from '../race/setup.ts';
import type { Track } from '../track/track.ts';
import type { Membership } from './membership.ts';
import type { RaceOffer } from './messages.ts';
import { plannedRace } from './race/lineup.ts';
import { LinkedRace } from './race/linked-race.ts';

export interface UnattendedSetup {
  readonly backend: Backend;
  readonly tracks: readonly Track[];
  readonly offer: RaceOffer;
  /** Default: rivals drive its seats. */
  readonly local?: ParticipantOptions;
  readonly options?: Pick<RaceOptions, 'lag' | 'give'>;
  /** Resolves once the condition holds. */
  until(condition: () => unknown): Promise<void>;
}

/** The party was lost before its race began. */
export class PartyLost extends Error {}

/** Takes a machine with nobody at it from the invitation to the start. Each of its seats votes for its offer. */
export async function enterUnattended(membership: Membership, setup: UnattendedSetup): Promise<LinkedRace> {
  const { backend, tracks, offer, local = { scripted: true }, options } = setup;
  const wait = async <Value>(answer: () => Value) => {
    await setup.until(() => membership.lost || answer());
    const value = answer();
    if (!value || membership.lost) throw new PartyLost();
    return value;
  };
  membership.send({ type: 'ready' });
  await wait(() => membership.party?.settled);
  const choose = (poll: string, choice: string) => {
    membership.vote(poll, Array(offer.models.length).fill(choice), true);
    return wait(() => membership.polls.get(poll)?.chosen);
  };
  const voted = await choose('mode', offer.mode);
  const mode = voted === 'pileup' || voted === 'knockout' ? voted : 'race';
  const fitting = tracks.filter(({ kind }) => (kind === 'arena') === (mode === 'pileup')).map(({ name }) => name);
  const liked = voted !== 'cup' && fitting.includes(offer.track) ? offer.track : fitting[0];
  if (!liked) throw new InputError(`track: the room chose the mode ${mode}, for which this machine has none`);
  const track = await choose('track', liked);
  membership.offer({ ...offer, mode, track });
  const plan = await wait(() => membership.plan);
  const race = await createRace(backend, { ...plannedRace(plan, membership.machine, tracks, local), ...options });
  const linked = new LinkedRace(race, membership, plan);
  await setup.until(() => membership.lost || membership.started);
  return linked;
}
