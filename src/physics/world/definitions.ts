// Turns what a caller defines into the records that the backends step.
import { InputError } from '../../base/errors.ts';
import { unit, zero } from '../../base/vector.ts';
import { BODY_LAYER, type RigidBodyDef } from '../bodies.ts';
import type { Cast } from '../commands.ts';
import { FLAG, NONE } from '../flags.ts';
import type { Body, CastQuery, Pile } from '../records.ts';
import { onlyKeys, rotation, vector, within } from './checks.ts';
import type { ShapeRecord } from './shapes.ts';

const ROLES = {
  loose: { flag: FLAG.FLAG_LOOSE, layer: BODY_LAYER.loose },
  solid: { flag: 0, layer: BODY_LAYER.loose },
  phantom: { flag: FLAG.FLAG_PHANTOM, layer: BODY_LAYER.phantom },
};

export const BODY_OPTIONS = [
  ...['shape', 'position', 'placement', 'orientation', 'velocity', 'angularVelocity', 'surfaceVelocity', 'mass'],
  ...['restitution', 'friction', 'rollingResistance', 'drag', 'role', 'layer', 'mask', 'sticky', 'canSleep'],
  ...['settles', 'asleep', 'island', 'thrust', 'look'],
];

/** The record lacks its generation, its pile and its island. */
export function bodyRecord(def: Omit<RigidBodyDef, 'placement'>, shape: ShapeRecord, born: number): Body {
  const { kind, core, rounding, reach, hull } = shape;
  const fixed = def.mass === Infinity || def.role === 'phantom';
  const role = ROLES[def.role ?? 'loose'];
  if (!role) throw new InputError(`role: there is none named "${def.role}"`);
  if (def.sticky && fixed) throw new InputError('a sticky body needs a mass');
  const moves = [def.velocity, def.angularVelocity, def.surfaceVelocity].some((motion) => motion?.some(Boolean));
  if (def.asleep && (fixed || moves || def.sticky || def.canSleep === false))
    throw new InputError('asleep: only a body with a mass, at rest and able to sleep, can start so');
  const surfaceVelocity = vector('surfaceVelocity', def.surfaceVelocity);
  return {
    position: vector('position', def.position),
    flags:
      kind |
      FLAG.FLAG_ALIVE |
      (role.flag & (fixed || def.sticky ? ~FLAG.FLAG_LOOSE : ~0)) |
      (def.sticky ? FLAG.FLAG_PILE : 0) |
      (def.asleep ? FLAG.FLAG_ASLEEP : 0) |
      (def.settles ? FLAG.FLAG_SETTLES : 0) |
      (surfaceVelocity.some((speed) => speed !== 0) ? FLAG.FLAG_CONVEYS : 0) |
      (def.canSleep === false || def.sticky ? FLAG.FLAG_NEVER_SLEEPS : 0),
    orientation: rotation(def.orientation),
    velocity: vector('velocity', def.velocity),
    inverseMass: fixed ? 0 : 1 / within('mass', def.mass ?? 1, 1e-3, 1e6),
    angularVelocity: vector('angularVelocity', def.angularVelocity),
    reach,
    core,
    rounding,
    travel: zero(),
    look: (def.look ?? 0) >>> 0,
    surfaceVelocity,
    footRadius: 0,
    friction: within('friction', def.friction ?? 0, 0, 10),
    restitution: within('restitution', def.restitution ?? 1, 0, 1),
    rollingResistance: within('rollingResistance', def.rollingResistance ?? 0, 0, 10),
    drag: within('drag', def.drag ?? 0, 0, 60),
    layers: (((def.layer ?? role.layer) & BODY_LAYER.all) | ((def.mask ?? BODY_LAYER.all) << 16)) >>> 0,
    groups: 0,
    generation: 0,
    hull,
    pile: NONE,
    ignoredPile: NONE,
    ignoredUntil: 0,
    born,
    stillTicks: 0,
    island: NONE,
    thrust: within('thrust', def.thrust ?? 0, 0),
    cached: 0,
  };
}

const RAY = { kind: FLAG.SHAPE_SPHERE, core: zero(), rounding: 0, reach: 0, hull: 0 };

export function castQuery(cast: Cast, shape: ShapeRecord = RAY, ignore = NONE): CastQuery {
  onlyKeys('cast', cast, ['origin', 'direction', 'distance', 'shape', 'orientation', 'mask', 'ignore']);
  return {
    ...shape,
    // Separating axes do not say where two sharp boxes touch. The least rounding sends the pair through GJK, which does.
    rounding: shape.kind === FLAG.SHAPE_BOX ? Math.max(shape.rounding, 1e-6) : shape.rounding,
    origin: vector('origin', cast.origin),
    direction: unit(vector('direction', cast.direction)),
    distance: within('distance', cast.distance, 0, 10_000),
    orientation: rotation(cast.orientation),
    mask: (cast.mask ?? ~BODY_LAYER.phantom) & BODY_LAYER.all,
    ignore,
  };
}

/** Its mass and inertia are worked out as its first step begins. */
export const pileRecord = (body: Body, root: number): Pile => ({
  center: zero(),
  mass: 1 / body.inverseMass,
  moments: [1, 1, 1],
  radius: 0,
  products: zero(),
  root,
  thrust: zero(),
  sticky: 1,
  torque: zero(),
  dirty: 1,
  throttle: 1,
  members: [],
});
