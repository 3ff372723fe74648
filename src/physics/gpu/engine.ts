// Steps a world in compute shaders. `shaders/physics/stages` has the stages, and `schedule.ts` their order.
import type { Words } from '../../gpu/codec.ts';
import type { Gpu } from '../../gpu/device.ts';
import { bindKernel } from '../../gpu/kernel.ts';
import { ReadbackRing, readBuffer } from '../../gpu/readback.ts';
import { STOPWATCH_BYTES, Stopwatch } from '../../gpu/stopwatch.ts';
import { NONE } from '../flags.ts';
import type { Engine, StepInput, StepOutput } from '../host/engine.ts';
import type { Body, Pile } from '../records.ts';
import type { WorldSettings } from '../settings.ts';
import { cellsFor, createBuffers, type Regions, scratchPlan } from './buffers.ts';
import { COUNT } from './constants.ts';
import type { KernelName, Kernels } from './kernels.ts';
import { layouts } from './layouts.ts';
import { orderBatches } from './order-batches.ts';
import { schedule } from './schedule.ts';
import { Uploader } from './upload.ts';

const COUNTS_BYTES = 4 * COUNT.COUNTS;
const ORDER_REGIONS = ['orders0', 'orders1', 'orders2'] as const;

export class GpuEngine implements Engine {
  readonly regions: Regions;
  readonly gpuBytes: number;
  readonly #buffers: GPUBuffer[];
  readonly #uploader: Uploader;
  readonly #ring: ReadbackRing;
  readonly #groups = new Map<KernelName, GPUBindGroup>();
  readonly #orderGroups: GPUBindGroup[];
  /** A staging buffer holds the report buffer, the counters from here, and then the time stamps. */
  readonly #countsAt: number;
  /** Byte offsets. Each step clears from the counters to the end of the cells that it uses. */
  readonly #inScratch: { countsAt: number; cellsAt: number };
  #stopwatch: Stopwatch | null = null;
  #counts = new Uint32Array(COUNT.COUNTS);
  #flags = 0;
  #sticky = false;

