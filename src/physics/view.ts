import { Words } from '../gpu/codec.ts';
import type { Gpu } from '../gpu/device.ts';
import { bindKernel } from '../gpu/kernel.ts';
import type { CpuEngine } from './cpu/engine.ts';
import { createTrackBuffer } from './gpu/buffers.ts';
import { GpuEngine } from './gpu/engine.ts';
import { layouts } from './gpu/layouts.ts';
import type { HostWorld } from './host/host-world.ts';
import { MAX_KARTS } from './karts.ts';
import type { World } from './world.ts';

/** A world's state as storage buffers, for drawing. Read them; never write them. */
export interface WorldView {
  /** `array<Body>` of `physics/body.wgsl`. */
  readonly bodies: GPUBuffer;
  /** `array<Kart>` of `physics/kart.wgsl`. Only the first `kartCount` mean anything. */
  readonly karts: GPUBuffer;
  /** `array<vec4f>`, to bind as `track` for `physics/track-cast.wgsl`. */
  readonly track: GPUBuffer;
  /** `array<u32>` by slot: the body's contacts with others in the low half, the bodies in its cell in the high half. */
  readonly loads: GPUBuffer;
  /** No live body has a slot at or past this. */
  readonly slotCount: number;
  readonly kartCount: number;
  /** Call before drawing. It uploads a CPU world, and costs nothing for a GPU world unless `loads` are asked for. */
  sync(options?: { loads?: boolean }): void;
  destroy(): void;
}

type Storage = (label: string, size: number) => GPUBuffer;

function liveBuffers({ device }: Gpu, world: HostWorld, engine: GpuEngine, loads: GPUBuffer) {
  const { regions } = engine;
  const group = bindKernel(device, engine.kernels.byName.measureLoad, { ...regions, loads: { buffer: loads } });
  const sync = (withLoads: boolean) => {
    if (!withLoads || world.tick === 0) return;
    const encoder = device.createCommandEncoder({ label: 'loads' });
    const pass = encoder.beginComputePass({ label: 'loads' });
    engine.dispatch(pass, 'measureLoad', world.slotCount + 1, group);
    pass.end();
    device.queue.submit([encoder.finish()]);
  };
  return { bodies: regions.bodies.buffer, karts: regions.karts.buffer, track: regions.track.buffer, sync };
}

function copiedBuffers({ device }: Gpu, world: HostWorld, loads: GPUBuffer, storage: Storage, track: GPUBuffer) {
  const [{ state }, { body, kart }] = [world.engine as CpuEngine, layouts()];
  const bodies = storage('bodies', world.settings.maxBodies * body.bytes);
  const karts = storage('karts', MAX_KARTS * kart.bytes);
  const words = Words.ofBytes(bodies.size);
  let shown = -1;
  const sync = (withLoads: boolean) => {
    if (withLoads) {
      const counts = state.ledgers.map(({ contacts }, slot) => contacts.length | (state.grid.crowding(slot) << 16));
      device.queue.writeBuffer(loads, 0, Uint32Array.from(counts));
    }
    if (shown === world.tick) return;
    shown = world.tick;
    for (const [slot, record] of state.bodies.entries()) body.write(words, slot * body.bytes, record);
    device.queue.writeBuffer(bodies, 0, words.buffer, 0, state.bodies.length * body.bytes);
    device.queue.writeBuffer(karts, 0, kart.pack(state.karts).buffer);
  };
  return { bodies, karts, track, sync };
}

export function viewWorld(gpu: Gpu, viewed: World): WorldView {
  const world = viewed as HostWorld;
  const owned: GPUBuffer[] = [];
  const own = (buffer: GPUBuffer) => owned[owned.push(buffer) - 1];
  const usage = GPUBufferUsage.STORAGE | GPUBufferUsage.COPY_DST;
  const storage: Storage = (label, size) => own(gpu.device.createBuffer({ label: `viewed ${label}`, size, usage }));
  const loads = storage('loads', 4 * world.settings.maxBodies);
  const { sync, ...buffers } =
    world.engine instanceof GpuEngine
      ? liveBuffers(gpu, world, world.engine, loads)
      : copiedBuffers(gpu, world, loads, storage, own(createTrackBuffer(gpu.device, world.settings)));
  return {
    ...buffers,
    loads,
    get slotCount() {
      return world.slotCount;
    },
    get kartCount() {
      return world.kartCount;
    },
    sync: (options) => sync(options?.loads ?? false),
    destroy() {
      for (const buffer of owned) buffer.destroy();
    },
  };
}
