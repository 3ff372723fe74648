// Steps a world in compute shaders. `shaders/physics` has the stages, and `schedule.ts` their order.
import type { Words } from '../../gpu/codec.ts';
import type { Gpu } from '../../gpu/device.ts';
import { bindKernel } from '../../gpu/kernel.ts';
import { ReadbackRing } from '../../gpu/readback.ts';
import { STOPWATCH_BYTES, Stopwatch } from '../../gpu/stopwatch.ts';
import type { Body, Pile } from '../records.ts';
import type { WorldSettings } from '../settings.ts';
import { mostVisits } from '../world/census.ts';
import type { Extents, LayerData, StepInput, StepOutput, Stepper, StepperState } from '../world/stepper.ts';
import { cellBytesFor, scratchPlan, WorldBuffers } from './buffers.ts';
import { COUNT } from './constants.ts';
import type { Kernels } from './kernels.ts';
import type { Dispatch, GpuLayer } from './layer.ts';
import { layouts } from './layouts.ts';
import { orderBatches } from './order-batches.ts';
import { readPiles, readState, writeState } from './saved-state.ts';
import { schedule } from './schedule.ts';
import { sendOrders, sendRequests, writeSettings } from './upload.ts';

/** A staging buffer holds as much of the report buffer as is in use, then the counters, then the time stamps. */
const COUNTS_BYTES = 8 * Math.ceil(COUNT.COUNTS / 2);

/** The most bodies that fall to one invocation. Idle ones cost a GPU next to nothing, and a software adapter dearly. */
const LONGEST_STRIDE = { hardware: 8, software: 64 };

export class GpuStepper<Layer extends LayerData> implements Stepper<Layer> {
  readonly buffers: WorldBuffers;
  readonly gpuBytes: number;
  readonly #ring: ReadbackRing;
  /** By kernel, and then by phase or by round of orders. */
  readonly #groups = new Map<string, GPUBindGroup[]>();
  #stopwatch: Stopwatch | null = null;
  /** The counters of a recent step. */
  #counts = new Uint32Array(COUNT.COUNTS);

  constructor(
    readonly gpu: Gpu,
    readonly kernels: Kernels,
    readonly settings: WorldSettings,
    readonly layer: GpuLayer<Layer>,
  ) {
    this.buffers = new WorldBuffers(gpu, settings, layer.buffers(settings));
    writeSettings(this.buffers, settings);
    const staging = this.#reportBytes(settings.maxVisits) + COUNTS_BYTES + STOPWATCH_BYTES;
    this.#ring = new ReadbackRing(gpu, 'physics staging', staging, settings.lag);
    this.gpuBytes = this.buffers.all.reduce((sum, { size }) => sum + size, this.#ring.bytes);
  }

  step(input: StepInput, layerInput: Layer['input']): Promise<StepOutput<Layer>> {
    const { buffers, layer, settings } = this;
    layer.upload(buffers, layerInput);
    sendRequests(buffers, input);
    const encoder = this.#encodeOrders(input);
    const timed = input.profiling && this.gpu.device.features.has('timestamp-query');
    if (timed) this.#stopwatch ??= new Stopwatch(this.gpu.device);
    const stopwatch = timed ? this.#stopwatch : null;
    // A list that has grown since is strided over. The floor keeps that loop short.
    const floor = Math.max(
      input.slotCount / (this.gpu.software ? LONGEST_STRIDE.software : LONGEST_STRIDE.hardware),
      1,
    );
    const expected = (counter: number) => Math.ceil(Math.max(1.1 * this.#counts[counter], floor));
    const outlook = { expected, workgroup: this.kernels.workgroup };
    this.#encodeStages(
      encoder,
      schedule(input, settings, outlook, layer.dispatches(layerInput, input, outlook)),
      stopwatch,
    );

    // A body whose route spans many cells can find a phantom twice.
    const visits = Math.min(2 * mostVisits(input.census), settings.maxVisits);
    const countsAt = this.#reportBytes(visits);
    const { scratch, eventRecords } = buffers.regions;
    let timings: ReturnType<Stopwatch['stop']> | undefined;
    const copy = (to: GPUBuffer) => {
      encoder.copyBufferToBuffer(eventRecords.buffer, 0, to, 0, Math.min(countsAt, eventRecords.buffer.size));
      encoder.copyBufferToBuffer(scratch.buffer, layouts().scratch.offsetOf('counts'), to, countsAt, COUNTS_BYTES);
      timings = stopwatch?.stop(encoder, to, countsAt + COUNTS_BYTES);
    };
    const decode = (words: Words) => {
      this.#counts = words.integers.slice(countsAt / 4, countsAt / 4 + COUNT.COUNTS);
      const own = this.#decode(words, input, visits);
      return { ...own, layer: layer.decode(words, buffers.regions, layerInput), timings: timings?.(words) };
    };
    return this.#ring.read(encoder, copy, decode, countsAt + COUNTS_BYTES + STOPWATCH_BYTES);
  }

  readBodies(count: number): Promise<Body[]> {
    return this.buffers.read('bodies', layouts().body, count);
  }

  readPiles(count: number): Promise<Pile[]> {
    return readPiles(this.buffers, count);
  }

  async save(extents: Extents): Promise<StepperState<Layer>> {
    const [own, layer] = await Promise.all([readState(this.buffers, extents), this.layer.save(this.buffers, extents)]);
    return { ...own, layer };
  }

  restore(state: StepperState<Layer>): void {
    const encoder = this.gpu.device.createCommandEncoder({ label: 'physics restore' });
    for (const buffer of this.buffers.stateful) encoder.clearBuffer(buffer);
    this.gpu.device.queue.submit([encoder.finish()]);
    writeState(this.buffers, state);
    this.layer.restore(this.buffers, state.layer);
  }

  destroy(): void {
    this.#ring.destroy();
    this.#stopwatch?.destroy();
    for (const buffer of this.buffers.all) buffer.destroy();
  }

  /** Returns a function that runs one kernel over `slots` slots by itself, with further buffers of the caller's. */
  launcher(name: string, given: Record<string, GPUBuffer>): (slots: number) => void {
    const { device } = this.gpu;
    const group = bindKernel(device, this.kernels.byName[name], { ...this.buffers.regions, ...given });
    return (slots) => {
      const encoder = device.createCommandEncoder({ label: name });
      const pass = encoder.beginComputePass({ label: name });
      this.#dispatch(pass, name, slots + 1, group);
      pass.end();
      device.queue.submit([encoder.finish()]);
    };
  }

  /** Of the report buffer, with so many visits. Time stamps must be aligned to eight bytes. */
  #reportBytes(visits: number): number {
    return 8 * Math.ceil((this.buffers.regions.visits.offset + visits * layouts().visit.bytes) / 8);
  }

  #groupOf(name: string, variant = 0): GPUBindGroup {
    const groups = this.#groups.get(name) ?? [];
    if (!groups[variant]) {
      const { regions } = this.buffers;
      const named = { ...regions, phase: regions[`phase${variant}`], orders: regions[`orders${variant}`] };
      groups[variant] = bindKernel(this.gpu.device, this.kernels.byName[name], named);
      this.#groups.set(name, groups);
    }
    return groups[variant];
  }

