import { html, nothing } from 'lit-html';
import type { Editor } from '../editor.ts';

export const fileNameOf = (path: string): string => path.replace(/^.*[\\/]/, '');

export function toolbarView(editor: Editor) {
  const { copy } = editor.keeper;
  const { history, base } = copy;
  const state = copy.saved ? 'Saved' : base.text === null && !copy.unsavedEdits ? 'New' : 'Not saved';
  const button = (label: string, key: string, click: () => void, enabled = true, style = '') =>
    html`<button type="button" class=${style} ?disabled=${!enabled} @click=${click} aria-label=${label}>
      ${label} <kbd>${key}</kbd>
    </button>`;
  return html`<header>
    <h1 title=${base.path}>${fileNameOf(base.path)}</h1>
    <span class="state ${copy.saved ? 'saved' : ''}">${state}</span>
    <output>${editor.remark}</output>
    ${button('Undo', 'Ctrl Z', () => editor.travel('undo'), history.canUndo)}
    ${button('Redo', 'Ctrl Y', () => editor.travel('redo'), history.canRedo)}
    ${button('Text', 'E', () => editor.set({ showsText: !editor.showsText }), true, editor.showsText ? 'on' : '')}
    ${button('Test drive', 'T', () => editor.toggleDrive(), true, 'go')}
    ${button('Save', 'Ctrl S', () => editor.save(), true, copy.saved ? '' : 'due')}
  </header>`;
}

/** What stands between the edits and the file, with the ways out. */
export function alertView(editor: Editor, download: () => void) {
  const { copy, problem } = editor.keeper;
  const button = (label: string, click: () => void) => html`<button type="button" @click=${click}>${label}</button>`;
  const alert = (text: string, ...buttons: unknown[]) => html`<div role="alert"><p>${text}</p>${buttons}</div>`;
  if (problem) return alert(`${problem}. Your edits are kept.`, button('Download a copy', download));
  if (!copy.conflict) return nothing;
  const take = () => {
    copy.resolve('file');
    editor.set({ remark: 'Undo brings your edits back' });
  };
  const overwrite = button('Save mine over it', () => {
    copy.resolve('editor');
    void editor.save();
  });
  return copy.conflict.problem
    ? alert(`The file has changed on disk, and cannot be read. ${copy.conflict.problem}.`, overwrite)
    : alert(
        'The file has changed on disk, and you have unsaved edits. Undo leads back to whichever you drop.',
        button('Take the file', take),
        overwrite,
      );
}
