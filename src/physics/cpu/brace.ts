// Bracing. A few Jacobi passes cannot carry the weight of a deep heap down to the track, so it would sink into itself.
// Where a contact is failing, and its lower body rests on other bodies that the track holds up, that body takes only a
// part of the impulse: the rest goes to the track at once. Gentle stacks, and bodies on the track, feel true loads.
import { dot, unit, zero } from '../../base/vector.ts';
import { CONTACT } from '../flags.ts';
import { TUNING } from '../tuning.ts';
import { type Contact, isMovable, type State } from './state.ts';

/** Notes which body rests on which, and decides whether the lower is braced. Once braced, a contact stays so. */
export function brace(state: State, contact: Contact, wasBraced: boolean): void {
  const fall = dot(contact.normal, unit(state.settings.gravity, zero()));
  if (Math.abs(fall) < TUNING.BRACE_SLOPE) return;
  const [lower, upper] = fall < 0 ? [contact.a, contact.b] : [contact.b, contact.a];
  const { stacked, ground } = state.ledgers[lower];
  if (stacked || ground.length > 0 || !isMovable(state, lower)) state.ledgers[upper].rests = true;
  const failing = contact.kind !== CONTACT.CONTACT_LASTING || Math.min(...contact.gaps) < -TUNING.BRACE_DEPTH;
  if (stacked && (failing || wasBraced)) contact.braced = lower;
}

/** The part of a contact's impulse that a body takes in the solve. */
export const takenBy = (contact: Contact, slot: number): number => (contact.braced === slot ? TUNING.BRACE_SHARE : 1);
