import type { Fields } from '../../gpu/codec.ts';
import { Records } from '../../gpu/records.ts';
import { MAX_KARTS } from '../../karts/karts.ts';
import { MAX_SEATS } from '../../race/participants.ts';
import { MAX_FIGURES } from '../constants.ts';
import type { Figure, KartLook } from '../figure.ts';
import { kartColor, modelOf } from '../looks.ts';
import { linear } from '../mesh/paint.ts';
import { modelLibrary } from '../models/library.ts';
import { MAX_VIEWS } from '../views.ts';
import type { FrameState } from './frame-state.ts';
import { WORKGROUP } from './pool.ts';
import { struct } from './shaders.ts';

export interface Lineup {
  /** One for each of the world's karts. */
  looks: readonly KartLook[];
  figures: readonly Figure[];
  rigs: readonly Fields[];
}

/** Poses the karts and places the cameras, on the GPU, from what the newest step left there. */
export function posing(state: FrameState) {
  const { pool, programs, buffers } = state;
  const { device } = pool;
  const { nozzles } = modelLibrary();
  const dresses = new Records(struct('Dress'), MAX_KARTS);
  const poses = new Records(struct('Pose'), MAX_FIGURES);
  const rigs = new Records(struct('Rig'), MAX_VIEWS);
  const rigBuffer = pool.buffer('rigs', rigs.floats.byteLength, 'STORAGE');
  const follows = pool.buffer('camera memory', MAX_VIEWS * struct('Follow', 'camera').bytes, 'STORAGE');
  const pose = pool.kernel(programs.pose, buffers);
  const aim = pool.kernel(programs.camera, { ...buffers, rigs: rigBuffer, follows });

  return (pass: GPUComputePassEncoder, lineup: Lineup): void => {
    for (const [kart, look] of lineup.looks.entries()) {
      dresses.set(kart, {
        ...nozzles[modelOf(look)],
        color: linear(kartColor(look)),
        model: modelOf(look),
        seat: (look.machine === undefined ? (look.seat ?? -1) : MAX_SEATS + look.machine) + 1,
        shield: Number(look.shield ?? false),
        shimmer: Number(look.protected ?? false),
        flattened: Number(look.flattened ?? false),
        shown: Number(!look.gone),
      });
    }
    dresses.upload(device, buffers.dresses, lineup.looks.length);

    poses.floats.fill(0);
    for (const [i, { look, ...figure }] of lineup.figures.slice(0, MAX_FIGURES).entries()) {
      const { position, orientation, steer = 0, squash = 1, opacity = 1 } = figure;
      const dress = { color: linear(kartColor(look)), model: modelOf(look), rim: opacity < 1 ? 2 : 0.1 };
      poses.set(i, { ...dress, position, orientation, steer, squash, opacity, scale: 1 });
    }
    poses.upload(device, buffers.poses, MAX_FIGURES, MAX_KARTS);

    for (const [view, rig] of lineup.rigs.entries()) rigs.set(view, rig);
    rigs.upload(device, rigBuffer, lineup.rigs.length);
    pose(pass, lineup.looks.length / WORKGROUP);
    aim(pass, 1);
  };
}
