import { MATERIALS, type Material } from '../physics/materials.ts';

/** Every track's materials. */
export const SURFACES = {
  asphalt: MATERIALS.asphalt,
  /** A dirt road: loose, but nearly as fast as asphalt. */
  dirt: { ...MATERIALS.dirt, grip: 0.85, speed: 0.95 },
  ice: { ...MATERIALS.ice, grip: 0.45 },
  verge: { ...MATERIALS.dirt, tag: 'verge' },
  /** Shortcuts. Any faster, and they would pay without a boost. */
  sand: { ...MATERIALS.dirt, tag: 'sand', speed: 0.35 },
  boost: MATERIALS.boost,
  wall: MATERIALS.rubber,
} as const satisfies Record<string, Material>;

export type SurfaceName = keyof typeof SURFACES;
