// How each list is shown. One that is not named here still works, in plain colours.
import { svg } from 'lit-html';
import type { Path } from '../base/user-file/place.ts';
import { childOf } from '../base/user-file/shape.ts';
import { listOf } from './model/grips.ts';

interface ListLook {
  /** One of its entries. */
  noun: string;
  color: string;
  /** Strokes in a square of 16. */
  icon: string;
}

const LOOKS: Record<string, ListLook> = {
  road: { noun: 'point', color: '#fff7e6', icon: 'M1 12Q4 8 6 8M10 8Q12 8 15 4M6 8a2 2 0 1 0 4 0a2 2 0 1 0-4 0' },
  forks: { noun: 'fork', color: '#b6f06a', icon: 'M8 14v-5l-5-6M8 9l5-6' },
  edges: { noun: 'open edge', color: '#9fb4ff', icon: 'M2 7h7v7M12 4l2 5' },
  tunnels: { noun: 'tunnel', color: '#d7a6ff', icon: 'M3 13v-5a5 5 0 0 1 10 0v5M1 13h14' },
  boxes: { noun: 'item boxes', color: '#ff8fc4', icon: 'M8 2l6 6-6 6-6-6zM8 8v.1' },
  pads: { noun: 'boost pad', color: '#ffc928', icon: 'M3 8l5-5 5 5M3 13l5-5 5 5' },
  jumps: { noun: 'jump', color: '#2fc4ff', icon: 'M2 13Q9 12 12 4l2 9z' },
  shortcuts: { noun: 'shortcut', color: '#e8c98a', icon: 'M2 13Q3 3 13 2M5 13l8-8' },
  drifts: { noun: 'drift', color: '#b9aef0', icon: 'M3 12h.1M8 12h.1M13 12h.1M5.5 8h.1M10.5 8h.1M8 4h.1' },
  chutes: { noun: 'chute', color: '#7fe3e0', icon: 'M2 3h12l-4 6h-4zM8 13h.1' },
  props: { noun: 'prop', color: '#ffa45c', icon: 'M2 14h12M4 14l4-12 4 12M6 9h4' },
  structures: { noun: 'structure', color: '#f08a76', icon: 'M2 3h12v10h-12zM2 8h12M6 3v5M10 8v5' },
  mechanisms: { noun: 'mechanism', color: '#35e0a1', icon: 'M3 2h8M6 2l3 7M7 11a3 3 0 1 0 6 0a3 3 0 1 0-6 0' },
  heavies: { noun: 'heavy', color: '#c9c4bb', icon: 'M2 11l2-6 5-2 5 4v4l-3 2h-7z' },
  bumpers: { noun: 'bumper', color: '#ff8fc4', icon: 'M2 8a6 6 0 1 0 12 0a6 6 0 1 0-12 0M8 8h.1' },
};

/** A variety that is not named here has its list's. */
const VARIETY_ICONS = new Map([
  ['gap', 'M1 12l4-2v4M11 14v-3h4M5 6q4-5 8 1'],
  ['crate', 'M3 3h10v10h-10zM3 13l10-10'],
  ['barrel', 'M5 2h6q3 6 0 12h-6q-3-6 0-12zM4 8h8'],
  ['tower', 'M5 14v-12h6v12zM5 6h6M5 10h6'],
  ['pyramid', 'M1 13h14l-7-10zM5 9h6'],
  ['house', 'M3 14v-7l5-5 5 5v7zM8 14v-4'],
  ['stack', 'M3 4h10M3 8h10M3 12h10'],
  ['dominoes', 'M2 13l3-10M8 13l1-10M13 13v-10'],
  ['press', 'M8 2v4M3 6h10v3h-10zM2 14h12'],
  ['windmill', 'M3 2l10 9M13 2l-10 9M8 7v8'],
  ['marble', 'M2 8a6 6 0 1 0 12 0a6 6 0 1 0-12 0M5 10q3 0 3-2t3-2'],
  ['turnstile', 'M2 5l12 6M8 2v12'],
  ['log', 'M4 5h8a2 3 0 0 1 0 6h-8a2 3 0 0 1 0-6a2 3 0 0 1 0 6'],
]);

export const lookOfList = (list: string): ListLook =>
  Object.hasOwn(LOOKS, list) ? LOOKS[list] : { noun: list.replace(/s$/, ''), color: '#b9aef0', icon: 'M4 4h8v8h-8z' };

/** A key or a value from a file, as a label. */
export const caption = (word: string): string =>
  word.replaceAll('-', ' ').replace(/^./, (first) => first.toUpperCase());

/** Such as "Point 3", or "Point 0 of fork 1". Numbers count from 0, as the file's do. */
export function entryName(entry: Path): string {
  const owner = entry.length > 2 ? ` of ${entryName(entry.slice(0, -2)).toLowerCase()}` : '';
  return `${caption(lookOfList(listOf(entry)).noun)} ${entry.at(-1)}${owner}`;
}

/** As a `Tool` has it. */
export const varietyOf = (entry: unknown): unknown => (childOf(entry, 'gap') ? 'gap' : childOf(entry, 'kind'));

/** A round badge about the origin. */
export function badge(list: string, variety?: unknown) {
  const { color, icon: plain } = lookOfList(list);
  const icon = VARIETY_ICONS.get(String(variety)) ?? plain;
  return svg`<circle r="11" fill=${color} /><path class="icon" d=${icon} transform="scale(0.9) translate(-8 -8)" />`;
}
