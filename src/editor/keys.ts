// The editor by keyboard.
import { cyclic } from '../track/loop.ts';
import { endsDrive } from './drive/handover.ts';
import type { Editor } from './editor.ts';
import type { TrackMap } from './map/map.ts';
import { markAt, markIndex } from './model/course.ts';
import { isPoint } from './model/grips.ts';
import { assign, nudgeGrip } from './model/moves.ts';
import { addEntry, removeEntry, type Tool } from './model/tools.ts';
import { leaveField } from './panels/controls.ts';

/** With Shift, a nudge goes this many times as far. */
const STRIDE = 5;
/** Stations on from a branch's point to a thing that is added after it. */
const BRANCH_STRIDE = 10;

/** Adds a thing with no pointer: on from the selected point, or else in the middle of the map. */
export function addNow(editor: Editor, map: TrackMap, tool: Tool): void {
  const { grip, blueprint } = editor;
  const { course, branch } = blueprint;
  let position = grip?.position ?? map.camera.centre;
  if (grip?.mark && grip.entry[0] === 'road')
    position = markAt(course, Number(grip.entry[1]) + 0.5)?.position ?? position;
  else if (grip?.mark && isPoint(grip))
    position = cyclic(branch, markIndex(branch, grip.mark.place) + BRANCH_STRIDE).position;
  editor.edit(() => addEntry(blueprint, tool, position));
}

/** Selects the next grip round the lap, or the one before. */
function stepSelection(editor: Editor, map: TrackMap, way: number): void {
  const round = editor.blueprint.grips.toSorted((a, b) => (a.mark?.place ?? 0) - (b.mark?.place ?? 0));
  const next = cyclic(round, editor.grip ? round.indexOf(editor.grip) + way : Math.min(way, 0));
  if (!next) return;
  editor.select(next.entry, next.place);
  map.camera.reveal(next.position);
}

function plainKeys(editor: Editor, map: TrackMap, stride: number): Record<string, () => unknown> {
  const { grip, selection } = editor;
  const nudge = (right: number, up: number) => () =>
    grip && editor.edit((blueprint) => nudgeGrip(blueprint, grip, right * stride, up * stride), 'key');
  const raise = (metres: number) => () =>
    grip &&
    editor.edit((blueprint) => assign(blueprint, [[...grip.entry, 'y'], grip.position[1] + metres * stride]), 'key');
  const remove = () => selection && editor.edit((blueprint) => removeEntry(blueprint, selection));
  return {
    arrowleft: nudge(-1, 0),
    arrowright: nudge(1, 0),
    arrowup: nudge(0, 1),
    arrowdown: nudge(0, -1),
    pageup: raise(1),
    pagedown: raise(-1),
    delete: remove,
    backspace: remove,
    escape: () => (editor.tool ? editor.set({ tool: null }) : editor.select()),
    n: () => stepSelection(editor, map, 1),
    b: () => stepSelection(editor, map, -1),
    p: () => editor.blueprint.course.length > 0 && addNow(editor, map, { list: 'road' }),
    e: () => editor.set({ showsText: !editor.showsText }),
    t: () => editor.toggleDrive(),
    f: () => map.fit(),
    '+': () => map.zoom(1),
    '=': () => map.zoom(1),
    '-': () => map.zoom(-1),
  };
}

function actionFor(editor: Editor, map: TrackMap, event: KeyboardEvent): (() => unknown) | undefined {
  const key = event.key.toLowerCase();
  const target = event.target as HTMLElement;
  const typing = target.matches('textarea, input[type=text], input[type=number]');
  if (editor.driving) return endsDrive(event) ? () => editor.toggleDrive() : undefined;
  if (event.altKey || (key === 't' && event.repeat)) return;
  if (event.ctrlKey || event.metaKey) {
    if (key === 's') leaveField();
    if (key === 's') return () => editor.save();
    // Text that is being typed has the browser's own undo.
    if (typing || !/^[yz]$/.test(key)) return;
    return () => editor.travel(key === 'y' || event.shiftKey ? 'redo' : 'undo');
  }
  if (typing) return key === 'escape' || (key === 'enter' && target.matches('input')) ? () => target.blur() : undefined;
  if (target.matches('select, input') && /^(arrow|page)/.test(key)) return;
  return plainKeys(editor, map, event.shiftKey ? STRIDE : 1)[key];
}

export function listenToKeys(editor: Editor, map: TrackMap): void {
  addEventListener('keydown', (event) => {
    const action = actionFor(editor, map, event);
    if (!action) return;
    event.preventDefault();
    action();
  });
  addEventListener('keyup', ({ key }) => /^(Arrow|Page)/.test(key) && editor.changing && editor.endGesture());
}
