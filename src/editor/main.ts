import { html, nothing, render } from 'lit-html';
import { messageOf } from '../base/errors.ts';
import { oneOf } from '../base/options.ts';
import { browserBackend } from '../storage/browser-backend.ts';
import { serverCall } from '../storage/server-backend.ts';
import { driveView } from './drive/frame.ts';
import { DRIVE_OVER } from './drive/handover.ts';
import { Editor } from './editor.ts';
import { Keeper } from './file/keeper.ts';
import { addNow, listenToKeys } from './keys.ts';
import { HeightStrip } from './map/height-strip.ts';
import { TrackMap } from './map/map.ts';
import { leaveField } from './panels/controls.ts';
import { hintsView } from './panels/hints.ts';
import { inspectorView } from './panels/inspector.ts';
import { paletteView } from './panels/palette.ts';
import { refusalsView } from './panels/refusals.ts';
import { sourceView } from './panels/source.ts';
import { alertView, fileNameOf, toolbarView } from './panels/toolbar.ts';
import { Preview } from './preview/preview.ts';

/** Between looks at the file, for a change made in a text editor. */
const LOOK_MS = 1000;

async function start(): Promise<void> {
  const asked = new URLSearchParams(location.search).get('quality');
  const quality = asked === null ? 'auto' : oneOf('quality', asked, ['low', 'medium', 'high']);
  const storage = browserBackend();
  const keeper = await Keeper.open(serverCall(location.origin), storage);
  const { copy } = keeper;
  const name = fileNameOf(copy.base.path);

  let due = false;
  const changed = () => {
    if (!due) requestAnimationFrame(draw);
    due = true;
  };
  const editor = new Editor(keeper, changed);
  const map = new TrackMap(editor, changed);
  const heights = new HeightStrip(editor, map.camera);
  const preview = new Preview(editor, quality, changed);

  function draw(): void {
    due = false;
    void keeper.stash();
    document.title = `${copy.saved ? '' : '• '}${name} · Pileup editor`;
    const page = html`<main ?inert=${editor.driving}>
        ${toolbarView(editor)}${alertView(editor, () => storage.saveExport(name, copy.text))}
        ${paletteView(editor, (tool) => addNow(editor, map, tool))}
        <div class="table">${editor.showsText ? sourceView(editor) : nothing}${map.view()}${heights.view()}${hintsView(editor)}</div>
        <aside>${preview.view()}${inspectorView(editor)}${refusalsView(editor, (index) => map.mouse.showRefusal(index))}</aside>
      </main>
      ${editor.driving ? driveView(editor) : nothing}`;
    render(page, document.body);
  }

  listenToKeys(editor, map);
  // What is being typed in the inspector goes in before a drag begins, which works from the text as it is then.
  addEventListener('pointerdown', ({ target }) => target instanceof SVGElement && leaveField(), { capture: true });
  addEventListener('beforeunload', (event) => copy.unsavedEdits && event.preventDefault());
  addEventListener('message', ({ origin, data }) => {
    if (origin !== location.origin || data !== DRIVE_OVER) return;
    editor.set({ driving: false });
    focus();
  });
  for (;;) {
    changed();
    await new Promise((resolve) => setTimeout(resolve, LOOK_MS));
    await keeper.look();
  }
}

start().catch((error) =>
  render(html`<div role="alert"><p>The editor has stopped: ${messageOf(error)}</p></div>`, document.body),
);
