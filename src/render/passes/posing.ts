import { MAX_KARTS } from '../../physics/karts.ts';
import type { Figure, KartLook } from '../api.ts';
import { MAX_FIGURES } from '../constants.ts';
import { kartColor, modelOf } from '../looks.ts';
import { linear } from '../mesh/paint.ts';
import { modelLibrary } from '../models/library.ts';
import { MAX_VIEWS } from '../views.ts';
import type { FrameState } from './frame-state.ts';
import { WORKGROUP } from './pool.ts';
import { type Fields, Records } from './records.ts';

/** Room for a `Follow` of `render/camera.wgsl`. */
const FOLLOW_BYTES = 64;

export interface Cast {
  /** One for each of the world's karts. */
  looks: readonly KartLook[];
  figures: readonly Figure[];
  rigs: readonly Fields[];
}

/** Poses the karts and places the cameras, on the GPU, from what the newest step left there. */
export function posing(state: FrameState) {
  const { pool, programs, scene, karts } = state;
  const { device } = pool;
  const { nozzles } = modelLibrary();
  const dresses = new Records('Dress', MAX_KARTS);
  const poses = new Records('Pose', MAX_FIGURES);
  const rigs = new Records('Rig', MAX_VIEWS);
  const rigBuffer = pool.buffer('rigs', rigs.floats.byteLength, 'STORAGE');
  const follows = pool.buffer('camera memory', MAX_VIEWS * FOLLOW_BYTES, 'STORAGE');
  const pose = pool.kernel(programs.pose, [scene, karts, state.dresses, state.poses]);
  const aim = pool.kernel(programs.camera, [scene, rigBuffer, karts, state.track, follows, state.views]);

  return (pass: GPUComputePassEncoder, cast: Cast): void => {
    for (const [kart, look] of cast.looks.entries()) {
      dresses.set(kart, {
        ...nozzles[modelOf(look)],
        color: linear(kartColor(look)),
        model: modelOf(look),
        seat: (look.seat ?? -1) + 1,
        shield: Number(look.shield ?? false),
        shimmer: Number(look.protected ?? false),
        flattened: Number(look.flattened ?? false),
      });
    }
    dresses.upload(device, state.dresses, cast.looks.length);

    poses.floats.fill(0);
    for (const [i, { look, ...figure }] of cast.figures.slice(0, MAX_FIGURES).entries()) {
      const { position, orientation, steer = 0, squash = 1, opacity = 1 } = figure;
      const dress = { color: linear(kartColor(look)), model: modelOf(look), rim: opacity < 1 ? 2 : 0.1 };
      poses.set(i, { ...dress, position, orientation, steer, squash, opacity, scale: 1 });
    }
    poses.upload(device, state.poses, MAX_FIGURES, MAX_KARTS);

    for (const [view, rig] of cast.rigs.entries()) rigs.set(view, rig);
    rigs.upload(device, rigBuffer, cast.rigs.length);
    pose(pass, cast.looks.length / WORKGROUP);
    aim(pass, 1);
  };
}
