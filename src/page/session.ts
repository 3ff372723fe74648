import { version } from '../../package.json';
import { Arcade, type ArcadeHost } from '../arcade/arcade.ts';
import type { Cabinet } from '../arcade/cabinet.ts';
import { FieldGovernor } from '../arcade/field-governor.ts';
import type { Gpu } from '../gpu/device.ts';
import { gpuBackend } from '../index.ts';
import { idleFrame } from '../input/actions.ts';
import type { Input } from '../input/input.ts';
import type { Backend } from '../karts/world.ts';
import { SelfCheck } from '../lab/self-check/self-check.ts';
import { DT } from '../physics/settings.ts';
import { labStage } from '../render/lab.ts';
import type { Kiosk } from '../storage/kiosk.ts';
import type { Screens } from '../ui/screens.ts';
import { TickClock } from './clock.ts';
import { FramesInFlight } from './frames-in-flight.ts';
import { ReadbackProbe } from './latency.ts';
import type { LinkKeeper } from './link-keeper.ts';
import type { PageOptions } from './options.ts';
import { Picture } from './picture.ts';
import { stageOf } from './shots.ts';
import { type Snapshot, snapshotOf } from './snapshot.ts';
import type { Feedback } from './sound.ts';

/** What lasts as long as the page, whatever becomes of the GPU. */
export interface Fixtures {
  readonly canvas: HTMLCanvasElement;
  readonly screens: Screens;
  readonly cabinet: Cabinet;
  readonly kiosk: Kiosk;
  readonly input: Input;
  readonly sound: Feedback;
  readonly options: PageOptions;
  readonly keeper: LinkKeeper | null;
}

/** With no clock to keep up with, a fixed lag makes a seed's race the same on every run. */
const TURBO_LAG = 8;
/** A longer gap between frames means that the page was hidden, and says nothing of the machine's speed. */
const HIDDEN_MS = 2000;
/** A GPU that has delivered no report, or no scene, in this many seconds of frames is taken to have hung. */
const STALL_SECONDS = { tick: 12, load: 120 };

/** The game on one GPU device: it turns the browser's frames into ticks and pictures. */
export class Session {
  readonly #fixtures: Fixtures;
  readonly #gpu: Gpu;
  readonly #backend: Backend;
  readonly #picture: Picture;
  readonly #probe: ReadbackProbe;
  readonly #frames: FramesInFlight;
  readonly #clock: TickClock;
  readonly #arcade: Arcade;
  #failure: { error: unknown } | null = null;
  #selfCheck: SelfCheck | null = null;
  #awaitingReport = false;
  #controls = idleFrame();
  #lastFrame = 0;
  #lastDrawn = 0;
  /** Ticks since the last picture: all of them, and those in which a world moved. */
  #sinceDrawn = { ticks: 0, steps: 0 };
  #stalled = { tick: 0, load: 0 };

  static async open(fixtures: Fixtures, gpu: Gpu): Promise<Session> {
    const probe = await ReadbackProbe.open(gpu.device);
    const quality = fixtures.options.quality ?? fixtures.cabinet.settings.quality;
    return new Session(fixtures, gpu, await Picture.open(gpu, fixtures.canvas, quality), probe);
  }

