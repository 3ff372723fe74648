// Records as bytes. Writing clamps a number to what its field holds, and reading refuses one that is out of range.
import { clamp } from '../base/vector.ts';
import { BadMessage } from './line.ts';

export interface ByteCursor {
  readonly view: DataView;
  at: number;
}

export interface Packer<Value> {
  write(to: ByteCursor, value: Value): void;
  read(from: ByteCursor): Value;
}

export type Packed<Of> = Of extends Packer<infer Value> ? Value : never;

const BYTES = { Uint8: 1, Int8: 1, Uint16: 2, Int16: 2, Uint32: 4, Float32: 4 };

/** A number from `low` to `high`. A whole type holds it in steps of 1 / `steps`. */
export function number(type: keyof typeof BYTES, low: number, high: number, steps = 1): Packer<number> {
  return {
    write(to, value) {
      const held = clamp(value || 0, low, high) * steps;
      to.view[`set${type}`](to.at, type === 'Float32' ? held : Math.round(held));
      to.at += BYTES[type];
    },
    read(from) {
      if (from.at + BYTES[type] > from.view.byteLength) throw new BadMessage('a frame is cut short');
      const value = from.view[`get${type}`](from.at) / steps;
      from.at += BYTES[type];
      if (value >= low && value <= high) return value;
      throw new BadMessage(`a frame holds ${value} where ${low} to ${high} belongs`);
    },
  };
}

const bit = number('Uint8', 0, 1);

export const flag: Packer<boolean> = {
  write: (to, value) => bit.write(to, Number(value)),
  read: (from) => bit.read(from) === 1,
};

export const triple = (part: Packer<number>): Packer<number[]> => ({
  write(to, value) {
    for (let axis = 0; axis < 3; axis++) part.write(to, value[axis]);
  },
  read: (from) => [part.read(from), part.read(from), part.read(from)],
});

export function list<Value>(entry: Packer<Value>, least: number, most: number): Packer<Value[]> {
  const count = number('Uint8', least, most);
  return {
    write(to, values) {
      count.write(to, values.length);
      for (const value of values) entry.write(to, value);
    },
    read: (from) => Array.from({ length: count.read(from) }, () => entry.read(from)),
  };
}

export function record<Value extends object>(fields: { [Key in keyof Value]: Packer<Value[Key]> }): Packer<Value> {
  const keys = Object.keys(fields) as (keyof Value)[];
  return {
    write(to, value) {
      for (const key of keys) fields[key].write(to, value[key]);
    },
    read(from) {
      const value = {} as Value;
      for (const key of keys) value[key] = fields[key].read(from);
      return value;
    },
  };
}
