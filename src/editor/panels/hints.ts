import { html } from 'lit-html';
import type { Editor } from '../editor.ts';
import { isPoint } from '../model/grips.ts';

const ADDING = [
  ['Click', 'adds it'],
  ['Drag', 'draws a stretch out'],
  ['Shift', 'adds several'],
  ['Esc', 'puts the tool down'],
];
const NEXT = ['N B', 'next, back'];
const FREE = [['Arrows', 'move'], ['Del', 'delete'], NEXT];
const POINT = [
  ['Shift drag', 'pulls its neighbours'],
  ['Arrows', 'move'],
  ['PgUp PgDn', 'height'],
  ['P', 'new point'],
  ['Del', 'delete'],
  NEXT,
];
const PLACED = [['↑ ↓', 'along the road'], ['← →', 'lane'], ['Del', 'delete'], NEXT];
const IDLE = [['Drag', 'moves a thing, or the map'], ['Wheel', 'zooms'], ['Double-click', 'adds a point'], NEXT];

function hintsFor({ tool, grip }: Editor): string[][] {
  if (tool) return ADDING;
  if (!grip) return IDLE;
  return grip.place ? PLACED : isPoint(grip) ? POINT : FREE;
}

/** What the mouse and the keys do just now. */
export const hintsView = (editor: Editor) =>
  html`<footer>${hintsFor(editor).map(([keys, effect]) => html`<span><kbd>${keys}</kbd> ${effect}</span>`)}</footer>`;
