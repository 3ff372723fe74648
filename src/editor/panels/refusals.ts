import { html } from 'lit-html';
import type { Refusal } from '../../track/check.ts';
import { counted } from '../../ui/text.ts';
import type { Editor } from '../editor.ts';
import { caption, entryName } from '../looks.ts';
import { lineOf } from '../model/blueprint.ts';
import { showInText } from './source.ts';

/** Such as "Point 3, width". */
function subjectOf({ path }: Refusal): string {
  const end = path.findLastIndex((key) => typeof key === 'number') + 1;
  const words = [...(end ? [entryName(path.slice(0, end))] : []), ...path.slice(end)];
  return caption(words.join(', ') || 'The text');
}

/** Numbered as their marks on the map are. `show` leads to one. */
export function refusalsView(editor: Editor, show: (index: number) => void) {
  const { refusals } = editor.blueprint;
  const item = (refusal: Refusal, index: number) => {
    const [line, column] = lineOf(refusal);
    return html`<li>
      <button type="button" class="cause" @click=${() => show(index)}>
        <b>${index + 1}</b><span><strong>${subjectOf(refusal)}:</strong> ${refusal.cause}</span>
      </button>
      <button type="button" class="line" @click=${() => showInText(editor, line, column)}>line ${line}</button>
    </li>`;
  };
  return html`<section class="refusals ${refusals.length ? '' : 'none'}" aria-label="Refusals">
    <h2>${refusals.length ? counted(refusals.length, 'refusal') : 'Ready to race'}</h2>
    <ol>${refusals.map(item)}</ol>
  </section>`;
}
