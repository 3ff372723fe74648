import { clamp } from '../base/vector.ts';
import { MAX_LAG, MIN_LAG, TICKS_PER_SECOND } from '../physics/settings.ts';

/** How many of the latest readbacks count, and the share of them that the lag must cover. */
const SAMPLES = 60;
const COVERED = 0.9;

/**
 * The lag that keeps ticks from waiting: the ticks that pass during a readback, plus those taken back to back in one
 * frame. Both are in milliseconds.
 */
export function lagFor(readbacks: readonly number[], frame: number): number {
  const readback = readbacks.toSorted((a, b) => a - b)[Math.floor((readbacks.length - 1) * COVERED)] ?? 0;
  const ticksIn = (milliseconds: number) => (milliseconds * TICKS_PER_SECOND) / 1000;
  return clamp(Math.ceil(ticksIn(readback)) + Math.max(Math.round(ticksIn(frame)), 1), MIN_LAG, MAX_LAG);
}

/** Times how long four bytes take to come back from behind whatever the GPU has been given. */
export class ReadbackProbe {
  readonly #device: GPUDevice;
  readonly #buffer: GPUBuffer;
  readonly #samples: number[] = [];
  #frame = 1000 / TICKS_PER_SECOND;

  constructor(device: GPUDevice) {
    this.#device = device;
    const usage = GPUBufferUsage.MAP_READ | GPUBufferUsage.COPY_DST;
    this.#buffer = device.createBuffer({ label: 'readback probe', size: 4, usage });
  }

  get lag(): number {
    return lagFor(this.#samples, this.#frame);
  }

  /** Notes the milliseconds between two drawn frames. */
  pace(milliseconds: number): void {
    this.#frame += (milliseconds - this.#frame) / SAMPLES;
  }

  /** Takes one sample, unless one is on its way. */
  async measure(): Promise<void> {
    const buffer = this.#buffer;
    if (buffer.mapState !== 'unmapped') return;
    const began = performance.now();
    this.#device.queue.writeBuffer(buffer, 0, new Uint32Array(1));
    try {
      await buffer.mapAsync(GPUMapMode.READ);
    } catch {
      // The device is gone, which `Gpu.check` reports.
      return;
    }
    buffer.unmap();
    if (this.#samples.push(performance.now() - began) > SAMPLES) this.#samples.shift();
  }
}
