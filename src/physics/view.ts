import type { Gpu } from '../gpu/device.ts';
import type { World } from './world.ts';

/** A world's state as storage buffers, for drawing. Read them; never write them. */
export interface WorldView {
  /** `array<Body>` of `physics/body.wgsl`. */
  readonly bodies: GPUBuffer;
  /** `array<Kart>` of `physics/kart.wgsl`. */
  readonly karts: GPUBuffer;
  /** `array<vec4f>`, to bind as `track` for `physics/track-cast.wgsl`. */
  readonly track: GPUBuffer;
  /** No live body has a slot at or past this. */
  readonly slotCount: number;
  readonly kartCount: number;
  /** Call before drawing. It uploads a CPU world, and costs nothing for a GPU world. */
  sync(): void;
  destroy(): void;
}

export function viewWorld(_gpu: Gpu, _world: World): WorldView {
  throw new Error('World views are not built yet');
}
