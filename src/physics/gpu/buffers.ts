// The buffers of one world. None grows or shrinks while the world lives.
import { InputError } from '../../base/errors.ts';
import { type Codec, Words } from '../../gpu/codec.ts';
import type { Gpu } from '../../gpu/device.ts';
import { readBuffer } from '../../gpu/readback.ts';
import { bakeTrack } from '../mesh/bake.ts';
import { contactPool, type WorldSettings } from '../settings.ts';
import { TUNING } from '../tuning.ts';
import { CHUNK, COUNT, TALLIES } from './constants.ts';
import type { BufferAccess, LayerBuffers, Region } from './layer.ts';
import { layouts } from './layouts.ts';
import { HULLS_BYTES, ROW_BYTES, trackRows } from './track-rows.ts';

/** Orders that one dispatch takes. A step with more takes several. */
export const ORDER_BATCH = 512;
/** WebGPU's alignment for a binding within a buffer. */
const ALIGNMENT = 256;

/** The values of the uniform `phase`: one for each round of bounces, and then that of a solver's last iteration. */
export const LAST_PHASE = TUNING.BOUNCE_ROUNDS;
const PHASES = Array.from({ length: LAST_PHASE + 1 }, (_, round) => ({ round, last: Number(round === LAST_PHASE) }));

/** The grid has two to four cells for each slot, so that few share a place. */
export const cellsFor = (slots: number): number => 2 ** Math.ceil(Math.log2(2 * slots + 512));
/** A word for each cell, and one for each block of ground. */
export const cellBytesFor = (slots: number): number => 8 * cellsFor(slots);

/** Where the parts of `Scratch.words` begin and end. */
export function scratchPlan(settings: WorldSettings) {
  const chunks = Math.ceil(settings.maxBodies / CHUNK);
  const blocksAt = TALLIES * chunks;
  const listsAt = blocksAt + TALLIES * Math.ceil(chunks / CHUNK);
  return {
    blocksAt,
    listsAt,
    end: listsAt + COUNT.LIST_BALL_PAIRS * settings.maxBodies + contactPool(settings),
  };
}

/** The sizes of the buffers that grow with the number of bodies. */
export function stateSizes(settings: WorldSettings): Record<string, number> {
  const [of, { maxBodies, maxPiles, maxJoints }] = [layouts(), settings];
  return {
    bodies: maxBodies * of.body.bytes,
    piles: Math.max(maxPiles, 1) * of.pile.bytes,
    joints: Math.max(maxJoints, 1) * of.joint.bytes,
    impulseCache: maxBodies * TUNING.CACHED_IMPULSES * of.cachedImpulse.bytes,
    grid: of.grid.offsetOf('cells') + cellBytesFor(maxBodies),
    bounds: maxBodies * of.bounds.bytes,
    statuses: maxBodies * of.status.bytes,
    solverBodies: maxBodies * of.solverBody.bytes,
    constraints: (contactPool(settings) + maxJoints) * of.constraint.bytes,
    scratch: 16 * Math.ceil((of.scratch.offsetOf('words') + 4 * scratchPlan(settings).end) / 16),
  };
}

export const largestBuffer = ({ limits }: GPUDevice): number =>
  Math.min(limits.maxBufferSize, limits.maxStorageBufferBindingSize);

function checkFits(device: GPUDevice, name: string, size: number): void {
  if (size <= largestBuffer(device)) return;
  throw new InputError(`the world's ${name} need ${size} bytes, and this adapter binds ${largestBuffer(device)}`);
}

/** The track's rows, with room for the hulls after them. */
export function createTrackBuffer(device: GPUDevice, settings: WorldSettings): GPUBuffer {
  const rows = trackRows(bakeTrack(settings.track));
  const size = rows.count * ROW_BYTES + HULLS_BYTES;
  checkFits(device, 'track', size);
  const usage = GPUBufferUsage.STORAGE | GPUBufferUsage.COPY_DST;
  const buffer = device.createBuffer({ label: 'physics track', size, usage, mappedAtCreation: true });
  rows.write(new Float32Array(buffer.getMappedRange()));
  buffer.unmap();
  return buffer;
}

