import type { Vec3 } from '../base/vector.ts';
import type { ItemCueType } from './cue-type.ts';
import type { ItemKind } from './kind.ts';

/** Something to be seen, heard or felt. `kart` is the kart concerned, or -1. */
export interface ItemCue {
  type: ItemCueType;
  kart: number;
  kind: ItemKind;
  point: Vec3;
  by?: number;
  /** Of a hit, in seconds. */
  stun?: number;
  radius?: number;
}