  constructor(
    readonly gpu: Gpu,
    readonly kernels: Kernels,
    readonly settings: WorldSettings,
  ) {
    const { regions, all } = createBuffers(gpu.device, settings);
    this.regions = regions;
    this.#buffers = all;
    this.#uploader = new Uploader(gpu.device.queue, regions, settings);
    this.#countsAt = regions.karts.buffer.size;
    const { scratch } = layouts();
    const cellsAt = scratch.offsetOf('words') + 4 * scratchPlan(settings).cellsAt;
    this.#inScratch = { countsAt: scratch.offsetOf('counts'), cellsAt };
    this.#ring = new ReadbackRing(
      gpu,
      'physics staging',
      this.#countsAt + COUNTS_BYTES + STOPWATCH_BYTES,
      settings.lag,
    );
    this.#orderGroups = ORDER_REGIONS.map((name) =>
      bindKernel(gpu.device, kernels.byName.carryOutOrders, { ...regions, orders: regions[name] }),
    );
    this.gpuBytes = all.reduce((sum, { size }) => sum + size, this.#ring.bytes);
  }

  step(input: StepInput): Promise<StepOutput> {
    const { device } = this.gpu;
    const [scratch, report] = [this.regions.scratch.buffer, this.regions.karts.buffer];
    for (const { flags } of input.bodies.values()) this.#flags |= flags;
    this.#sticky ||= input.pileCount > input.controls.length || input.controls.some(({ sticky }) => sticky);
    this.#uploader.send(input);
    const encoder = this.#encodeOrders(input);
    const { countsAt, cellsAt } = this.#inScratch;
    encoder.clearBuffer(scratch, countsAt, cellsAt + 4 * cellsFor(input.slotCount) - countsAt);
    const timed = input.profiling && device.features.has('timestamp-query');
    if (timed) this.#stopwatch ??= new Stopwatch(device);
    const stopwatch = timed ? this.#stopwatch : null;
    this.#encodeStages(encoder, input, stopwatch);

    const asked = [input.controls, input.probes, input.blasts, input.sightings].map(({ length }) => length);
    let timings: ReturnType<Stopwatch['stop']> | undefined;
    const copy = (to: GPUBuffer) => {
      encoder.copyBufferToBuffer(report, 0, to, 0, report.size);
      encoder.copyBufferToBuffer(scratch, countsAt, to, this.#countsAt, COUNTS_BYTES);
      timings = stopwatch?.stop(encoder, to, this.#countsAt + COUNTS_BYTES);
    };
    return this.#ring.read(encoder, copy, (words) => ({ ...this.#decode(words, asked), timings: timings?.(words) }));
  }

  readBodies(count: number): Promise<Body[]> {
    const { body } = layouts();
    return readBuffer(this.gpu, this.regions.bodies.buffer, count * body.bytes, (words) =>
      body.unpack(words, 0, count),
    );
  }

  readPiles(count: number): Promise<Pile[]> {
    const { pile, member } = layouts();
    return readBuffer(this.gpu, this.regions.piles.buffer, count * pile.bytes, (words) =>
      pile.unpack(words, 0, count).map((record, i) => ({
        ...record,
        root: record.mass > 0 ? record.root : NONE,
        members: member.unpack(words, i * pile.bytes + pile.offsetOf('members'), record.count),
      })),
    );
  }

  destroy(): void {
    this.#ring.destroy();
    this.#stopwatch?.destroy();
    for (const buffer of this.#buffers) buffer.destroy();
  }

  dispatch(pass: GPUComputePassEncoder, name: KernelName, invocations: number, given?: GPUBindGroup): void {
    const { device } = this.gpu;
    const kernel = this.kernels.byName[name];
    const group = given ?? this.#groups.get(name) ?? bindKernel(device, kernel, this.regions);
    if (!given) this.#groups.set(name, group);
    pass.setPipeline(kernel.pipeline);
    pass.setBindGroup(0, group);
    // The limit is WebGPU's default. A kernel strides over what is left.
    pass.dispatchWorkgroups(Math.min(Math.ceil(invocations / this.kernels.workgroup), 65535));
  }

  /** Returns the encoder to go on with. A batch that a later one would overwrite is submitted at once. */
  #encodeOrders(input: StepInput): GPUCommandEncoder {
    const { device } = this.gpu;
    let encoder = device.createCommandEncoder({ label: 'physics step' });
    input.orders.forEach((bySlot, round) => {
      for (const [index, batch] of orderBatches(bySlot, round).entries()) {
        if (index > 0) {
          device.queue.submit([encoder.finish()]);
          encoder = device.createCommandEncoder({ label: 'physics step' });
        }
        this.#uploader.sendOrders(this.regions[ORDER_REGIONS[round]], batch);
        const pass = encoder.beginComputePass({ label: 'orders' });
        this.dispatch(pass, 'carryOutOrders', batch.length, this.#orderGroups[round]);
        pass.end();
      }
    });
    return encoder;
  }

  #encodeStages(encoder: GPUCommandEncoder, input: StepInput, stopwatch: Stopwatch | null): void {
    const { workgroup } = this.kernels;
    const outlook = {
      flags: this.#flags,
      sticky: this.#sticky,
      counts: this.#counts,
      passes: this.settings.passes,
      workgroup,
    };
    let pass: GPUComputePassEncoder | undefined;
    let open = '';
    for (const [stage, kernel, invocations] of schedule(input, outlook)) {
      if (!pass || (stopwatch && stage !== open && !stopwatch.full)) {
        pass?.end();
        pass = stopwatch?.beginPass(encoder, stage) ?? encoder.beginComputePass({ label: 'physics step' });
        open = stage;
      }
      this.dispatch(pass, kernel, invocations);
    }
    pass?.end();
  }

  #decode(words: Words, [karts, probes, blasts, sightings]: number[]): StepOutput {
    const [regions, of, { maxEvents }] = [this.regions, layouts(), this.settings];
    const counts = words.integers.slice(this.#countsAt / 4, this.#countsAt / 4 + COUNT.COUNTS);
    const events = counts[COUNT.COUNT_NEWS] + counts[COUNT.COUNT_IMPACTS];
    const pairs = counts[COUNT.COUNT_PAIRS];
    this.#counts = counts;
    return {
      karts: of.kart.unpack(words, regions.karts.offset, karts),
      news: of.news.unpack(words, regions.newsItems.offset, Math.min(events, maxEvents)),
      probeHits: of.probeHit.unpack(words, regions.probeHits.offset, probes),
      blastHits: of.blastHit.unpack(words, regions.blastHits.offset, blasts),
      sights: of.sight.unpack(words, regions.sights.offset, sightings),
      contacts: pairs - counts[COUNT.COUNT_APART] + counts[COUNT.COUNT_GROUND] + counts[COUNT.COUNT_ROLLING],
      lostContacts: Math.max(counts[COUNT.COUNT_FOUND] - pairs, 0),
      lostEvents: Math.max(events - maxEvents, 0),
      phantomsComplete: counts[COUNT.COUNT_NEWS] <= maxEvents,
    };
  }
}
