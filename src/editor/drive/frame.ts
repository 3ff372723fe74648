import { html } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import type { Editor } from '../editor.ts';
import { setValue } from '../file/json-edits.ts';
import { TEST_DRIVE } from './handover.ts';

/** A few rivals show how the track races, and leave a clear view of it. */
const KARTS = '8';

/** The game's URL options pass through from the editor's own address. */
function handOver({ text }: Editor['blueprint']): string {
  sessionStorage.setItem(TEST_DRIVE, setValue(text, ['name'], TEST_DRIVE));
  const given = Object.fromEntries(new URLSearchParams(location.search));
  return `drive/index.html?${new URLSearchParams({ karts: KARTS, ...given, track: TEST_DRIVE })}`;
}

export const driveView = (editor: Editor) => html`<div class="drive">
  <iframe
    title="Test drive"
    allow="autoplay; gamepad"
    src=${guard([], () => handOver(editor.blueprint))}
    @load=${(event: Event) => (event.target as HTMLIFrameElement).contentWindow?.focus()}
  ></iframe>
  <button type="button" @click=${() => editor.toggleDrive()}>Back to the editor <kbd>T</kbd></button>
</div>`;
