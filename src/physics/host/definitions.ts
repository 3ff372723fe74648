// Turns what a caller defines into the records that the backends step.
import { InputError } from '../../base/errors.ts';
import { axisAngle, length, type Vec3, zero } from '../../base/vector.ts';
import { type BodyDef, LAYER, type Shape } from '../bodies.ts';
import { FLAG, NONE } from '../flags.ts';
import { buildHull, type Hull, MAX_HULLS } from '../hull.ts';
import { KART, type KartDef } from '../karts.ts';
import type { Body, Kart, Pile } from '../records.ts';
import { rotation, vector, within } from './checks.ts';

const size = (name: string, value: number) => within(name, value, 0.01, 1000);

/** The shapes of a world. Each is a core, thickened by a rounding. */
export class Shapes {
  readonly hulls: Hull[] = [];
  readonly #indices = new Map<readonly Vec3[], number>();

  describe(shape: Shape): { kind: number; core: Vec3; rounding: number; reach: number; hull: number } {
    const rounded = (kind: number, core: Vec3, rounding: number) => ({
      kind,
      core,
      rounding,
      reach: length(core) + rounding,
      hull: 0,
    });
    switch (shape.kind) {
      case 'sphere':
        return rounded(FLAG.SHAPE_SPHERE, zero(), size('radius', shape.radius));
      case 'capsule':
        return rounded(FLAG.SHAPE_CAPSULE, [0, size('halfHeight', shape.halfHeight), 0], size('radius', shape.radius));
      case 'box': {
        const half = vector('halfExtents', shape.halfExtents).map((x) => size('halfExtents', x));
        const rounding = within('rounding', shape.rounding ?? 0, 0, Math.min(...half) - 0.005);
        return rounded(
          FLAG.SHAPE_BOX,
          half.map((x) => x - rounding),
          rounding,
        );
      }
      case 'hull': {
        const hull = this.#indexOf(shape.points);
        const { halfExtents, reach } = this.hulls[hull];
        return { kind: FLAG.SHAPE_HULL, core: halfExtents, rounding: 0, reach, hull };
      }
      default:
        throw new InputError('shape.kind: expected sphere, capsule, box or hull');
    }
  }

  #indexOf(points: readonly Vec3[]): number {
    const known = this.#indices.get(points);
    if (known !== undefined) return known;
    if (this.hulls.length === MAX_HULLS) throw new InputError(`a world holds at most ${MAX_HULLS} different hulls`);
    this.hulls.push(buildHull(points));
    this.#indices.set(points, this.hulls.length - 1);
    return this.hulls.length - 1;
  }
}

const ROLES = {
  loose: { flag: FLAG.FLAG_LOOSE, layer: LAYER.loose },
  solid: { flag: 0, layer: LAYER.loose },
  hazard: { flag: FLAG.FLAG_HAZARD, layer: LAYER.hazard },
  phantom: { flag: FLAG.FLAG_PHANTOM, layer: LAYER.phantom },
};

/** The record lacks its generation and its pile. */
export function bodyRecord(def: BodyDef, shapes: Shapes, born: number): Body {
  const { kind, core, rounding, reach, hull } = shapes.describe(def.shape);
  const fixed = def.mass === Infinity || def.role === 'phantom';
  const role = ROLES[def.role ?? 'loose'];
  if (!role) throw new InputError(`role: expected one of ${Object.keys(ROLES).join(', ')}`);
  if (def.sticky && (fixed || role === ROLES.hazard))
    throw new InputError('a sticky body needs a mass, and is no hazard');
  const sleepless = def.canSleep === false || def.sticky;
  return {
    position: vector('position', def.position),
    flags:
      kind |
      FLAG.FLAG_ALIVE |
      (role.flag & (fixed || def.sticky ? ~FLAG.FLAG_LOOSE : ~0)) |
      (def.sticky ? FLAG.FLAG_PILE : 0) |
      (def.cruise ? FLAG.FLAG_CRUISING : 0) |
      (sleepless ? FLAG.FLAG_NEVER_SLEEPS : 0),
    orientation: rotation(def.orientation),
    velocity: vector('velocity', def.velocity),
    inverseMass: fixed ? 0 : 1 / within('mass', def.mass ?? 1, 1e-3, 1e6),
    angularVelocity: vector('angularVelocity', def.angularVelocity),
    reach,
    core,
    rounding,
    travel: zero(),
    look: (def.look ?? 0) >>> 0,
    friction: within('friction', def.friction ?? 0, 0, 10),
    restitution: within('restitution', def.restitution ?? 1, 0, 1),
    rollingResistance: within('rollingResistance', def.rollingResistance ?? 0, 0, 10),
    drag: within('drag', def.drag ?? 0, 0, 60),
    layers: (((def.layer ?? role.layer) & LAYER.all) | ((def.mask ?? LAYER.all) << 16)) >>> 0,
    identity: hull << 16,
    pile: NONE,
    spareUntil: 0,
    born,
    calm: 0,
    drive: within('cruise or thrust', def.cruise || def.thrust || 0, 0),
    leash: 0,
  };
}

export const kartBodyDef = (def: KartDef): BodyDef => ({
  shape: { kind: 'box', halfExtents: [...KART.halfExtents], rounding: KART.rounding },
  position: def.position,
  orientation: axisAngle([0, 1, 0], within('heading', def.heading)),
  mass: def.mass ?? 200,
  // Any livelier, and shunts launch karts; any rougher, and they lock together.
  restitution: 0.3,
  friction: 0.02,
  layer: LAYER.kart,
  sticky: true,
  look: def.look,
});

export const kartRecord = (def: KartDef, body: Body, slot: number): Kart => ({
  position: body.position,
  slot,
  orientation: body.orientation,
  previousPosition: body.position,
  scale: 1,
  previousOrientation: body.orientation,
  velocity: zero(),
  yawRate: 0,
  groundNormal: [0, 1, 0],
  material: 0,
  airTime: 1,
  steer: 0,
  throttle: 0,
  odometer: 0,
  drift: 0,
  driftCharge: 0,
  driftTier: 0,
  driftHeld: 0,
  boost: 0,
  stun: 0,
  pileCount: 0,
  pileMass: 0,
  pileRadius: 0,
  look: body.look,
  magnet: 0,
  held: 0,
  wallNormal: zero(),
  mass: 1 / body.inverseMass,
  topSpeed: def.topSpeed ?? 1,
  acceleration: def.acceleration ?? 1,
  turning: def.turning ?? 1,
  shuntSpeed: 0,
  touching: [0, 0],
  shuntKart: NONE,
});

/** Its mass and inertia are worked out in its first step. */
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
  members: [],
});
