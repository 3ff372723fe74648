// What the track schema says of each key, so that the editor follows the format without being told.
import * as v from 'valibot';
import type { Path } from '../../base/user-file/place.ts';
import { alternatives, type SchemaShape, shapesAt, valueAt } from '../../base/user-file/shape.ts';
import { TRACK_FILE } from '../../track/format.ts';

export interface FormField {
  readonly key: string;
  /** In valibot's words: `number`, `string`, `picklist`, `boolean`, `array` and so on. */
  readonly type: string;
  readonly optional: boolean;
  /** What it is when the file leaves it out. */
  readonly fallback: unknown;
  readonly options: readonly string[];
  /** Of a number, or of the length of a list or a text. */
  readonly least: number;
  readonly most: number;
  /** An object's own fields, or those of each entry of a list. */
  readonly fields: readonly FormField[];
}

interface Piped extends SchemaShape {
  readonly pipe?: readonly { type: string; requirement?: unknown }[];
}

function describe(key: string, declared: SchemaShape, value?: unknown): FormField {
  const shape: Piped = alternatives(declared, value)[0];
  const bound = (end: string) => shape.pipe?.find(({ type }) => type.startsWith(`${end}_`))?.requirement;
  const { entries = {} } = shape.item ? alternatives(shape.item)[0] : shape;
  return {
    key,
    type: shape.type,
    optional: declared.type === 'optional',
    fallback: v.getDefault(declared as v.GenericSchema),
    options: (shape.options ?? []).map(String),
    least: Number(bound('min') ?? Number.NEGATIVE_INFINITY),
    most: Number(bound('max') ?? Number.POSITIVE_INFINITY),
    fields: Object.entries(entries).map(([name, inner]) => describe(name, inner)),
  };
}

/** What the schema expects at `path`, unless it knows no such key. */
export function fieldAt(document: unknown, path: Path): FormField | undefined {
  const [shape] = shapesAt([TRACK_FILE], document, path);
  return shape && describe(String(path.at(-1) ?? ''), shape, valueAt(document, path));
}

export const fieldNamed = (parent: FormField | undefined, key: string): FormField | undefined =>
  parent?.fields.find((field) => field.key === key);

/** The lists that an object may hold. */
export const listsOf = (parent?: FormField): FormField[] => parent?.fields.filter(({ type }) => type === 'array') ?? [];
