/** A running FNV-1a hash of numbers' 32-bit float patterns, for telling whether two runs gave the same bits. */
export class StateHash {
  #hash = 0x811c9dc5;
  readonly #float = new Float32Array(1);
  readonly #bytes = new Uint8Array(this.#float.buffer);

  add(values: Iterable<number>): this {
    for (const value of values) {
      this.#float[0] = value;
      for (const byte of this.#bytes) this.#hash = Math.imul(this.#hash ^ byte, 0x01000193);
    }
    return this;
  }

  toString(): string {
    return (this.#hash >>> 0).toString(16).padStart(8, '0');
  }
}
