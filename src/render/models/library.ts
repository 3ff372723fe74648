import { MODELS } from '../../items/looks.ts';
import { ROSTER } from '../../race/roster.ts';
import { KART_BINS } from '../constants.ts';
import { MeshBuilder } from '../mesh/builder.ts';
import { type Mesh, MOTION_AT, MOTION_WORDS } from '../mesh/format.ts';
import { mergeMeshes, type Span } from '../mesh/merge.ts';
import type { Fields } from '../passes/records.ts';
import { buildBody, describeBody } from './bodies.ts';
import { KART_DESIGNS } from './karts/index.ts';
import { Kit } from './kit.ts';

export interface ModelLibrary {
  mesh: Mesh;
  /** One for each bin from `KART_BINS` on. */
  spans: Span[];
  /** The shaders' table of body models. */
  models: Fields[];
  /** Where each kart's flames come from. */
  nozzles: Fields[];
}

function meshOf(draw: (mesh: MeshBuilder) => void): Mesh {
  const mesh = new MeshBuilder();
  draw(mesh);
  return mesh.build();
}

const bothLevels = (draw: (mesh: MeshBuilder, fine: boolean) => void): Mesh[] =>
  [true, false].map((fine) => meshOf((mesh) => draw(mesh, fine)));

function build(): ModelLibrary {
  const nozzles: Fields[] = [];
  const karts = ROSTER.flatMap(({ id, index }) =>
    bothLevels((kart, fine) => {
      const kit = new Kit(kart, fine);
      KART_DESIGNS[id].build(kit);
      nozzles[index] = kit.nozzle;
    }),
  );
  const { mesh, spans } = mergeMeshes([
    ...karts,
    meshOf((speck) => speck.sphere(1, { color: 0xffffff, tinted: true }, { sides: 4 })),
    ...MODELS.flatMap((model) => bothLevels((body, fine) => buildBody(body, model, fine))),
  ]);
  // A vertex finds its list of instances through its motion.
  for (const [i, { firstMotion, motionCount }] of spans.entries()) {
    for (let m = 0; m < motionCount; m++)
      mesh.motions[(firstMotion + m) * MOTION_WORDS + MOTION_AT.bin] = KART_BINS + i;
  }
  return { mesh, spans, models: MODELS.map(describeBody), nozzles };
}

let library: ModelLibrary | undefined;

/** Every kart and body model at both levels of detail, in one mesh. */
export function modelLibrary(): ModelLibrary {
  library ??= build();
  return library;
}
