// The layer's share of the engine's flags, groups, orders and causes, the same in TypeScript and in WGSL.
import { FIRST_LAYER_FLAG, FIRST_LAYER_OP } from '../physics/flags.ts';

export const KART_FLAG = {
  FLAG_KART: FIRST_LAYER_FLAG,
  FLAG_HAZARD: FIRST_LAYER_FLAG << 1,
  FLAG_TETHERED: FIRST_LAYER_FLAG << 2,
  FLAG_CRUISING: FIRST_LAYER_FLAG << 3,
} as const;

const [KARTS, HAZARDS] = [1, 2];
/** Values of `Body.groups`. A hazard has no contacts with karts or other hazards: it hits them. */
export const GROUPS = { kart: KARTS, hazard: HAZARDS | ((KARTS | HAZARDS) << 16) } as const;

export const KART_OP = {
  OP_PLACE_BY_KART: FIRST_LAYER_OP,
  OP_TETHER: FIRST_LAYER_OP + 1,
  OP_RELEASE: FIRST_LAYER_OP + 2,
  OP_CRUISE: FIRST_LAYER_OP + 3,
  OP_STEER: FIRST_LAYER_OP + 4,
  OP_BOOST: FIRST_LAYER_OP + 5,
  OP_STUN: FIRST_LAYER_OP + 6,
  OP_KICK: FIRST_LAYER_OP + 7,
  OP_PLACE_KART: FIRST_LAYER_OP + 8,
  OP_NUDGE: FIRST_LAYER_OP + 9,
} as const;

/** Why a hazard was spent. A hit adds the index of its kart. */
export const CAUSE = { CAUSE_CLASH: 1, CAUSE_HIT: 2 } as const;

/** Blasts in one step. Further ones wait for the next. */
export const MAX_BLASTS = 32;
