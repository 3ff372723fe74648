import type { Fields } from '../gpu/codec.ts';
import type { Gpu } from '../gpu/device.ts';
import { Records } from '../gpu/records.ts';
import { viewWorld, type WorldView } from '../karts/view.ts';
import type { Frame } from './api.ts';
import { OVERLAY } from './constants.ts';
import { type Clustered, clusterScenery } from './mesh/clusters.ts';
import { airFields } from './passes/air.ts';
import { type FrameState, frameState } from './passes/frame-state.ts';
import { noiseTexture } from './passes/noise.ts';
import { confine, picture, type RenderTargets } from './passes/picture.ts';
import { Pool } from './passes/pool.ts';
import { type Lineup, posing } from './passes/posing.ts';
import { type Programs, programsFor } from './passes/programs.ts';
import { Recorder } from './passes/recorder.ts';
import { struct } from './passes/shaders.ts';
import { shadows } from './passes/shadows.ts';
import { type Solids, solids } from './passes/solids.ts';
import { type Sprites, sprites } from './passes/sprites.ts';
import type { Scenery, Stage } from './stage.ts';
import type { Quality } from './tiers.ts';
import { TIERS } from './tiers.ts';
import { splitScreen } from './views.ts';

/** All that differs from frame to frame. */
export interface Moment extends Lineup {
  frame: Frame;
  /** Seconds since the stage was loaded. */
  time: number;
  resolution: number;
  bursts: readonly Fields[];
  /** A plain colour in place of the sky, and no post-processing. */
  backdrop?: GPUColor;
}

/** Builds a painter. `before` is the one that it takes the place of, on the same stage. */
export type MakePainter = (stage: Stage, before?: Painter) => Painter;

type BuiltScenery = Omit<Scenery, 'layers'> & Clustered;

function build(stage: Stage, quality: Quality): BuiltScenery {
  const { layers, ...rest } = stage.scenery(quality);
  return { ...rest, ...clusterScenery(layers) };
}

/** Draws one stage at one tier, and holds all that this takes on the GPU. */
export class Painter {
  readonly quality: Quality;
  readonly stage: Stage;
  readonly #format: GPUTextureFormat;
  /** Kept for a step down to the medium tier. */
  readonly #scenery: BuiltScenery | null;
  readonly #world: WorldView | null;
  readonly #state: FrameState;
  readonly #scene = new Records(struct('Scene'), 1);
  readonly #pose: ReturnType<typeof posing>;
  readonly #sprites: Sprites;
  readonly #solids: Solids;
  readonly #shadows: ReturnType<typeof shadows>;
  readonly #maps: GPUBindGroup;
  #picture: RenderTargets | null = null;
  #frames = 0;

  /** Compiles the tier if need be. Returns a function that builds its painters at once. */
  static async prepare(gpu: Gpu, quality: Quality, format: GPUTextureFormat): Promise<MakePainter> {
    const programs = await programsFor(gpu.device, TIERS[quality], format);
    return (stage, before) => {
      // Building the medium tier's scenery would freeze a race for half a second. The low tier's is quick.
      const inherited = quality === 'medium' && before?.quality === 'high' ? before.#scenery : null;
      return new Painter(gpu, programs, quality, format, stage, inherited ?? build(stage, quality));
    };
  }

