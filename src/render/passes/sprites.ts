import { firstParticle, POSE_COUNT } from '../constants.ts';
import type { FrameState } from './frame-state.ts';
import { WORKGROUP } from './pool.ts';
import { type Fields, Records, sizeOf } from './records.ts';

/** In one frame. Later ones are dropped. */
export const MAX_BURSTS = 512;
/** Room for a `Trail` of `render/marks.wgsl`. */
const TRAIL_BYTES = 64;
/** What a solid sprite takes from the picture's alpha, so that it is not blurred. See `render/coding.wgsl`. */
const SHARPENING = 0.25;
const QUAD = [0, 1, 2, 2, 1, 3];

/** Particles, skid marks, contact shadows, shields and markers: written by kernels, and drawn in one call. */
export function sprites(state: FrameState) {
  const { pool, programs, tier } = state;
  const count = firstParticle(tier) + tier.particles;
  const buffer = pool.buffer('sprites', count * sizeOf('Sprite'), 'STORAGE');
  const corners = new Uint32Array(count * QUAD.length).map((_, i) => 4 * Math.floor(i / 6) + QUAD[i % 6]);
  const quads = pool.buffer('sprite quads', corners, 'INDEX');
  const orders = new Records('Burst', MAX_BURSTS);
  const orderBuffer = pool.buffer('bursts', orders.floats.byteLength, 'STORAGE');
  const ring = [state.scene, state.views, state.poses, buffer, pool.buffer('sprite cursors', 8, 'STORAGE')];
  const trails = pool.buffer('trails', POSE_COUNT * TRAIL_BYTES, 'STORAGE');
  const mark = pool.kernel(programs.marks, [...ring, state.karts, state.dresses, trails]);
  const emit = pool.kernel(programs.emit, [...ring, orderBuffer]);

  return {
    buffer,
    /** What a kernel that includes `render/ring.wgsl` is bound to first. */
    ring,

    update(pass: GPUComputePassEncoder, bursts: readonly Fields[]): void {
      const kept = bursts.slice(0, MAX_BURSTS);
      for (const [i, burst] of kept.entries()) orders.set(i, burst);
      orders.upload(pool.device, orderBuffer, kept.length);
      mark(pass, POSE_COUNT / WORKGROUP);
      emit(pass, kept.length);
    },

    draw(pass: GPURenderPassEncoder): void {
      pass.setPipeline(programs.sprites);
      pass.setBlendConstant([0, 0, 0, tier.rich ? SHARPENING : 0]);
      pass.setIndexBuffer(quads, 'uint32');
      pass.drawIndexed(corners.length);
    },
  };
}

export type Sprites = ReturnType<typeof sprites>;
