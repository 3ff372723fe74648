import type { FrameCost } from '../api.ts';
import { DRAW_WORDS } from '../constants.ts';
import { Pool } from './pool.ts';

/** Encodes one frame's passes. */
export class Recorder {
  readonly encoder: GPUCommandEncoder;
  protected readonly device: GPUDevice;

  constructor(device: GPUDevice) {
    this.device = device;
    this.encoder = device.createCommandEncoder({ label: 'frame' });
  }

  compute(label: string, record: (pass: GPUComputePassEncoder) => void): void {
    const pass = this.encoder.beginComputePass({ label, timestampWrites: this.timestamps(label) });
    record(pass);
    pass.end();
  }

  render(label: string, attachments: GPURenderPassDescriptor, record: (pass: GPURenderPassEncoder) => void): void {
    const pass = this.encoder.beginRenderPass({ ...attachments, label, timestampWrites: this.timestamps(label) });
    record(pass);
    pass.end();
  }

  submit(): void {
    this.device.queue.submit([this.encoder.finish()]);
  }

  protected timestamps(_label: string): GPURenderPassTimestampWrites | undefined {
    return undefined;
  }
}

const MAX_PASSES = 32;

/** A recorder that also counts the draw calls that are made, and times each pass. */
export class Meter extends Recorder {
  readonly #pool = new Pool(this.device);
  readonly #labels: string[] = [];
  readonly #queries = this.device.features.has('timestamp-query')
    ? this.#pool.keep(this.device.createQuerySet({ label: 'frame times', type: 'timestamp', count: 2 * MAX_PASSES }))
    : null;
  #drawCalls = 0;

  override render(label: string, attachments: GPURenderPassDescriptor, record: (pass: GPURenderPassEncoder) => void) {
    const counted = (pass: GPURenderPassEncoder) =>
      new Proxy(pass, {
        get: (_, method: string) => {
          if (method.startsWith('draw')) this.#drawCalls++;
          return Reflect.get(pass, method).bind(pass);
        },
      });
    super.render(label, attachments, (pass) => record(counted(pass)));
  }

  protected override timestamps(label: string): GPURenderPassTimestampWrites | undefined {
    if (!this.#queries) return undefined;
    const first = 2 * (this.#labels.push(label) - 1);
    return { querySet: this.#queries, beginningOfPassWriteIndex: first, endOfPassWriteIndex: first + 1 };
  }

  /** Submits the frame and waits for it. `draws` holds the arguments of its indirect draws. */
  async cost(draws: GPUBuffer): Promise<FrameCost> {
    const make = (label: string, size: number, usage: number) =>
      this.#pool.keep(this.device.createBuffer({ label, size, usage }));
    const timeBytes = 16 * MAX_PASSES;
    const readback = make('frame cost', timeBytes + draws.size, GPUBufferUsage.MAP_READ | GPUBufferUsage.COPY_DST);
    if (this.#queries) {
      const resolved = make('frame times', timeBytes, GPUBufferUsage.QUERY_RESOLVE | GPUBufferUsage.COPY_SRC);
      this.encoder.resolveQuerySet(this.#queries, 0, 2 * this.#labels.length, resolved, 0);
      this.encoder.copyBufferToBuffer(resolved, 0, readback, 0, timeBytes);
    }
    this.encoder.copyBufferToBuffer(draws, 0, readback, timeBytes, draws.size);
    this.submit();
    await readback.mapAsync(GPUMapMode.READ);
    const bytes = readback.getMappedRange().slice(0);
    this.#pool.destroy();

    const times = new BigInt64Array(bytes, 0, 2 * MAX_PASSES);
    const passes: Record<string, number> = {};
    for (const [i, label] of this.#labels.entries()) {
      passes[label] = (passes[label] ?? 0) + Number(times[2 * i + 1] - times[2 * i]) / 1e6;
    }
    const words = new Uint32Array(bytes, timeBytes);
    let triangles = 0;
    for (let at = 0; at < words.length; at += DRAW_WORDS) triangles += (words[at] / 3) * words[at + 1];
    return { drawCalls: this.#drawCalls, triangles, passes };
  }
}
