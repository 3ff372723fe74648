import type { Lab } from '../lab/lab.ts';
import type { Race } from '../race/race.ts';
import type { Result } from '../race/view.ts';

/** A kart on a step of the podium. */
export type Medallist = Pick<Result, 'kart' | 'model' | 'seat' | 'post'>;

/** What is drawn behind the screens. */
export type BackdropScene =
  | { kind: 'none' }
  | { kind: 'race'; race: Race }
  | { kind: 'lab'; lab: Lab }
  | { kind: 'showroom' }
  | { kind: 'podium'; karts: readonly Medallist[] };

function destroy(scene: BackdropScene): void {
  if (scene.kind === 'race') scene.race.destroy();
  if (scene.kind === 'lab') scene.lab.destroy();
}

/** Swaps scenes one at a time. The old scene stays until the new one can be drawn, and is then destroyed. */
export class Backdrop {
  readonly #present: (scene: BackdropScene) => Promise<void>;
  #scene: BackdropScene = { kind: 'none' };
  #queue = Promise.resolve();
  #requests = 0;
  #served = 0;
  #failure: { error: unknown } | null = null;

  /** `present` readies a scene for drawing. */
  constructor(present: (scene: BackdropScene) => Promise<void>) {
    this.#present = present;
  }

  /** What can be drawn. */
  get scene(): BackdropScene {
    return this.#scene;
  }

  /** What was last asked for, or null while that loads. */
  get current(): BackdropScene | null {
    return this.loading ? null : this.#scene;
  }

  get loading(): boolean {
    return this.#served < this.#requests;
  }

  /** A request is skipped if another is made before its turn. With no old scene, `meanwhile` takes its part. */
  show(make: () => BackdropScene | Promise<BackdropScene>, meanwhile?: BackdropScene): void {
    const request = ++this.#requests;
    this.#queue = this.#queue.then(async () => {
      try {
        if (meanwhile && this.#scene.kind === 'none') await this.#swap(meanwhile);
        if (request === this.#requests) await this.#swap(await make());
        this.#served = request;
      } catch (error) {
        this.#failure = { error };
      }
    });
  }

  /** Throws what a load threw. */
  check(): void {
    if (this.#failure) throw this.#failure.error;
  }

  settled(): Promise<void> {
    return this.#queue;
  }

  async #swap(scene: BackdropScene): Promise<void> {
    await this.#present(scene);
    destroy(this.#scene);
    this.#scene = scene;
  }
}