  private constructor(fixtures: Fixtures, gpu: Gpu, picture: Picture, probe: ReadbackProbe) {
    const { cabinet, kiosk, input, sound, options, keeper } = fixtures;
    this.#fixtures = fixtures;
    this.#gpu = gpu;
    this.#picture = picture;
    this.#probe = probe;
    this.#frames = new FramesInFlight(gpu.device.queue, probe.idleDelay);
    this.#backend = gpuBackend(gpu);
    this.#clock = new TickClock(options.turbo);
    const machine: ArcadeHost = {
      backend: this.#backend,
      field: new FieldGovernor(gpu.software),
      seed: options.seed ?? crypto.getRandomValues(new Uint32Array(1))[0],
      link: keeper?.link,
      services: {
        input,
        kiosk,
        sound: sound.audio,
        linkState: () => keeper?.state ?? null,
        about: () => this.#about(),
        selfCheck: () => {
          this.#selfCheck = new SelfCheck(this.#backend, machine.now);
          return this.#selfCheck;
        },
      },
      lag: () => (options.turbo ? TURBO_LAG : probe.lag),
      now: () => performance.now(),
      present: (scene) => picture.load(stageOf(scene)),
      presentRun: (run) => picture.load(labStage(run)),
      cue: (cue) => sound.audio.play(cue),
      stepped: (race) => {
        this.#sinceDrawn.steps++;
        picture.renderer.notice(race);
        sound.notice(race, this.#arcade.game);
      },
    };
    this.#arcade = new Arcade(cabinet, machine, options.start);
  }

  /** Call on each of the browser's frames. It throws once the session is beyond use. */
  frame(now: number): void {
    const clock = this.#clock;
    this.#watch(Math.min(now - this.#lastFrame, HIDDEN_MS) / 1000);
    this.#lastFrame = now;
    clock.advance(now, this.#arcade.rate);
    this.#catchUp();
    if (this.#failure) throw this.#failure.error;
    this.#gpu.check();
    if (clock.wantsFrame && !this.#frames.full(now)) this.#draw(now);
  }

  snapshot(): Snapshot {
    return snapshotOf(this.#arcade, this.#backend);
  }

  /** Stops the ticks. All that it holds on the GPU goes with the device. */
  stop(): void {
    this.#fail(new Error('The session has stopped'));
  }

  readonly #fail = (error: unknown): void => {
    this.#failure ??= { error };
  };

  /** Takes the ticks that are due. A report that is late holds up the next tick, which is taken when it arrives. */
  #catchUp(): void {
    const arcade = this.#arcade;
    try {
      while (!this.#failure && this.#clock.due && arcade.ready) this.#tick();
    } catch (error) {
      this.#fail(error);
    }
    if (this.#failure || !this.#clock.due || this.#awaitingReport) return;
    this.#awaitingReport = true;
    arcade.whenReady().then(() => {
      this.#awaitingReport = false;
      this.#catchUp();
    }, this.#fail);
  }

  #tick(): void {
    this.#controls = this.#fixtures.input.sample();
    this.#arcade.tick(this.#controls);
    this.#clock.ticked();
    this.#sinceDrawn.ticks++;
    this.#stalled.tick = 0;
  }

  #draw(now: number): void {
    const { cabinet, sound, options } = this.#fixtures;
    const arcade = this.#arcade;
    const picture = this.#picture;
    const { ticks, steps } = this.#sinceDrawn;
    const gap = now - this.#lastDrawn;
    const scene = arcade.context.backdrop.current;
    const lab = arcade.screen.name === 'stress' ? arcade.screen.lab : null;
    if (scene && !options.turbo && gap < HIDDEN_MS) {
      // A search for the GPU's limit, in the lab or the operator menu, slows the frames on purpose.
      if (!lab?.searching && arcade.screen.name !== 'operator') picture.renderer.pace(gap);
      if (steps > 0) this.#probe.pace(gap);
      if (arcade.stepping && !lab) arcade.context.field.pace((gap / 1000) * arcade.rate, steps * DT);
    }
    picture.setQuality(options.quality ?? cabinet.settings.quality).catch(this.#fail);
    // The operator menu hides the picture, which would take GPU time from the check.
    if (!this.#selfCheck?.timing) {
      picture.draw(arcade, ticks, this.#clock.alpha);
      this.#frames.submitted(now);
    }
    lab?.frame(gap);
    // The lag must suit a race, and a menu is far less work.
    if (steps > 0) this.#probe.measure();
    this.#showScreen();
    sound.update(arcade);
    this.#clock.drew();
    this.#lastDrawn = now;
    this.#sinceDrawn = { ticks: 0, steps: 0 };
  }

  #showScreen(): void {
    const { screens, cabinet, input } = this.#fixtures;
    const { screen, hearsOperatorHold } = this.#arcade;
    const { portraits, aspect } = this.#picture;
    const { connected, operatorHold } = this.#controls;
    const around = { cabinet, portraits, aspect, connected, desktop: !input.panel };
    screens.show(screen, around, hearsOperatorHold ? operatorHold : 0);
  }

  #watch(seconds: number): void {
    const stalled = this.#stalled;
    stalled.tick += seconds * this.#arcade.rate;
    stalled.load = this.#arcade.context.backdrop.loading ? stalled.load + seconds : 0;
    const patience = stalled.load > 0 || this.#fixtures.options.turbo ? STALL_SECONDS.load : STALL_SECONDS.tick;
    if (Math.max(stalled.tick, stalled.load) > patience) throw new Error('The GPU has stopped answering');
  }

  #about(): [string, string][] {
    const { adapter, software } = this.#gpu;
    return [
      ['Version', version],
      ['Adapter', software ? `${adapter} (software)` : adapter],
      ['Picture', this.#picture.description],
      ['Report lag', `${this.#probe.lag} ticks`],
    ];
  }
}
