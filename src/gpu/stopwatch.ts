import type { Words } from './codec.ts';

const MAX_PASSES = 64;
export const STOPWATCH_BYTES = 16 * MAX_PASSES;

/** Times compute passes on the GPU. It needs `timestamp-query`. */
export class Stopwatch {
  readonly #queries: GPUQuerySet;
  readonly #resolved: GPUBuffer;
  #names: string[] = [];

  constructor(device: GPUDevice) {
    const usage = GPUBufferUsage.QUERY_RESOLVE | GPUBufferUsage.COPY_SRC;
    this.#queries = device.createQuerySet({ label: 'stopwatch', type: 'timestamp', count: 2 * MAX_PASSES });
    this.#resolved = device.createBuffer({ label: 'stopwatch', size: STOPWATCH_BYTES, usage });
  }

  /** It can time no further pass. */
  get full(): boolean {
    return this.#names.length === MAX_PASSES;
  }

  beginPass(encoder: GPUCommandEncoder, label: string): GPUComputePassEncoder {
    const index = 2 * (this.#names.push(label) - 1);
    const timestampWrites = {
      querySet: this.#queries,
      beginningOfPassWriteIndex: index,
      endOfPassWriteIndex: index + 1,
    };
    return encoder.beginComputePass({ label, timestampWrites });
  }

  /** Copies the stamps of the passes so far to `byte` of a buffer. Returns what reads them, as milliseconds by name. */
  stop(encoder: GPUCommandEncoder, to: GPUBuffer, byte: number): (words: Words) => Record<string, number> {
    const names = this.#names;
    this.#names = [];
    encoder.resolveQuerySet(this.#queries, 0, 2 * names.length, this.#resolved, 0);
    encoder.copyBufferToBuffer(this.#resolved, 0, to, byte, 16 * names.length);
    return ({ buffer }) => {
      const stamps = new BigInt64Array(buffer, byte, 2 * names.length);
      const timings: Record<string, number> = {};
      for (const [i, name] of names.entries())
        timings[name] = (timings[name] ?? 0) + Math.max(Number(stamps[2 * i + 1] - stamps[2 * i]), 0) / 1e6;
      return timings;
    };
  }

  destroy(): void {
    this.#queries.destroy();
    this.#resolved.destroy();
  }
}
