import { makeShaderDataDefinitions } from 'webgpu-utils';

/** A WGSL struct's size and its fields' offsets, in 32-bit words. */
export interface StructLayout<Field extends string = string> {
  readonly words: number;
  readonly bytes: number;
  readonly at: Readonly<Record<Field, number>>;
}

/** Reads struct layouts from WGSL, so that no offset is typed twice. A field that WGSL lacks is an error. */
export function structLayouts(code: string) {
  const { structs } = makeShaderDataDefinitions(code);
  return <const Field extends string>(name: string, fields: readonly Field[] = []): StructLayout<Field> => {
    const struct = structs[name];
    if (!struct) throw new Error(`WGSL has no struct ${name}`);
    const offsets = fields.map((field) => {
      if (!struct.fields[field]) throw new Error(`WGSL struct ${name} has no field ${field}`);
      return [field, struct.fields[field].offset / 4];
    });
    return { words: struct.size / 4, bytes: struct.size, at: Object.fromEntries(offsets) };
  };
}
