// What happened to a kart is settled on its own machine. The others are told, so that a thrower is paid for a hit.
import { payBounty } from '../../items/penalties.ts';
import type { Race } from '../../race/race.ts';
import { LINKED_KINDS } from '../frame.ts';
import type { EventOf } from '../messages.ts';

type CueNews = EventOf<'hurt' | 'rammed'>;

/** Of the latest step. */
export function newsOf({ cues, racers }: Race): CueNews[] {
  return cues.flatMap((cue): CueNews | [] => {
    if (cue.type === 'ram') return racers[cue.kart].remote ? [] : { type: 'rammed', kart: cue.kart, by: cue.by };
    if ((cue.type !== 'hit' && cue.type !== 'absorb') || racers[cue.kart].remote) return [];
    const kind = LINKED_KINDS.findIndex(({ name }) => name === cue.kind.name);
    return { type: 'hurt', kart: cue.kart, how: cue.type, kind, by: cue.by ?? -1, stun: Math.min(cue.stun ?? 0, 5) };
  });
}

export function takeNews({ racers, cues, items }: Race, news: CueNews): void {
  const { kart, by } = news;
  const point = racers[kart].state.position;
  if (by >= racers.length) return;
  if (news.type === 'rammed') {
    cues.push({ type: 'ram', kart, by, point });
    return;
  }
  const kind = LINKED_KINDS[news.kind];
  cues.push({ type: news.how, kart, by, point, kind });
  if (kind.body && news.stun > 0 && !racers.at(by)?.remote) payBounty(items, by, kart, news.stun);
}
