// Stage: news. Lists what each body has to report, in slot order, as far as the report has room.

import { bitsOfFloat } from '../../base/float-bits.ts';
import { CONTACT, FLAG, NEWS, NONE } from '../flags.ts';
import type { News } from '../records.ts';
import { has, type State } from './state.ts';
import { claimant } from './strikes.ts';

/** Events that must not be lost come first, and wait for a later report if they do not fit. */
const LASTING = [NEWS.NEWS_SHED, NEWS.NEWS_STUCK, NEWS.NEWS_HIT, NEWS.NEWS_CLASH, NEWS.NEWS_LOST];

export function gatherNews(state: State): { news: News[]; lostEvents: number; phantomsComplete: boolean } {
  const { bodies, ledgers, piles } = state;
  const [lasting, inside, impacts]: News[][] = [[], [], []];
  const generation = (slot: number) => bodies[slot].identity & 0xffff;
  bodies.forEach((body, slot) => {
    const ledger = ledgers[slot];
    if (ledger.news === 0 && ledger.contacts.length === 0) return;
    const item = (kind: number, other: number, detail: number) => ({
      kind,
      slot,
      generation: generation(slot),
      point: body.position,
      other,
      detail,
    });
    for (const kind of LASTING.filter((bit) => ledger.news & bit)) {
      const root = kind === NEWS.NEWS_STUCK ? piles[body.pile].root : NONE;
      lasting.push(root === NONE ? item(kind, claimant(ledger.claim), 0) : item(kind, root, generation(root)));
    }
    for (const { kind, a, b } of has(body, FLAG.FLAG_PHANTOM) ? [] : ledger.contacts) {
      const phantom = a === slot ? b : a;
      if (kind === CONTACT.CONTACT_PHANTOM) inside.push(item(NEWS.NEWS_INSIDE, phantom, generation(phantom)));
    }
    if (ledger.news & NEWS.NEWS_IMPACT)
      impacts.push(item(NEWS.NEWS_IMPACT, ledger.impactMaterial, bitsOfFloat(ledger.impactSpeed)));
    ledger.news &= ~NEWS.NEWS_IMPACT;
  });
  const { maxEvents } = state.settings;
  const phantomsComplete = lasting.length + inside.length <= maxEvents;
  const all = [...lasting, ...inside, ...impacts];
  const news = all.slice(0, maxEvents);
  for (const { slot, kind } of news) ledgers[slot].news &= ~kind;
  return { news, lostEvents: all.length - news.length, phantomsComplete };
}
