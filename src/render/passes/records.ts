import { makeShaderDataDefinitions, type StructDefinition } from 'webgpu-utils';
import types from '../../shaders/render/types.wgsl?raw';

export type Fields = Readonly<Record<string, number | ArrayLike<number>>>;

let structs: Record<string, StructDefinition> | undefined;

function definition(name: string): StructDefinition {
  structs ??= makeShaderDataDefinitions(types).structs;
  if (!structs[name]) throw new Error(`WGSL has no struct ${name}`);
  return structs[name];
}

export const sizeOf = (name: string): number => definition(name).size;

/** An array of one of the structs in `render/types.wgsl`, to fill and upload. */
export class Records {
  readonly floats: Float32Array<ArrayBuffer>;
  readonly #integers: Int32Array;
  readonly #words: number;
  readonly #fields = new Map<string, { at: number; whole: boolean }>();

  constructor(name: string, count: number) {
    const { size, fields } = definition(name);
    this.#words = size / 4;
    this.floats = new Float32Array(this.#words * count);
    this.#integers = new Int32Array(this.floats.buffer);
    for (const [field, { offset, type }] of Object.entries(fields)) {
      this.#fields.set(field, {
        at: offset / 4,
        whole: 'type' in type && (type.type === 'i32' || type.type === 'u32'),
      });
    }
  }

  /** Never empty, since a buffer cannot be. */
  static of(name: string, list: readonly Fields[]): Records {
    return list.reduce<Records>((records, fields, i) => records.set(i, fields), new Records(name, list.length || 1));
  }

  set(index: number, values: Fields): this {
    for (const name in values) {
      const field = this.#fields.get(name);
      if (!field) throw new Error(`No field ${name} in this WGSL struct`);
      const value = values[name];
      const at = index * this.#words + field.at;
      if (typeof value !== 'number') this.floats.set(value, at);
      else if (field.whole) this.#integers[at] = value;
      else this.floats[at] = value;
    }
    return this;
  }

  /** Sends the first `count` records to `buffer`, from its record `first` on. */
  upload(device: GPUDevice, buffer: GPUBuffer, count = this.floats.length / this.#words, first = 0): void {
    if (count > 0) device.queue.writeBuffer(buffer, first * this.#words * 4, this.floats, 0, count * this.#words);
  }
}