export class WorldBuffers implements BufferAccess {
  readonly regions: Record<string, Region> = {};
  readonly uniforms: Words;
  /** The buffers that carry state from one step to the next, the report's among them. */
  readonly stateful: GPUBuffer[];
  readonly all: GPUBuffer[] = [];

  constructor(
    private readonly gpu: Gpu,
    settings: WorldSettings,
    layer: LayerBuffers,
  ) {
    const [{ device }, of] = [gpu, layouts()];
    const sizes = { ...stateSizes(settings), ...layer.state };
    for (const [name, size] of Object.entries(sizes)) checkFits(device, name, size);
    const { STORAGE, UNIFORM, COPY_SRC } = GPUBufferUsage;
    this.all.push(createTrackBuffer(device, settings));
    this.regions.track = { buffer: this.all[0], offset: 0, size: this.all[0].size };
    this.stateful = Object.entries(sizes).map(([name, size]) =>
      this.#create(name, STORAGE | COPY_SRC, { [name]: size }),
    );
    this.regions.openGrid = this.regions.grid;
    // The visits come last, so that a step reads back only as many as it can have.
    const report = this.#create('report', STORAGE | COPY_SRC, {
      ...layer.report,
      eventRecords: settings.maxEvents * of.event.bytes,
      sights: settings.maxSightings * of.sight.bytes,
      castResults: settings.maxCasts * of.castResult.bytes,
      brokenJoints: Math.max(settings.maxJoints, 1) * of.brokenJoint.bytes,
      visits: settings.maxVisits * of.visit.bytes,
    });
    this.stateful.push(report);
    this.uniforms = Words.ofBytes(this.#create('uniforms', UNIFORM, { world: of.world.bytes, ...layer.uniforms }).size);
    const orders = of.orders.offsetOf('list') + ORDER_BATCH * of.order.bytes;
    this.#create('input', STORAGE, {
      castQueries: settings.maxCasts * of.castQuery.bytes,
      sightings: settings.maxSightings * 4,
      orders0: orders,
      orders1: orders,
      orders2: orders,
    });
    this.#create('phases', UNIFORM, Object.fromEntries(PHASES.map((_, i) => [`phase${i}`, 16])));
    for (const [i, phase] of PHASES.entries()) this.write(`phase${i}`, of.phase, [[0, phase]]);
  }

  /** Neighbouring records go in one write. */
  write<T extends object>(name: string, codec: Codec<T>, records: Iterable<[number, T]>): void {
    const sorted = [...records].sort(([a], [b]) => a - b);
    for (let first = 0, end = 1; first < sorted.length; end++) {
      if (end < sorted.length && sorted[end][0] === sorted[end - 1][0] + 1) continue;
      const run = sorted.slice(first, end).map(([, record]) => record);
      this.writeBytes(name, sorted[first][0] * codec.bytes, codec.pack(run).buffer);
      first = end;
    }
  }

  writeBytes(name: string, byte: number, data: ArrayBuffer): void {
    const { buffer, offset } = this.regions[name];
    if (data.byteLength > 0) this.gpu.device.queue.writeBuffer(buffer, offset + byte, data);
  }

  read<T extends object>(name: string, codec: Codec<T>, count: number): Promise<T[]> {
    return this.readBytes(name, count * codec.bytes, (words) => codec.unpack(words, this.regions[name].offset, count));
  }

  /** `decode` is given the buffer from its start to `bytes` into the region. */
  readBytes<T>(name: string, bytes: number, decode: (words: Words) => T): Promise<T> {
    const { buffer, offset } = this.regions[name];
    return readBuffer(this.gpu, buffer, offset + bytes, decode);
  }

  /** One buffer, divided into named regions. */
  #create(label: string, usage: number, sizes: Record<string, number>): GPUBuffer {
    let end = 0;
    const places = Object.entries(sizes).map(([name, size]) => {
      const offset = ALIGNMENT * Math.ceil(end / ALIGNMENT);
      end = offset + size;
      return { name, offset, size };
    });
    const buffer = this.gpu.device.createBuffer({
      label: `physics ${label}`,
      size: end,
      usage: usage | GPUBufferUsage.COPY_DST,
    });
    for (const { name, offset, size } of places) this.regions[name] = { buffer, offset, size };
    this.all.push(buffer);
    return buffer;
  }
}
