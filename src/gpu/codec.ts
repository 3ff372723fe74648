import { makeShaderDataDefinitions, type StructDefinition } from 'webgpu-utils';

/** The same memory, as floats and as unsigned integers. */
export class Words {
  readonly floats: Float32Array<ArrayBuffer>;
  readonly integers: Uint32Array<ArrayBuffer>;

  constructor(readonly buffer: ArrayBuffer) {
    this.floats = new Float32Array(buffer);
    this.integers = new Uint32Array(buffer);
  }

  static ofBytes = (bytes: number): Words => new Words(new ArrayBuffer(bytes));
}

interface Field {
  name: string;
  at: number;
  length: number;
  whole: boolean;
}

/** Reads and writes the scalars and vectors of a WGSL struct as an object's numbers and arrays. */
export class Codec<T extends object> {
  readonly bytes: number;
  readonly #struct: StructDefinition;
  readonly #fields: Field[];

  constructor(struct: StructDefinition) {
    this.bytes = struct.size;
    this.#struct = struct;
    this.#fields = Object.entries(struct.fields).flatMap(([name, { offset, type }]) => {
      if (!('type' in type)) return [];
      // The type's name gives the length: its size counts any padding that `@size` adds.
      const kind = String(type.type);
      return { name, at: offset / 4, length: Number(/^vec(\d)/.exec(kind)?.[1] ?? 1), whole: kind.includes('u') };
    });
  }

  /** In bytes, for any field: arrays and structs too. */
  offsetOf(field: string): number {
    return this.#struct.fields[field].offset;
  }

  write(words: Words, byte: number, record: T): void {
    for (const { name, at, length, whole } of this.#fields) {
      const value = (record as Record<string, number | number[]>)[name];
      const target = whole ? words.integers : words.floats;
      if (length === 1) target[byte / 4 + at] = Number(value);
      else for (let i = 0; i < length; i++) target[byte / 4 + at + i] = (value as number[])[i];
    }
  }

  read(words: Words, byte: number): T {
    const record: Record<string, number | number[]> = {};
    for (const { name, at, length, whole } of this.#fields) {
      const [source, i] = [whole ? words.integers : words.floats, byte / 4 + at];
      if (length === 1) record[name] = source[i];
      else if (length === 2) record[name] = [source[i], source[i + 1]];
      else if (length === 3) record[name] = [source[i], source[i + 1], source[i + 2]];
      else record[name] = [source[i], source[i + 1], source[i + 2], source[i + 3]];
    }
    return record as T;
  }

  /** An array of them, after `lead` bytes that are left zero. */
  pack(records: readonly T[], lead = 0): Words {
    const words = Words.ofBytes(lead + records.length * this.bytes);
    for (const [i, record] of records.entries()) this.write(words, lead + i * this.bytes, record);
    return words;
  }

  unpack(words: Words, byte: number, count: number): T[] {
    return Array.from({ length: count }, (_, i) => this.read(words, byte + i * this.bytes));
  }
}

/** Takes the layouts from WGSL, so that no offset is typed twice. */
export function codecsOf(code: string) {
  const { structs } = makeShaderDataDefinitions(code);
  return <T extends object>(name: string): Codec<T> => new Codec(structs[name]);
}
