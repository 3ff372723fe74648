import { cpuBackend } from '../../index.ts';
import { createRace } from '../../race/race.ts';
import { MeshBuilder } from '../../render/mesh/builder.ts';
import type { Finish } from '../../render/mesh/paint.ts';
import { trackScenery } from '../../render/scenery/index.ts';
import { emptyStage, type Stage } from '../../render/stage.ts';
import type { Quality } from '../../render/tiers.ts';
import { blueprintOf, type TrackBlueprint } from '../model/blueprint.ts';
import { markOnEither } from '../model/course.ts';
import type { PreviewScene } from './messages.ts';

const PIN: Finish = { color: 0xff3d6e, glow: 0.4 };
const KARTS = 8;

/** A pin hangs over each refusal. */
function pinsOf(blueprint: TrackBlueprint) {
  const pins = new MeshBuilder();
  for (const { x, z } of blueprint.refusals.flatMap(({ place }) => place ?? [])) {
    const ground = markOnEither(blueprint, [x, 0, z])?.position[1] ?? 0;
    pins.at([x, ground + 4, z], () => {
      pins.cylinder(0.05, 7, PIN, { top: 1.6 });
      pins.at([0, 8, 0], () => pins.sphere(2.2, PIN));
    });
  }
  const mesh = pins.build();
  return mesh.indices.length > 0 ? [{ mesh, shadows: false }] : [];
}

/** The track as a race begins on it. A rough stage has no bodies, and the plainest scenery. */
export async function previewStage({ text, rough }: PreviewScene): Promise<Stage> {
  const blueprint = blueprintOf(text);
  const track = blueprint.model;
  if (!track) return emptyStage();
  const scenery = (quality: Quality) => {
    const built = trackScenery(track, rough ? 'low' : quality);
    return { ...built, layers: [...built.layers, ...pinsOf(blueprint)] };
  };
  if (rough) return { scenery };
  // One step puts the bodies in their places. The reference takes less time over it than the shaders take to compile.
  const race = await createRace(cpuBackend(), { track, karts: KARTS });
  race.step();
  return { scenery, world: race.world };
}
