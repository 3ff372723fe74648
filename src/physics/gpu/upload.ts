// Sends a step's requests to the GPU.
import { type Codec, Words } from '../../gpu/codec.ts';
import type { StepInput } from '../host/engine.ts';
import type { Order } from '../records.ts';
import { contactPool, type WorldSettings } from '../settings.ts';
import { cellsFor, type Region, type Regions, scratchPlan } from './buffers.ts';
import { layouts } from './layouts.ts';
import { HULL_ROWS, HULLS_BYTES, hullRows, ROW_BYTES } from './track-rows.ts';

/** Infinities do not survive every GPU. */
const finite = (value: number): number => Math.max(-3e38, Math.min(value, 3e38));

export class Uploader {
  readonly #queue: GPUQueue;
  readonly #regions: Regions;
  readonly #fixed;
  readonly #uniforms: Words;
  #hulls = 0;

  constructor(queue: GPUQueue, regions: Regions, settings: WorldSettings) {
    this.#queue = queue;
    this.#regions = regions;
    this.#uniforms = Words.ofBytes(regions.blasts.offset + regions.blasts.size);
    const { gravity, maxBodies, maxContacts, maxEvents } = settings;
    this.#fixed = {
      ...scratchPlan(settings),
      gravity,
      maxBodies,
      maxContacts,
      maxEvents,
      contactPool: contactPool(settings),
      killHeight: finite(settings.killHeight),
      impactSpeed: finite(settings.impactSpeed),
    };
  }

  /** Everything but the orders. */
  send(input: StepInput): void {
    const [regions, of] = [this.#regions, layouts()];
    for (; this.#hulls < input.hulls.length; this.#hulls++) {
      const byte = regions.track.size - HULLS_BYTES + this.#hulls * HULL_ROWS * ROW_BYTES;
      this.#write(regions.track, byte, hullRows(input.hulls[this.#hulls]).buffer);
    }
    this.#scatter(regions.bodies, of.body, input.bodies);
    this.#scatter(regions.karts, of.kart, input.karts);
    for (const [index, pile] of input.piles)
      this.#write(regions.piles, index * of.pile.bytes, of.pile.pack([{ ...pile, count: 0 }]).buffer);
    this.#write(regions.probes, 0, of.probe.pack(input.probes).buffer);
    this.#write(regions.sightings, 0, Uint32Array.from(input.sightings).buffer);
    this.#sendUniforms(input);
  }

  sendOrders(region: Region, orders: Order[]): void {
    const words = layouts().order.pack(orders, layouts().orders.offsetOf('list'));
    words.integers[0] = orders.length;
    this.#write(region, 0, words.buffer);
  }

  #sendUniforms({ tick, slotCount, pileCount, controls, blasts, sightings }: StepInput): void {
    const [regions, of, words] = [this.#regions, layouts(), this.#uniforms];
    const magnets = [0, 0];
    controls.forEach((asked, kart) => {
      of.controls.write(words, regions.kartControls.offset + kart * of.controls.bytes, asked);
      if (asked.magnet > 0) magnets[kart >> 5] |= 1 << (kart & 31);
    });
    for (const [i, blast] of blasts.entries()) of.blast.write(words, regions.blasts.offset + i * of.blast.bytes, blast);
    of.world.write(words, 0, {
      ...this.#fixed,
      tick,
      slotCount,
      pileCount,
      magnets,
      kartCount: controls.length,
      blastCount: blasts.length,
      sightingCount: sightings.length,
      cellMask: cellsFor(slotCount) - 1,
    });
    this.#write(regions.world, 0, words.buffer);
  }

  /** Neighbouring records go in one write. */
  #scatter<T extends object>(region: Region, codec: Codec<T>, records: Map<number, T>): void {
    const sorted = [...records].sort(([a], [b]) => a - b);
    for (let first = 0, end = 1; first < sorted.length; end++) {
      if (end < sorted.length && sorted[end][0] === sorted[end - 1][0] + 1) continue;
      const run = sorted.slice(first, end).map(([, record]) => record);
      this.#write(region, sorted[first][0] * codec.bytes, codec.pack(run).buffer);
      first = end;
    }
  }

  #write({ buffer, offset }: Region, byte: number, data: ArrayBuffer): void {
    if (data.byteLength > 0) this.#queue.writeBuffer(buffer, offset + byte, data);
  }
}