  private constructor(
    gpu: Gpu,
    programs: Programs,
    quality: Quality,
    format: GPUTextureFormat,
    stage: Stage,
    scenery: BuiltScenery,
  ) {
    const { device } = gpu;
    const tier = TIERS[quality];
    const pool = new Pool(device);
    this.quality = quality;
    this.stage = stage;
    this.#format = format;
    this.#scenery = quality === 'high' ? scenery : null;
    this.#world = stage.world ? pool.keep(viewWorld(gpu, stage.world)) : null;
    this.#state = frameState(pool, programs, tier, this.#world);
    this.#pose = posing(this.#state);
    this.#sprites = sprites(this.#state);
    this.#solids = solids(this.#state, scenery, stage.world?.settings.maxBodies ?? 0, this.#sprites);
    this.#shadows = shadows(this.#state, scenery, this.#solids);

    const smooth = { minFilter: 'linear', magFilter: 'linear' } as const;
    const repeat = { addressModeU: 'repeat', addressModeV: 'repeat', mipmapFilter: 'linear' } as const;
    this.#maps = pool.bind(programs.layouts.maps, {
      noiseMap: tier.rich ? noiseTexture(pool) : null,
      tiled: device.createSampler({ label: 'tiled', ...smooth, ...repeat, maxAnisotropy: gpu.software ? 2 : 8 }),
      plainlyTiled: device.createSampler({ label: 'plainly tiled', ...smooth, ...repeat }),
      nearShadows: this.#shadows.near,
      farShadows: this.#shadows.far,
      lit: device.createSampler({ label: 'lit', ...smooth, compare: 'less-equal' }),
    });

    const { instanceCapacity } = this.#solids;
    this.#scene.set(0, { ...airFields(scenery.atmosphere), ...this.#shadows.sceneFields, instanceCapacity });
    this.#scene.upload(device, this.#state.buffers.scene);
    const recorder = new Recorder(device);
    this.#shadows.drawFar(recorder);
    recorder.submit();
  }

  /** The arguments of the last frame's indirect draws. */
  get draws(): GPUBuffer {
    return this.#state.buffers.draws;
  }

  /** Brings the world's buffers up to date, and returns how many karts it has. */
  sync({ overlay }: Frame): number {
    this.#world?.sync({ loads: Boolean(overlay) });
    return this.#world?.kartCount ?? 0;
  }

  paint(recorder: Recorder, target: GPUTextureView, moment: Moment): void {
    const { frame, backdrop } = moment;
    const { programs, tier, pool } = this.#state;
    const rects = splitScreen(frame.views.length, frame.width / frame.height);
    const frustumCount = rects.length * (tier.rich ? 2 : 1);
    const slotCount = this.#world?.slotCount ?? 0;
    const surface = this.#pictureFor(frame, moment.resolution);
    this.#scene.set(0, {
      time: moment.time,
      seconds: frame.seconds,
      alpha: frame.alpha ?? 1,
      overlay: frame.overlay ? OVERLAY[frame.overlay] : 0,
      tick: this.stage.world?.tick ?? 0,
      viewCount: rects.length,
      frustumCount,
      slotCount,
      kartCount: moment.looks.length,
      frame: this.#frames++,
    });
    this.#scene.upload(pool.device, this.#state.buffers.scene);

    this.#solids.reset(recorder.encoder);
    recorder.compute('pose', (pass) => {
      this.#pose(pass, moment);
      this.#sprites.update(pass, moment.bursts);
    });
    recorder.compute('cull', (pass) => this.#solids.cull(pass, frustumCount, slotCount));
    this.#shadows.drawNear(recorder, rects.length);
    recorder.render('world', surface.attachments(target, backdrop), (pass) => {
      pass.setBindGroup(2, this.#maps);
      for (const [view, rect] of rects.entries()) {
        confine(pass, rect, surface.size);
        if (programs.prePass) this.#solids.draw(pass, programs.prePass, view);
        this.#solids.draw(pass, programs.solids, view);
        pass.setPipeline(programs.sky);
        if (!backdrop) pass.draw(3);
        this.#sprites.draw(pass);
      }
    });
    if (!backdrop) surface.present(recorder, target, rects);
  }

  destroy(): void {
    this.#picture?.destroy();
    this.#state.pool.destroy();
  }

  #pictureFor({ width, height }: Frame, resolution: number): RenderTargets {
    if (this.#picture?.fits(width, height, resolution)) return this.#picture;
    this.#picture?.destroy();
    this.#picture = picture(this.#state, this.#format, [width, height], resolution);
    return this.#picture;
  }
}
