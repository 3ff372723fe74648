import { html, nothing } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import type { Path } from '../../base/user-file/place.ts';
import { valueAt } from '../../base/user-file/shape.ts';
import type { Editor } from '../editor.ts';
import { removeValue, setValue } from '../file/json-edits.ts';
import { caption, entryName } from '../looks.ts';
import { type FormField, fieldAt } from '../model/fields.ts';
import { samePath } from '../model/grips.ts';
import { startAt } from '../model/points.ts';
import { starterText } from '../model/starters.ts';
import { removeEntry } from '../model/tools.ts';
import { CONTROLS } from './controls.ts';

/** Other keys are their own labels. */
const LABELS: Record<string, string> = { y: 'Height', bank: 'Bank, °' };

function row(editor: Editor, path: Path, field: FormField) {
  const { document, refusals } = editor.blueprint;
  const control = CONTROLS[field.type];
  if (!control) return nothing;
  const set = (value: unknown, sliding = false) =>
    editor.edit(
      ({ text }) => (value === undefined ? removeValue(text, path) : setValue(text, path, value)),
      sliding ? path.join() : undefined,
    );
  const refused = refusals.some((refusal) => samePath(refusal.path, path));
  return html`<label class=${refused ? 'refused' : ''}>
    <span>${LABELS[field.key] ?? caption(field.key)}</span>
    ${control({ field, value: valueAt(document, path), set, letGo: () => editor.endGesture() })}
  </label>`;
}

function actions(editor: Editor, entry: Path) {
  const button = (label: string, change: Parameters<Editor['edit']>[0]) =>
    html`<button type="button" @click=${() => editor.edit(change)}>${label}</button>`;
  if (entry.length === 0) {
    const name = String(editor.blueprint.document?.name ?? '');
    return (['circuit', 'arena'] as const).map((kind) => button(`Start over: ${kind}`, () => starterText(kind, name)));
  }
  const mayStart = entry[0] === 'road' && entry[1] !== 0;
  return [
    mayStart ? button('Start the lap here', (blueprint) => startAt(blueprint, Number(entry[1]))) : nothing,
    button('Delete', (blueprint) => removeEntry(blueprint, entry)),
  ];
}

const withoutDocument = (editor: Editor) => html`<section class="inspector">
  <p>This text is no track yet. Mend it, or start over.</p>
  <div class="actions">
    <button type="button" @click=${() => editor.edit(() => editor.keeper.assignment.starter)}>Start over</button>
  </div>
</section>`;

/** A form for the selection, or else for the track, with a row for each key that the schema gives it. */
export function inspectorView(editor: Editor) {
  const { document } = editor.blueprint;
  const entry = editor.selection ?? [];
  const field = document && fieldAt(document, entry);
  if (!field) return withoutDocument(editor);
  // An entry that is a bare number is a place.
  const rows = field.fields.length
    ? field.fields.map((inner) => row(editor, [...entry, inner.key], inner))
    : row(editor, entry, { ...field, key: 'at' });
  return html`<section class="inspector" aria-label="Inspector">
    <h2>${entry.length ? entryName(entry) : caption(String(document.kind))}</h2>
    ${keyed(entry.join(), rows)}
    <div class="actions">${actions(editor, entry)}</div>
  </section>`;
}
