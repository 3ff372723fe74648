// How the stress lab is shown.
import type { Lab } from '../lab/lab.ts';
import type { Room } from '../lab/room.ts';
import type { Run } from '../lab/scene.ts';
import { ROSTER } from '../race/roster.ts';
import type { Frame, Shot } from './api.ts';
import { itemLook } from './looks.ts';
import { MeshBuilder } from './mesh/builder.ts';
import type { Finish } from './mesh/paint.ts';
import { trackScenery } from './scenery/index.ts';
import { DAYLIGHT, type Scenery, type Stage } from './stage.ts';

const FLOOR: Finish = { color: 0x4a5170, color2: 0x565e80, pattern: 'checker', tiling: 0.25 };
const APRON: Finish = { color: 0x7fb069, color2: 0x93bf70, pattern: 'grass' };
const BARRIER: Finish = { color: 0xf2ecdf, color2: 0xf0a830, pattern: 'checker', tiling: 0.8 };
const STEEL: Finish = { color: 0xdfe5f2, gloss: 0.4 };
const HILL: Finish = { color: 0x5f9c68, color2: 0x7cb274, pattern: 'grass' };
/** Metres: the barrier's height and thickness, and the most that an overview takes in, so that bodies stay visible. */
const BARRIER_SIZE = [1.25, 0.6];
const WIDEST_VIEW = 32;

/** A chequered floor on a plain. The walls are drawn as a barrier and a frame, so that a heap can be seen through them. */
function roomScenery({ halfWidth, height }: Room): Scenery {
  const [tall, thick] = BARRIER_SIZE;
  const edge = halfWidth + thick / 2;
  const horizon = halfWidth * 1.5 + 420;
  const room = new MeshBuilder();
  const land = new MeshBuilder();
  room.at([0, -0.5, 0], () => room.box([2 * halfWidth, 1, 2 * halfWidth], FLOOR));
  for (let side = 0; side < 4; side++) {
    const yaw = (side * Math.PI) / 2;
    room.at({ yaw }, () => {
      room.at([thick / 2, tall / 2, edge], () => room.box([2 * edge, tall, thick], BARRIER));
      room.at([edge, tall, edge], () => room.cylinder(0.16, height - tall, STEEL));
      room.at([0, height, edge], () => room.box([2 * edge, 0.2, 0.2], STEEL));
    });
    const far = 3 * horizon;
    const strip = [
      [-edge, edge],
      [-far, far],
      [far, far],
      [edge, edge],
    ];
    land.at({ yaw }, () =>
      land.polygon(
        strip.map(([x, z]) => [x, 0, z]),
        APRON,
      ),
    );
  }
  for (let hill = 0; hill < 28; hill++) {
    const size = horizon * (0.2 + 0.08 * Math.sin(hill * 5.1));
    land.at({ yaw: (hill * 2 * Math.PI) / 28 }, () =>
      land.at([0, 0, horizon * (1.3 + 0.2 * Math.sin(hill * 2.7))], () => land.sphere([size, size * 0.4, size], HILL)),
    );
  }
  return {
    atmosphere: DAYLIGHT,
    layers: [{ mesh: room.build() }, { mesh: land.build(), shadows: false }],
    bounds: { min: [-edge, -1, -edge], max: [edge, height, edge] },
  };
}

export const labStage = ({ place, world }: Run): Stage => ({
  world,
  scenery: (quality) => (place.kind === 'room' ? roomScenery(place) : trackScenery(place, quality)),
});

function shotOf({ driving, run: { place } }: Lab): Shot {
  if (driving) return { kind: 'chase', kart: 0 };
  if (place.kind !== 'room') return { kind: 'director' };
  return { kind: 'overview', center: [0, 2, 0], radius: Math.min(place.halfWidth * 1.1 + 3, WIDEST_VIEW) };
}

export const labFrame = (lab: Lab): Pick<Frame, 'views' | 'karts' | 'overlay'> => ({
  views: [shotOf(lab)],
  overlay: lab.overlay,
  karts: lab.run.items.karts.map((items, kart) => ({
    model: kart % ROSTER.length,
    seat: kart === 0 && lab.driving ? 0 : undefined,
    ...itemLook(items),
  })),
});
