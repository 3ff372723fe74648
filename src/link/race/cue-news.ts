// What happened to a kart is settled on its own machine. The others are told, so that the thrower hears of a hit.
import type { Cue } from '../../race/cues.ts';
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
    return { type: 'hurt', kart: cue.kart, how: cue.type, kind, by: cue.by ?? -1 };
  });
}

export function cuesOf({ racers }: Race, news: CueNews): Cue[] {
  const { kart, by } = news;
  const point = racers[kart].state.position;
  if (by >= racers.length) return [];
  return [
    news.type === 'rammed'
      ? { type: 'ram', kart, by, point }
      : { type: news.how, kart, by, point, kind: LINKED_KINDS[news.kind] },
  ];
}
