import { scale } from '../../base/vector.ts';
import type { BodyDef } from '../../karts/bodies.ts';
import type { Shape } from '../../physics/bodies.ts';
import { packLook } from '../looks.ts';
import { LOOSE_KINDS, type LooseName, type LooseOptions } from './kinds.ts';

function resized(shape: Shape, size: number): Shape {
  if (shape.kind === 'sphere') return { kind: 'sphere', radius: shape.radius * size };
  return shape.kind === 'box' ? { kind: 'box', halfExtents: scale(shape.halfExtents, size) } : shape;
}

/** A loose object's definition, for `World.spawn`. */
export function looseBody(name: LooseName, { size = 1, tint, lifetime: _, ...rest }: LooseOptions = {}): BodyDef {
  const { body, model, tints } = LOOSE_KINDS[name];
  const shape = resized(body.shape, size);
  const mass = (body.mass ?? 1) * (shape === body.shape ? 1 : size ** 3);
  return { ...body, shape, mass, settles: true, look: packLook(model, tint ?? tints[0]), ...rest };
}
