// The six karts, by the ids of the roster. Each is about 1.9 m wide and 2.4 m long.
import type { Color } from '../../mesh/paint.ts';
import type { Kit } from '../kit.ts';
import { boiler } from './boiler.ts';
import { bumper } from './bumper.ts';
import { comet } from './comet.ts';
import { dozer } from './dozer.ts';
import { pip } from './pip.ts';
import { zigzag } from './zigzag.ts';

export interface KartDesign {
  /** What it wears when nobody has chosen otherwise. */
  color: Color;
  build(kit: Kit): void;
}

export const KART_DESIGNS: Readonly<Record<string, KartDesign>> = {
  bumper: { color: 0xe8302a, build: bumper },
  comet: { color: 0x2f80f2, build: comet },
  pip: { color: 0xf7609f, build: pip },
  zigzag: { color: 0x9a5cf0, build: zigzag },
  dozer: { color: 0xffb321, build: dozer },
  boiler: { color: 0x1fae78, build: boiler },
};
