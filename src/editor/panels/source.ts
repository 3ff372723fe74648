import { html } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import type { Editor } from '../editor.ts';

const LINE_BREAK = /\r\n|\r|\n/g;

/** The file's own text, for comments and for what no form can mend. A text area knows only one kind of line break. */
export function sourceView(editor: Editor) {
  const { text } = editor.blueprint;
  const type = ({ target }: Event) => {
    const typed = (target as HTMLTextAreaElement).value.replaceAll('\n', text.match(LINE_BREAK)?.[0] ?? '\n');
    editor.edit(() => typed, 'typing');
  };
  return html`<textarea class="source" aria-label="The file's text" spellcheck="false" wrap="off"
    .value=${live(text.replace(LINE_BREAK, '\n'))} @input=${type} @blur=${() => editor.endGesture()}></textarea>`;
}

/** Opens the text with the caret at a line and a column, which count from 1. */
export function showInText(editor: Editor, line: number, column: number): void {
  editor.set({ showsText: true });
  requestAnimationFrame(() => {
    const area = document.querySelector<HTMLTextAreaElement>('.source');
    if (!area) return;
    const lines = area.value.split('\n');
    const caret = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, column - 1);
    area.focus();
    area.setSelectionRange(caret, caret + 1);
    area.scrollTop = ((line - 1) / lines.length) * area.scrollHeight - area.clientHeight / 2;
  });
}
