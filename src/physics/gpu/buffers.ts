// The buffers of one world. None grows or shrinks while the world lives.
import { InputError } from '../../base/errors.ts';
import { MAX_KARTS } from '../karts.ts';
import { bakeTrack } from '../mesh/bake.ts';
import { contactPool, MAX_BLASTS, type WorldSettings } from '../settings.ts';
import { CHUNK, COUNT, TALLIES } from './constants.ts';
import { layouts } from './layouts.ts';
import { HULLS_BYTES, trackRows } from './track-rows.ts';

/** Orders that one dispatch takes. A step with more takes several. */
export const ORDER_BATCH = 512;
/** WebGPU's alignment for a binding within a buffer. */
const ALIGNMENT = 256;

export interface Region {
  buffer: GPUBuffer;
  offset: number;
  size: number;
}

/** The grid has two to four cells for each slot, so that few share a place. */
export const cellsFor = (slots: number): number => 2 ** Math.ceil(Math.log2(2 * slots + 512));

/** Where the parts of `Scratch.words` begin and end. */
export function scratchPlan(settings: WorldSettings) {
  const chunks = Math.ceil(settings.maxBodies / CHUNK);
  const blocksAt = TALLIES * chunks;
  const cellsAt = blocksAt + TALLIES * Math.ceil(chunks / CHUNK);
  const listsAt = cellsAt + cellsFor(settings.maxBodies);
  return {
    blocksAt,
    cellsAt,
    listsAt,
    end: listsAt + COUNT.LIST_BALL_PAIRS * settings.maxBodies + contactPool(settings),
  };
}

/** The sizes of the buffers that grow with the number of bodies. */
export function stateSizes(settings: WorldSettings) {
  const { body, bounds, ledger, contact, memory, scratch, pile } = layouts();
  return {
    bodies: settings.maxBodies * body.bytes,
    bounds: settings.maxBodies * bounds.bytes,
    ledgers: settings.maxBodies * ledger.bytes,
    contacts: contactPool(settings) * contact.bytes,
    history: contactPool(settings) * memory.bytes,
    scratch: 16 * Math.ceil((scratch.offsetOf('words') + 4 * scratchPlan(settings).end) / 16),
    piles: Math.max(settings.maxPiles, 1) * pile.bytes,
  };
}

export const largestBuffer = ({ limits }: GPUDevice): number =>
  Math.min(limits.maxBufferSize, limits.maxStorageBufferBindingSize);

/** The track's rows, with room for the hulls after them. */
export function createTrackBuffer(device: GPUDevice, settings: WorldSettings): GPUBuffer {
  const rows = trackRows(bakeTrack(settings.track));
  const usage = GPUBufferUsage.STORAGE | GPUBufferUsage.COPY_DST;
  const buffer = device.createBuffer({ label: 'physics track', size: rows.byteLength + HULLS_BYTES, usage });
  device.queue.writeBuffer(buffer, 0, rows);
  return buffer;
}

export function createBuffers(device: GPUDevice, settings: WorldSettings) {
  const sizes = stateSizes(settings);
  const trackBytes = trackRows(bakeTrack(settings.track)).byteLength + HULLS_BYTES;
  for (const [name, size] of Object.entries({ ...sizes, track: trackBytes })) {
    if (size <= largestBuffer(device)) continue;
    throw new InputError(`the world's ${name} need ${size} bytes, and this adapter binds ${largestBuffer(device)}`);
  }
  const { STORAGE, UNIFORM, COPY_SRC, COPY_DST } = GPUBufferUsage;
  const all = [createTrackBuffer(device, settings)];
  const divided = <Name extends string>(label: string, usage: number, parts: Record<Name, number>) => {
    let end = 0;
    const places = Object.entries<number>(parts).map(([name, size]) => {
      const offset = ALIGNMENT * Math.ceil(end / ALIGNMENT);
      end = offset + size;
      return { name, offset, size };
    });
    const buffer = device.createBuffer({ label: `physics ${label}`, size: end, usage: usage | COPY_DST });
    all.push(buffer);
    const regions = places.map(({ name, offset, size }) => [name, { buffer, offset, size }]);
    return Object.fromEntries(regions) as Record<Name, Region>;
  };
  const state = (name: keyof typeof sizes) => divided(name, STORAGE | COPY_SRC, { whole: sizes[name] }).whole;
  const of = layouts();
  const orders = of.orders.offsetOf('list') + ORDER_BATCH * of.order.bytes;
  const regions = {
    track: { buffer: all[0], offset: 0, size: trackBytes },
    bodies: state('bodies'),
    bounds: state('bounds'),
    ledgers: state('ledgers'),
    contacts: state('contacts'),
    history: state('history'),
    scratch: state('scratch'),
    piles: state('piles'),
    ...divided('input', UNIFORM | STORAGE, {
      world: of.world.bytes,
      kartControls: MAX_KARTS * of.controls.bytes,
      blasts: MAX_BLASTS * of.blast.bytes,
      probes: settings.maxCasts * of.probe.bytes,
      sightings: settings.maxSightings * 4,
      orders0: orders,
      orders1: orders,
      orders2: orders,
    }),
    // The karts come first, where the renderer looks for them.
    ...divided('report', STORAGE | COPY_SRC, {
      karts: MAX_KARTS * of.kart.bytes,
      blastHits: MAX_BLASTS * of.blastHit.bytes,
      newsItems: settings.maxEvents * of.news.bytes,
      sights: settings.maxSightings * of.sight.bytes,
      probeHits: settings.maxCasts * of.probeHit.bytes,
    }),
  };
  return { regions, all };
}

export type Regions = ReturnType<typeof createBuffers>['regions'];