  #dispatch(pass: GPUComputePassEncoder, name: string, invocations: number, group: GPUBindGroup): void {
    pass.setPipeline(this.kernels.byName[name].pipeline);
    pass.setBindGroup(0, group);
    // The limit is WebGPU's default. A kernel strides over what is left.
    pass.dispatchWorkgroups(Math.min(Math.ceil(invocations / this.kernels.workgroup), 65535));
  }

  /** Starts the step, and returns the encoder to go on with. A batch that a later one would overwrite is submitted at once. */
  #encodeOrders(input: StepInput): GPUCommandEncoder {
    const { device } = this.gpu;
    let encoder = device.createCommandEncoder({ label: 'physics step' });
    const [{ scratch, grid }, { regions }] = [layouts(), this.buffers];
    const listsAt = scratch.offsetOf('words') + 4 * scratchPlan(this.settings).listsAt;
    encoder.clearBuffer(regions.scratch.buffer, scratch.offsetOf('counts'), listsAt - scratch.offsetOf('counts'));
    encoder.clearBuffer(regions.grid.buffer, grid.offsetOf('cells'), cellBytesFor(input.slotCount));
    input.orders.forEach((bySlot, round) => {
      for (const [index, batch] of orderBatches(bySlot, round).entries()) {
        if (index > 0) {
          device.queue.submit([encoder.finish()]);
          encoder = device.createCommandEncoder({ label: 'physics step' });
        }
        sendOrders(this.buffers, `orders${round}`, batch);
        const pass = encoder.beginComputePass({ label: 'orders' });
        this.#dispatch(pass, 'carryOutOrders', batch.length, this.#groupOf('carryOutOrders', round));
        pass.end();
      }
    });
    return encoder;
  }

  #encodeStages(encoder: GPUCommandEncoder, dispatches: Dispatch[], stopwatch: Stopwatch | null): void {
    let pass: GPUComputePassEncoder | undefined;
    let open = '';
    for (const [stage, kernel, invocations, phase] of dispatches) {
      if (!pass || (stopwatch && stage !== open && !stopwatch.full)) {
        pass?.end();
        pass = stopwatch?.beginPass(encoder, stage) ?? encoder.beginComputePass({ label: 'physics step' });
        open = stage;
      }
      this.#dispatch(pass, kernel, invocations, this.#groupOf(kernel, phase));
    }
    pass?.end();
  }

  #decode(words: Words, input: StepInput, mostVisits: number): Omit<StepOutput<Layer>, 'layer'> {
    const [{ regions }, of, counts, { maxEvents }] = [this.buffers, layouts(), this.#counts, this.settings];
    const [events, visits, pairs] = [counts[COUNT.COUNT_EVENTS], counts[COUNT.COUNT_VISITS], counts[COUNT.COUNT_PAIRS]];
    return {
      events: of.event.unpack(words, regions.eventRecords.offset, Math.min(events, maxEvents)),
      visits: visits <= mostVisits ? of.visit.unpack(words, regions.visits.offset, visits) : null,
      brokenJoints: of.brokenJoint.unpack(words, regions.brokenJoints.offset, counts[COUNT.COUNT_BROKEN]),
      castResults: of.castResult.unpack(words, regions.castResults.offset, input.casts.length),
      sights: of.sight.unpack(words, regions.sights.offset, input.sightings.length),
      contacts: pairs - counts[COUNT.COUNT_APART] + counts[COUNT.COUNT_GROUND] + counts[COUNT.COUNT_ROLLING],
      lostContacts: Math.max(counts[COUNT.COUNT_FOUND] - pairs, 0),
      lostEvents: Math.max(events - maxEvents, 0) + Math.max(visits - mostVisits, 0),
    };
  }
}
