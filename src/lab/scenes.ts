import { InputError } from '../base/errors.ts';
import type { Backend } from '../physics/world.ts';
import type { Run, Scene, SceneOptions } from './scene.ts';
import { brawl } from './scenes/brawl.ts';
import { crates, heap } from './scenes/heap.ts';
import { pen } from './scenes/pen.ts';
import { piles } from './scenes/piles.ts';
import { rain } from './scenes/rain.ts';

/** The first is the default. */
export const SCENES: readonly Scene[] = [brawl, pen, heap, crates, rain, piles];

/** The most items that a scene can have on a backend. */
export const itemLimit = (scene: Scene, backend: Backend, options: SceneOptions): number =>
  Math.max(0, backend.maxBodies - scene.extraSlots(options));

/** Refuses a count that cannot fit before anything is built. */
export function startScene(scene: Scene, backend: Backend, options: SceneOptions): Promise<Run> {
  const limit = itemLimit(scene, backend, options);
  if (options.items > limit) {
    throw new InputError(
      `--items: ${options.items} do not fit scene ${scene.name} on ${backend.adapter}; ${limit} would`,
    );
  }
  if (options.karts < scene.minKarts)
    throw new InputError(`--karts: scene ${scene.name} needs at least ${scene.minKarts}`);
  return scene.start(backend, options);
}
