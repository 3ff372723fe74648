// A form's control for each type of value in the schema.
import { html, nothing } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import type { FormField } from '../model/fields.ts';

export interface FieldBinding {
  readonly field: FormField;
  /** As it is written, which may be anything. */
  readonly value: unknown;
  /** `undefined` takes the key out. A slider is `sliding` until it is let go. */
  set(value: unknown, sliding?: boolean): void;
  letGo(): void;
}

/** Where a value is too far-flung or too fine for a slider, and the map is the way to feel for it. */
const TYPED_ONLY = ['x', 'z', 'at', 'from', 'to'];

const inputOf = (event: Event) => event.target as HTMLInputElement;

/** A field hands over what was typed in it as it loses the focus. */
export const leaveField = () => document.querySelector<HTMLElement>('input:focus')?.blur();

function numberControl({ field, value, set, letGo }: FieldBinding) {
  const { key, least, most, fallback, optional } = field;
  const shown = value ?? fallback;
  const type = (event: Event) => {
    const input = inputOf(event);
    if (input.value !== '' || optional) set(input.value === '' ? undefined : input.valueAsNumber);
    if (input.value === '') input.value = String((optional ? fallback : value) ?? '');
  };
  const slider = html`<input type="range" tabindex="-1" aria-hidden="true" min=${least} max=${most}
    step=${most - least > 5 ? 0.5 : 0.1} .value=${live(String(shown ?? least))}
    @input=${(event: Event) => set(inputOf(event).valueAsNumber, true)} @change=${letGo} />`;
  return html`<input type="number" step="any" .value=${String(shown ?? '')} placeholder="not set" @change=${type} />
    ${TYPED_ONLY.includes(key) || !Number.isFinite(most - least) ? nothing : slider}`;
}

function choiceControl({ field, value, set }: FieldBinding) {
  const shown = String(value ?? field.fallback ?? '');
  const unset = field.optional && field.fallback === undefined ? [''] : [];
  const options = [...new Set([...unset, ...field.options, shown])];
  return html`<select @change=${(event: Event) => set(inputOf(event).value || undefined)}>
    ${options.map((option) => html`<option value=${option} .selected=${live(option === shown)}>${option || 'default'}</option>`)}
  </select>`;
}

const flagControl = ({ field, value, set }: FieldBinding) =>
  html`<input type="checkbox" .checked=${live((value ?? field.fallback) === true)}
    @change=${(event: Event) => set(inputOf(event).checked)} />`;

const textControl = ({ field, value, set }: FieldBinding) =>
  html`<input type="text" spellcheck="false" .value=${String(value ?? '')}
    maxlength=${Number.isFinite(field.most) ? field.most : nothing}
    @change=${(event: Event) => set(inputOf(event).value || (field.optional ? undefined : ''))} />`;

/** By the schema's type. A key of any other is edited in the text. */
export const CONTROLS: Record<string, ((binding: FieldBinding) => unknown) | undefined> = {
  number: numberControl,
  picklist: choiceControl,
  boolean: flagControl,
  string: textControl,
};
